"""Instances as points, with hover and a selection that the other views share."""

from collections.abc import Callable
from typing import Any

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from workbench.analyses.explore.plane import span_of
from workbench.data import Array
from workbench.data.sampling import some_rows
from workbench.language import tr
from workbench.plugins import ScatterView
from workbench.wording import shown_number

from ..selection import Link
from ..theme import colours
from ..widgets.layout import Part, button
from .chart import Chart, padded, pg
from .colours import NEUTRAL, class_colour, translucent
from .frame import PlotFrame
from .groups import Groups, groups_of_labels, one_group
from .hover import instance_name
from .legend import Entry
from .plot_area import AlikePoints, Markers

MOST_POINTS = 20_000
_NEAR_PIXELS = 10


class ScatterPlot(PlotFrame):
    """`describe_row` gives the hover text of a point by its position."""

    def __init__(self, name: str, link: Link, *controls: Part, caption: str = "") -> None:
        self.select_button = button("", self._toggle_selecting)
        super().__init__(Chart(), name, *controls, self.select_button, caption=caption)
        self.select_button.setText(tr("Select"))
        self.select_button.setToolTip(
            tr("Drag a box round instances to pick them here and in the other views")
        )
        self.select_button.setCheckable(True)
        self.describe_row: Callable[[int], str] = lambda row: ""
        self._link, self._caption = link, caption
        self.x_values = self.y_values = self._row_ids = self.drawn = np.zeros(0, dtype=int)
        self.groups, self.point_size = one_group(0), 9
        self._picked = AlikePoints(symbol="o", brush=None)
        self.canvas.describe_at = self._describe
        self.canvas.clicked.connect(self._click)
        self.canvas.box.boxed.connect(self._pick_box)
        self.canvas.restyled.connect(self._show_picked)
        link.selection.changed.connect(self._show_picked)

    def show_points(
        self, x: Array, y: Array, groups: Groups, row_ids: Array, keep_view: bool = False
    ) -> None:
        known = np.flatnonzero(~(np.isnan(x) | np.isnan(y)))
        spans = [span_of(values if len(known) == len(values) else values[known]) for values in (x, y)]
        self.x_values, self.y_values, self._row_ids, self.groups = x, y, row_ids, groups
        self.canvas.clear()
        self.legend.set_entries(groups.entries)
        if not keep_view:
            self.canvas.set_home(*padded(*spans[0]), *padded(*spans[1]))
        self._show_known(known)

    def _show_known(self, known: Array) -> None:
        self._draw_points(known[some_rows(len(known), MOST_POINTS)])
        sampled = tr("A random {count:,} of {total:,} are drawn.", count=len(self.drawn), total=len(known))
        self._remark(len(known), sampled if len(self.drawn) < len(known) else "")

    def _draw_points(self, drawn: Array) -> None:
        self.drawn = drawn
        self.point_size = 9 if len(drawn) <= 400 else 7 if len(drawn) <= 3_000 else 4
        for code, entry in enumerate(self.groups.entries):
            if len(rows := drawn[self.groups.codes[drawn] == code]):
                brush = translucent(entry.colour, 0.8 if self.point_size > 4 else 0.55)
                looks = {"brush": brush, "pen": None, **self._looks(rows, entry)}
                points = Markers if np.ndim(looks["symbol"]) or np.ndim(looks["size"]) else AlikePoints
                self.canvas.addItem(points(self.x_values[rows], self.y_values[rows], **looks))
        self.canvas.addItem(self._picked)
        self._show_picked()

    def _looks(self, rows: Array, entry: Entry) -> dict[str, Any]:
        return {"symbol": entry.shape, "size": self.point_size}

    def _remark(self, known: int, *remarks: str) -> None:
        count = len(self.x_values)
        lacking = tr(
            "{count:,} of {total:,} instances lack a value and are not drawn.",
            count=count - known,
            total=count,
        )
        self.set_caption(" ".join(filter(None, [self._caption, lacking if known < count else "", *remarks])))
        self.caption.setVisible(bool(self.caption.text()))

    def add_key(self, entry: Entry) -> None:
        self.legend.set_entries([*self.legend.entries, entry])

    def _toggle_selecting(self) -> None:
        self.canvas.box.selecting = self.select_button.isChecked()

    def _nearest(self, x: float, y: float) -> int | None:
        width, height = self.canvas.pixel_size()
        distances = np.hypot(
            (self.x_values[self.drawn] - x) / width, (self.y_values[self.drawn] - y) / height
        )
        return int(self.drawn[distances.argmin()]) if distances.min(initial=np.inf) < _NEAR_PIXELS else None

    def _describe(self, x: float, y: float) -> str:
        if (row := self._nearest(x, y)) is None:
            return ""
        return f"{instance_name(self._row_ids[row])}\n{self.describe_row(row)}"

    def _click(self, x: float, y: float) -> None:
        row = self._nearest(x, y)
        self._link.pick(self._row_ids[[] if row is None else [row]])

    def _pick_box(self, box: QRectF) -> None:
        x, y = self.x_values, self.y_values
        self._link.pick(
            self._row_ids[(x >= box.left()) & (x <= box.right()) & (y >= box.top()) & (y <= box.bottom())]
        )

    def _show_picked(self) -> None:
        self.picked = rows = self.drawn[self._link.mask(self._row_ids[self.drawn])]
        pen = pg.mkPen(colours().text, width=1.3)
        self._picked.setData(
            self.x_values[rows], self.y_values[rows], size=self.point_size + 5, pen=pen, brush=None
        )


def scatter_of(view: ScatterView, link: Link) -> ScatterPlot:
    plot = ScatterPlot(view.title, link, None, caption=view.caption)
    groups = (
        one_group(len(view.x)) if view.groups is None else groups_of_labels(view.groups, view.group_labels)
    )
    plot.canvas.across.describe(view.x_label, is_date=view.dates[0])
    plot.canvas.up.describe(view.y_label, is_date=view.dates[1])
    plot.show_points(np.asarray(view.x, float), np.asarray(view.y, float), groups, view.row_ids)
    plot.describe_row = lambda row: (
        f"{view.x_label}: {shown_number(view.x[row])}\n{view.y_label}: {shown_number(view.y[row])}"
        + ("" if view.groups is None else f"\n{groups.entries[groups.codes[row]].text}")
    )
    if view.marked is not None:
        rows = plot.drawn[view.marked[plot.drawn]]
        plot.canvas.addItem(
            AlikePoints(view.x[rows], view.y[rows], size=plot.point_size + 8, pen=NEUTRAL, brush=None)
        )
        plot.add_key(Entry(view.marked_label, QColor(NEUTRAL), "ring"))
    if view.ideal_slope is not None:
        ends = np.array([np.fmin.reduce(view.x), np.fmax.reduce(view.x)])
        plot.canvas.plot(ends, view.ideal_slope * ends, pen=pg.mkPen(NEUTRAL, width=1.5, dash=[4, 4]))
        plot.add_key(Entry(tr("exactly right"), class_colour(-1), "dashes"))
    return plot
