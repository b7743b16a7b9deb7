"""The tree of joins, with a cut that the user drags."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import Qt

from workbench.analyses.cluster.dendrogram import dendrogram
from workbench.data import Array
from workbench.language import tr, trn
from workbench.plugins.hierarchy import Hierarchy
from workbench.views.clusters import DendrogramView
from workbench.wording import roughly

from ..selection import Link
from ..theme import colours
from ..widgets.layout import button
from ..widgets.schemes.fields import whole_number_box
from ..widgets.text import label
from .chart import Chart, padded, pg
from .colours import class_colour
from .frame import PlotFrame
from .legend import Entry

_NEAR_PIXELS = 8


class DendrogramPlot(PlotFrame):
    """`use_count` makes the cut a result of its own."""

    hint = tr("Drag the dashed line to move the cut, and click a branch to pick its instances.")

    def __init__(
        self, view: DendrogramView, link: Link, use_count: Callable[[int], None] | None = None
    ) -> None:
        tree = Hierarchy(view.pairs, view.heights)
        self._view, self._link, self._drawing = view, link, dendrogram(tree)
        leaves = self._drawing.leaf_count
        self.count_box = whole_number_box(view.cluster_count, 1, min(leaves, tree.count_at(0)))
        self.count_box.setAccessibleName(tr("Clusters at the cut"))
        hint = tr("Make a new result with the clusters at this cut")
        self.use_button = button(tr("Use this cut"), self._use_cut, hint, "primary")
        self._use_count = use_count
        controls = (label(tr("Clusters at the cut")), self.count_box, self.use_button, None)
        super().__init__(Chart(), view.title, *controls, caption=view.caption)
        self.use_button.setVisible(use_count is not None)
        chart, top = self.canvas, float(tree.heights[-1]) * 1.06
        self._levels = np.concatenate([[top], tree.heights[::-1], [0]])
        self._branches: list[pg.PlotCurveItem] = []
        self.cut = pg.InfiniteLine(angle=0, movable=True, bounds=(0, top))
        self.cut.setZValue(1)
        self.cut.setCursor(Qt.CursorShape.SizeVerCursor)
        chart.addItem(self.cut)
        if leaves < tree.size:
            title = trn(
                "{n} instance, gathered into {groups} small groups",
                "{n} instances, gathered into {groups} small groups",
                tree.size,
                groups=leaves,
            )
            chart.across.describe(title, [""] * leaves)
        else:
            numbers = view.row_ids[self._drawing.leaves.argsort()] + 1
            chart.across.describe(tr("Instance"), [*map(str, numbers)])
        chart.up.describe(tr("Distance at which groups join"))
        chart.set_home(*padded(-0.5, leaves - 0.5, 0.01), *padded(0, top, 0.02))
        chart.describe_at = self._describe
        chart.clicked.connect(self._pick)
        chart.restyled.connect(self._restyle)
        self.cut.sigDragged.connect(self._follow_cut)
        self.count_box.valueChanged.connect(self._show_count)
        self._restyle()

    def _use_cut(self) -> None:
        if self._use_count is not None:
            self._use_count(self.count_box.value())

    def _restyle(self) -> None:
        self.cut.setPen(pg.mkPen(colours().text, width=3, dash=[3, 2]))
        self.cut.setHoverPen(pg.mkPen(colours().accent, width=5))
        self._show_count(self.count_box.value())

    def _follow_cut(self) -> None:
        self.count_box.setValue(self._drawing.tree.count_at(self.cut.value()))

    def _show_count(self, count: int) -> None:
        chart, drawing = self.canvas, self._drawing
        if not self.cut.moving:
            self.cut.setValue(self._levels[count - 1 : count + 1].mean())
        while self._branches:
            chart.removeItem(self._branches.pop())
        clusters = drawing.branch_clusters(count)
        for cluster in np.unique(clusters).tolist():
            x, y = drawing.x[clusters == cluster].ravel(), drawing.y[clusters == cluster].ravel()
            pen = pg.mkPen(class_colour(cluster), width=2 if drawing.leaf_count <= 60 else 1.4)
            self._branches.append(pg.PlotCurveItem(x, y, connect=np.arange(len(x)) % 3 < 2, pen=pen))
            chart.addItem(self._branches[-1])
        sizes = enumerate(np.bincount(drawing.tree.cut(count)))
        self.legend.set_entries(
            [
                Entry(tr("Cluster {number} ({size:,})", number=n, size=size), class_colour(n), "line")
                for n, size in sizes
            ]
        )
        self.use_button.setEnabled(count != self._view.cluster_count)

    def _members_at(self, x: float, y: float) -> tuple[Array, float] | None:
        """The instances under the nearest upright line, and the height at which they join others."""
        drawing, (width, height) = self._drawing, self.canvas.pixel_size()
        beyond = y - np.clip(y, drawing.y[:, 0], drawing.y[:, 1])
        distances = np.hypot((drawing.x[:, 0] - x) / width, beyond / height)
        branch = int(distances.argmin())
        return (drawing.members(branch), drawing.y[branch, 1]) if distances[branch] < _NEAR_PIXELS else None

    def _describe(self, x: float, y: float) -> str:
        if (found := self._members_at(x, y)) is None:
            return ""
        rows, height = found
        number = self._view.row_ids[rows[0]] + 1
        who = (
            tr("Instance {number:,}", number=number)
            if len(rows) == 1
            else trn("{n} instance", "{n} instances", len(rows))
        )
        return "\n".join([who, tr("Joins others at a distance of {height}", height=roughly(height))])

    def _pick(self, x: float, y: float) -> None:
        found = self._members_at(x, y)
        self._link.pick(self._view.row_ids[[] if found is None else found[0]])
