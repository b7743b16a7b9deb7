"""Move one class's threshold, see the matrix follow, and let the model keep it."""

import numpy as np
from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QComboBox, QSlider, QWidget

from workbench.analyses.classify.curves import Curve, class_of_interest, roc_of
from workbench.analyses.classify.threshold_reading import best_in_words, point_in_words
from workbench.analyses.classify.thresholds import (
    CostSettings,
    OperatingPoint,
    Sweep,
    find_threshold_note,
    unseen_cost,
)
from workbench.analyses.readings_switch import if_read
from workbench.data import Array
from workbench.evaluation.metrics import against_rest
from workbench.language import tr
from workbench.models.threshold import Threshold
from workbench.project.runs import Run
from workbench.views.mistakes import ConfusionView

from ..plots.confusion import ConfusionPlot
from ..tasks import Background
from ..widgets.busy import Busy
from ..widgets.layout import Holder, button, column, row
from ..widgets.notice import Notice
from ..widgets.text import label
from .curves import class_box
from .operating_plot import OperatingPlot
from .result_context import ResultContext, classification
from .stakes_form import PlainNumberBox, StakesForm

_STEPS = 1_000
_MOST_CLASSES_SHOWN = 5


class ThresholdPage(QWidget):
    def __init__(self, run: Run, context: ResultContext) -> None:
        super().__init__()
        self._run, self._context = run, context
        self._result = result = classification(run)
        self._predictions = predictions = result.predictions
        first = class_of_interest(result) if predictions.threshold is None else predictions.threshold.code
        self.class_box: QComboBox = class_box(predictions, first)
        self._form, self._roc, self._matrix = Holder(), Holder(), Holder()
        self._background = Background(self)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(_STEPS)
        self.slider.setSingleStep(_STEPS // 100)
        self.slider.setPageStep(_STEPS // 10)
        self.slider.setAccessibleName(tr("Threshold slider"))
        hint = tr("The model answers this class from this probability up.")
        self.number = PlainNumberBox(tr("Threshold"), hint, 1, 0.01)
        cheapest = button(
            tr("Go to the cheapest"),
            lambda: self.move_to(self._best.threshold),
            tr("Move to the star, where the line of equal cost just touches the curve"),
        )
        keep = button(
            tr("Keep this threshold"),
            self._keep,
            tr("Let the model answer by this threshold from now on, also once it is saved"),
        )
        self.reading, self.kept = label(wrap=True), Notice()
        self.reading.setMinimumHeight(2 * self.reading.fontMetrics().lineSpacing())
        self.reading.setAlignment(Qt.AlignmentFlag.AlignTop)
        if (note := find_threshold_note(result.threshold_note, result.notes)) is not None:
            forget = (tr("Forget it"), lambda: context.keep_threshold(run, None))
            self.kept.say(note.text, "warning" if note.warning else "note", [forget])
        self.setLayout(
            column(
                row(label(tr("Class")), self.class_box, None),
                self._form,
                (row((self._roc, 1), (self._matrix, 1), gap=12), 1),
                row(label(tr("Threshold")), (self.slider, 1), self.number, cheapest, keep),
                self.reading,
                Busy(context.task),
                self.kept,
            )
        )
        self.slider.valueChanged.connect(lambda step: self.move_to(step / _STEPS))
        self.number.valueChanged.connect(self.move_to)
        self.class_box.currentIndexChanged.connect(self._start)
        context.costs_changed.connect(self._start)
        self._start()

    def move_to(self, threshold: float) -> None:
        """The exact value is kept here, since the cheapest may lie between two steps of the slider."""
        self.threshold, stakes = threshold, self.form.stakes
        with QSignalBlocker(self.slider), QSignalBlocker(self.number):
            self.slider.setValue(round(min(threshold, 1) * _STEPS))
            self.number.setValue(min(threshold, 1))
        confusion, point = self._sweep.confusion(threshold), self._sweep.point(threshold, stakes)
        self.matrix.show_counts(self._as_shown(confusion))
        self.roc.show_points(stakes, self._best, point)
        words = point_in_words(point, confusion, self._sweep.code, self._predictions.target.labels)
        self.reading.setText(if_read(f"{words} {best_in_words(self._best, point, self._unseen_cost)}"))

    def _keep(self) -> None:
        threshold, miss_cost = (
            Threshold(self._sweep.code, self.threshold),
            self._sweep.miss_cost(self.form.stakes),
        )
        self._context.keep_threshold(self._run, threshold, miss_cost)

    def _cheapest(self, sweep: Sweep, stakes: CostSettings) -> tuple[OperatingPoint, float]:
        best = sweep.best(stakes)
        return best, unseen_cost(self._result, sweep, best.threshold, stakes)

    def _start(self, *_: object) -> None:
        predictions, code = self._predictions, self.class_box.currentData()
        chosen, costs = (
            self._context.choices.cost_settings.get((predictions.target, code)),
            self._context.choices.costs(predictions.target),
        )

        def work() -> tuple[Sweep, CostSettings, Curve, tuple[OperatingPoint, float]]:
            sweep = Sweep(predictions, code)
            stakes = chosen or sweep.stakes(costs)
            return sweep, stakes, roc_of(sweep.curve), self._cheapest(sweep, stakes)

        self._background.run(work, lambda found: self._show(*found), predictions.output.size)
        if self._roc.content is None:
            self.setEnabled(False)

    def _show(
        self, sweep: Sweep, stakes: CostSettings, curve: Curve, best: tuple[OperatingPoint, float]
    ) -> None:
        code, target, kept = sweep.code, self._predictions.target, self._predictions.threshold
        self.setEnabled(True)
        self._sweep, self.form, self.roc = sweep, StakesForm(stakes), OperatingPlot(curve, code)
        labels = (
            target.labels
            if len(target.labels) <= _MOST_CLASSES_SHOWN
            else (target.labels[code], tr("others"))
        )
        title = label(tr("At the threshold"), "heading")
        empty = ConfusionView(tr("Confusion matrix"), labels, np.zeros((len(labels), len(labels))))
        self.matrix = ConfusionPlot(empty, title, None)
        self.matrix.fit_button.hide()
        for holder, content in ((self._form, self.form), (self._roc, self.roc), (self._matrix, self.matrix)):
            holder.hold(content)
        self.form.changed.connect(self._restake)
        self.roc.canvas.clicked.connect(lambda x, y: self.move_to(self.roc.threshold_near(x, y)))
        self._best, self._unseen_cost = best
        self.move_to(kept.probability if kept is not None and kept.code == code else 0.5)

    def _restake(self) -> None:
        self._context.choices.cost_settings[self._predictions.target, self._sweep.code] = self.form.stakes
        self._context.edited.emit()
        self._best, self._unseen_cost = self._cheapest(self._sweep, self.form.stakes)
        self.move_to(self.threshold)

    def _as_shown(self, confusion: Array) -> Array:
        return (
            confusion if len(confusion) <= _MOST_CLASSES_SHOWN else against_rest(confusion, self._sweep.code)
        )
