"""The instances at one node of a drawn tree, on two attributes of the user's choice."""

import numpy as np
from PySide6.QtWidgets import QRadioButton

from workbench.language import tr
from workbench.plugins.drawn_tree import Region
from workbench.project.drawing import Drawing

from ...plots.attribute_scatter import attribute_box
from ...plots.chart import pg
from ...plots.groups import Groups, groups_of
from ...plots.hover import cells_text
from ...plots.scatter import ScatterPlot
from ...selection import Link, Selection
from ...theme import colours
from ...widgets.text import label
from .pen import RegionPen


class NodePlot(ScatterPlot):
    def __init__(self, drawing: Drawing) -> None:
        data, (x, y) = drawing.data, drawing.first_axes()
        self.x_box = attribute_box(tr("X axis"), data, x, drawing.attributes)
        self.y_box = attribute_box(tr("Y axis"), data, y, drawing.attributes)
        self._unshared = Selection()
        axes = label(tr("X")), (self.x_box, 1), label(tr("Y")), (self.y_box, 1)
        super().__init__(tr("Instances at this node"), Link(self._unshared, ""), *axes)
        self.select_button.hide()
        self._drawing, self._groups = drawing, groups_of(data, data.schema.class_index)
        self.pen = RegionPen(self.canvas)
        rectangle, polygon = QRadioButton(tr("Rectangle")), QRadioButton(tr("Polygon"))
        self.add_controls(label(tr("Draw a")), rectangle, polygon, None)
        rectangle.setChecked(True)
        polygon.toggled.connect(self._choose_shape)
        for box in (self.x_box, self.y_box):
            box.currentIndexChanged.connect(lambda _: self._redraw())
        self._choose_shape(False)

    def axes(self) -> tuple[int, int]:
        return self.x_box.currentData(), self.y_box.currentData()

    def show_node(self) -> None:
        """A question shows on the attributes that it was drawn on."""
        drawing = self._drawing
        if isinstance(region := drawing.tree.nodes[drawing.node], Region):
            for box, name in ((self.x_box, region.x), (self.y_box, region.y)):
                box.setCurrentIndex(drawing.attributes.index(drawing.data.schema.index(name)))
        self._redraw()

    def _choose_shape(self, is_polygon: bool) -> None:
        self.pen.cancel()
        self.pen.is_polygon = is_polygon
        self.hint = (
            tr("Click each corner, and then the first one again. Esc starts over.")
            if is_polygon
            else tr("Drag a rectangle round instances that are mostly of one colour. Scroll to zoom.")
        )
        self.set_caption(self.caption_text)

    def _redraw(self) -> None:
        drawing, (x, y) = self._drawing, self.axes()
        data, rows, tree = drawing.data, drawing.rows(), drawing.tree
        self.pen.cancel()
        self.canvas.label_axis(self.canvas.across, data.schema[x])
        self.canvas.label_axis(self.canvas.up, data.schema[y])
        groups = Groups(self._groups.codes[rows], self._groups.entries)
        self.show_points(data.numbers(x)[rows], data.numbers(y)[rows], groups, data.row_ids[rows])
        self.describe_row = lambda row: cells_text(data, rows[row], [x, y, data.schema.class_index])
        for node in tree.path_to(drawing.node):
            region = tree.nodes[node]
            if isinstance(region, Region) and (region.x, region.y) == (
                data.schema.names[x],
                data.schema.names[y],
            ):
                corners = region.outline()
                is_own = node == drawing.node
                pen = (
                    pg.mkPen(colours().accent, width=2)
                    if is_own
                    else pg.mkPen(colours().disabled, dash=[4, 4])
                )
                self.canvas.plot(*np.vstack([corners, corners[:1]]).T, pen=pen)
