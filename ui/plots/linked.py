"""The base of charts that are worked out from the data and show the shared selection."""

import sys
from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QColor, QShowEvent

from workbench.data import Array, Dataset
from workbench.errors import WorkbenchError
from workbench.jobs import Failure
from workbench.language import tr

from ..selection import Link
from ..tasks import Background
from ..theme import colours
from ..widgets.layout import Holder, Part
from ..widgets.notice import EmptyPane
from .chart import Chart, pg
from .frame import PlotFrame
from .legend import Entry


class LinkedChart(PlotFrame):
    """A subclass gives `draw`, `describe`, `rows_at` and `marks_for`, and calls `work_out`.

    They find the outcome of the work in `figures`, and are called only when there is one.
    `picked_shape` stands for the marks in the legend, unless it is empty.
    """

    picked_shape = "ring"

    def __init__(self, name: str, data: Dataset, link: Link, *controls: Part) -> None:
        super().__init__(Chart(), name, *controls)
        self.data, self.link = data, link
        self.figures: Any = None
        self.marks: list[pg.GraphicsObject] = []
        self._excuse = Holder()
        self.canvas.parentWidget().layout().insertWidget(0, self._excuse, 1)
        self._excuse.hide()
        self._is_behind = False
        self._background = Background(self)
        self._background.failed.connect(self._fail)
        self.canvas.describe_at = lambda x, y: "" if self.figures is None else self.describe(x, y)
        self.canvas.clicked.connect(self._click)
        self.canvas.restyled.connect(self._draw_again)
        link.selection.changed.connect(self._show_picked)

    def draw(self) -> None:
        raise NotImplementedError

    def describe(self, x: float, y: float) -> str:
        raise NotImplementedError

    def rows_at(self, x: float, y: float) -> Array | list[int]:
        """What a click picks, as positions or a mask."""
        raise NotImplementedError

    def marks_for(self, picked: Array) -> list[pg.GraphicsObject]:
        """What shows the instances in this mask, which is not empty."""
        raise NotImplementedError

    def picked_colour(self) -> QColor:
        return QColor(colours().text)

    def work_out(self, work: Callable[[], Any], attributes: int = 1, is_slow: bool = False) -> None:
        try:
            self._background.run(work, self._show, sys.maxsize if is_slow else len(self.data) * attributes)
        except WorkbenchError as fault:
            self._fail(Failure.of(fault))

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_behind:
            self._show_picked()

    def _show(self, figures: Any) -> None:
        self.figures = figures
        self._excuse.setVisible(figures is None)
        self.canvas.setVisible(figures is not None)
        for tool in (self.fit_button, self.copy_button, self.save_button):
            tool.setEnabled(figures is not None)
        self._draw_again()

    def _draw_again(self) -> None:
        self.canvas.clear()
        self.marks = []
        if self.figures is not None:
            self.draw()
            self._key = list(self.legend.entries)
            self._show_picked()

    def _fail(self, failure: Failure) -> None:
        self._show(None)
        self.legend.set_entries([])
        self.caption.hide()
        self._excuse.hold(EmptyPane(failure.message, failure.advice))

    def _click(self, x: float, y: float) -> None:
        if self.figures is not None:
            self.link.pick(self.data.row_ids[self.rows_at(x, y)])

    def _show_picked(self) -> None:
        self._is_behind = not self.isVisible()
        if self._is_behind or self.figures is None:
            return
        for mark in self.marks:
            self.canvas.removeItem(mark)
        picked = self.link.mask(self.data.row_ids)
        self.marks = self.marks_for(picked) if picked.any() else []
        for mark in self.marks:
            self.canvas.addItem(mark)
        shown = self.picked_shape if self.marks else ""
        self.legend.set_entries(
            self._key + ([Entry(tr("picked"), self.picked_colour(), shown)] if shown else [])
        )
