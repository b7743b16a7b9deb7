"""ROC, precision-recall, lift, gains and calibration curves, of all classes or of several results."""

from functools import partial

import numpy as np
from PySide6.QtWidgets import QComboBox, QMenu, QPushButton, QWidget

from workbench.analyses.classify.curves import (
    CURVE_KINDS,
    Curve,
    class_of_interest,
    classes_with_curves,
    curve_of,
)
from workbench.analyses.classify.side_by_side import mismatch
from workbench.evaluation.predictions import Predictions
from workbench.language import localised, tr, trc
from workbench.plugins import CurvesView, Series
from workbench.project.runs import Run
from workbench.views.mistakes import FEW_CLASSES

from ..plots.curves import CurvesPlot
from ..tasks import Background
from ..widgets.layout import column
from ..widgets.long_box import LongBox
from ..widgets.notice import Notice
from ..widgets.text import caption, label, shortened, tip
from .result_context import ResultContext, classification

_MOST_AT_ONCE = 30


def class_box(predictions: Predictions, chosen: int | None, with_all: bool = False) -> QComboBox:
    present, labels = classes_with_curves(predictions), predictions.target.labels
    codes = [None, *present] if with_all and len(present) <= _MOST_AT_ONCE else [*present]
    texts = [tr("All classes") if code is None else shortened(labels[code], 60) for code in codes]
    box = LongBox(tr("Class"), 14, texts, codes)
    box.setCurrentIndex(max(0, box.findData(chosen)))
    return box


class CurvePage(QWidget):
    """Other results are overlaid for one class at a time, which they must know by the same name."""

    def __init__(self, run: Run, kind: str, context: ResultContext) -> None:
        super().__init__()
        self._run, self._kind, self._context = run, kind, context
        self._predictions = predictions = classification(run).predictions
        self._curves: dict[Series, Curve] = {}
        result = classification(run)
        first = (
            result.outcome_code
            if len(predictions.target.labels) <= FEW_CLASSES
            else class_of_interest(result)
        )
        self.class_box = class_box(
            predictions, context.choices.curve_class.get(predictions.target, first), with_all=True
        )
        self.overlay_button, self.menu = QPushButton(tr("Overlay results")), QMenu(self)
        self.overlay_button.setToolTip(
            tip(tr("Draw the curves of other results that predict the same class"))
        )
        self.overlay_button.setMenu(self.menu)
        self.menu.aboutToShow.connect(self._list_others)
        view = CurvesView(CURVE_KINDS[kind].title, "", "", [], caption=CURVE_KINDS[kind].caption)
        self.plot = CurvesPlot(view, label(tr("Class")), self.class_box, self.overlay_button, None)
        self.plot.remark = lambda series, point: (
            self._curves[series].remark(point) if series in self._curves else ""
        )
        self.notice, self._background = Notice(), Background(self)
        self.setLayout(column((self.plot, 1), self.notice))
        self.class_box.currentIndexChanged.connect(self._choose_class)
        context.results.deleted.connect(self._follow_deletion)
        self._refresh()

    def _others(self) -> list[Run]:
        """The results that predict an attribute of the same name, with some of its labels."""
        target = self._predictions.target
        return [
            run
            for run in self._context.results.runs
            if run is not self._run
            and (other := classification(run).predictions.target).name == target.name
            and not other.codes.keys().isdisjoint(target.labels)
        ]

    def _list_others(self) -> None:
        self.menu.clear()
        others = self._others()
        if not others:
            self.menu.addAction(tr("Run another classifier on this data first")).setEnabled(False)
            return
        for run in others:
            name = f"{shortened(run.title, 60)}  ({run.reading.score}, {run.finished:%H:%M:%S})"
            action = self.menu.addAction(caption(name))
            action.setCheckable(True)
            action.setChecked(run.key in self._context.choices.overlaid)
            action.toggled.connect(partial(self._overlay, [run]))
        self.menu.addSeparator()
        self.menu.addAction(trc("what to tick", "All"), partial(self._overlay, others, True))
        self.menu.addAction(trc("what to tick", "None"), partial(self._overlay, others, False))

    def _overlay(self, runs: list[Run], wanted: bool) -> None:
        keys, before = {run.key for run in runs}, self._context.choices.overlaid
        self._context.choices.overlaid = before | keys | {self._run.key} if wanted else before - keys
        self._refresh()

    def _choose_class(self, *_: object) -> None:
        self._context.choices.curve_class[self._predictions.target] = self.class_box.currentData()
        if self.class_box.currentData() is None:
            self._context.choices.overlaid = set()
        self._refresh()

    def _follow_deletion(self) -> None:
        """A page whose own result went is about to go too."""
        if self._run in self._context.results.runs:
            self._refresh()

    def _refresh(self) -> None:
        code, labels = self.class_box.currentData(), self._predictions.target.labels
        others = [run for run in self._others() if run.key in self._context.choices.overlaid]
        if others and code is None:
            self.class_box.setCurrentIndex(
                max(1, self.class_box.findData(class_of_interest(classification(self._run))))
            )
            return
        wanted: list[tuple[str, int, Predictions, int]] = []
        if others:
            runs = [run for run in reversed(self._context.results.runs) if run is self._run or run in others]
            for colour, run in enumerate(runs):
                result = classification(run)
                there = result.predictions.target.codes.get(labels[code], -1)
                wanted.append((shortened(run.title, 34), colour, result.predictions, there))
        else:
            codes = classes_with_curves(self._predictions) if code is None else [code]
            wanted = [
                (shortened(labels[c], 20 if len(codes) > 11 else 30), c, self._predictions, c) for c in codes
            ]
        entrants, kind = [self._context.entrant(run) for run in (self._run, *others)], self._kind

        def work() -> tuple[list[tuple[str, int, Curve | None]], str]:
            curves = [(name, colour, curve_of(answers, kind, at)) for name, colour, answers, at in wanted]
            return curves, mismatch(entrants) if others else ""

        self._background.run(work, self._draw, sum(len(each[2].actual) for each in wanted))

    def _draw(self, found: tuple[list[tuple[str, int, Curve | None]], str]) -> None:
        (curves, warning), kind = found, CURVE_KINDS[self._kind]
        self._curves = {
            Series(f"{name} ({localised(curve.figure, '.3f')})", curve.x, curve.y, colour): curve
            for name, colour, curve in curves
            if curve is not None
        }
        if len(self._curves) < len(curves):
            warning += " " + tr("A result with no test instance of this class has no curve.")
        self.notice.say(warning.strip(), "warning")
        heights = {curve.guessing for curve in self._curves.values()}
        # Where guessing differs from curve to curve, no one line stands for it.
        lines = [
            Series(kind.reference, np.array([0.0, 1.0]), np.array(ends, float), -1, True) for ends in heights
        ]
        series = [*self._curves, *(lines if len(lines) == 1 else [])]
        self.plot.show_view(CurvesView(kind.title, kind.x_label, kind.y_label, series))
        top = max([1.0, *(float(each.y.max()) for each in series)])
        self.plot.canvas.set_home(-0.02, 1.02, -0.03 * top, 1.03 * top)
