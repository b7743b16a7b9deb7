"""Parallel coordinates: an upright axis for each attribute, and a line for each instance."""

import numpy as np

from workbench.analyses.explore.lines import MISSING_HEIGHT, Lines
from workbench.analyses.explore.plane import Span
from workbench.analyses.explore.relevance import most_relevant, plottable
from workbench.data import Attribute
from workbench.data.arrays import is_missing
from workbench.errors import WorkbenchError

from ..plots.chart import pg
from ..plots.colours import translucent
from ..plots.groups import groups_of
from ..plots.histogram import edge_text
from ..plots.hover import cells_text
from ..plots.lines import LinesPlot, Sheaf
from ..theme import colours
from ..widgets.text import shortened
from .scene import Scene, named, on_change, tr

_MOST_LABELS, _MOST_LABELLED_AXES = 12, 16


class ParallelPage(LinesPlot):
    def __init__(self, scene: Scene) -> None:
        self._inputs = [index for index in plottable(scene.data) if index != scene.data.schema.class_index]
        if len(self._inputs) < 2:
            raise WorkbenchError(
                tr("Parallel coordinates need two attributes besides the class."),
                tr("Use the box plots or the mosaic."),
            )
        self._count = scene.count_box("parallel", len(self._inputs), 10, 60)
        self._colour = scene.colour_box("parallel colour")
        self._means = scene.switch(
            "parallel means", tr("Means"), tr("Add a thick line for each colour's mean.")
        )
        controls = (*named(self._count, self._colour), self._means, None)
        super().__init__(tr("Parallel coordinates"), scene.data, scene.link, *controls)
        self._scene = scene
        self.canvas.up.hide()
        on_change(self._redraw, self._count, self._colour, self._means)
        self._redraw()

    def _redraw(self) -> None:
        data, inputs = self.data, self._inputs
        count, colour, means = self._count.value(), self._colour.currentData(), self._means.isChecked()

        def work() -> Sheaf:
            lines = Lines.rescaled(data.select(most_relevant(data, inputs, count)))
            return Sheaf.of(lines, groups_of(data, colour), means=means)

        self.work_out(work, len(inputs))

    def draw(self) -> None:
        super().draw()
        chart, lines, theme = self.canvas, self.figures.lines, colours()
        gaps = [is_missing(lines.table.column(step)).any() for step in range(lines.steps)]
        ends = np.repeat(np.arange(lines.steps), 2), np.tile([0, 1], lines.steps)
        chart.plot(*ends, connect="pairs", pen=theme.muted).setZValue(1)
        for step, (attribute, span) in enumerate(zip(lines.table.schema, lines.spans or (), strict=True)):
            ticks = _ticks(attribute, span) + ([(MISSING_HEIGHT, "?")] if gaps[step] else [])
            for height, text in ticks if lines.steps <= _MOST_LABELLED_AXES else ():
                anchor = (0.5, 1 if height == 1 else 0 if height == 0 else 0.5)
                tick = pg.TextItem(shortened(text, 130 // lines.steps), theme.text, anchor=anchor)
                tick.fill = pg.mkBrush(translucent(theme.surface, 0.7))
                tick.setPos(step, height)
                tick.setZValue(2)
                chart.addItem(tick)
        chart.across.describe("", lines.table.schema.names)
        chart.set_home(-0.5, lines.steps - 0.5, -0.07 + MISSING_HEIGHT * any(gaps), 1.07)
        self.set_caption(
            tr(
                "Each line is an instance, and each axis runs from an attribute's lowest value to its highest. "
                "Where the colours form separate bands, that attribute tells them apart."
            )
            + (" " + tr("Missing values lie below the axes.") if any(gaps) else "")
            + self._scene.chosen_remark(lines.steps, len(self._inputs))
            + self.sample_remark()
        )

    def describe_step(self, row: int, step: int) -> str:
        index = self.data.schema.index(self.figures.lines.table.schema.names[step])
        return cells_text(self.data, row, [index, self._colour.currentData()])


def _ticks(attribute: Attribute, span: Span) -> list[tuple[float, str]]:
    """Heights from 0 to 1, with what stands there."""
    low, high = span
    if not high > low:
        return [(0.5, edge_text(attribute, low))] if low == high else []
    few_labels = attribute.is_nominal and high - low < _MOST_LABELS
    values = range(int(low), int(high) + 1) if few_labels else span
    return [((value - low) / (high - low), edge_text(attribute, value)) for value in values]
