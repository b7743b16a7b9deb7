"""The answer for each test instance, beside the columns that the learner left out."""

import numpy as np
from PySide6.QtWidgets import QCheckBox, QWidget

from workbench.data import Dataset
from workbench.jobs import WorkerPool
from workbench.language import tr
from workbench.project.diagnosing import answers_with_reasons
from workbench.project.runs import Run

from ..selection import Link
from ..tasks import Task
from ..widgets.busy import Busy
from ..widgets.data_table import DataTablePanel
from ..widgets.layout import Holder, button, column, row
from ..widgets.notice import Notice
from .using.extras_form import reasons_box


class PredictionsPage(QWidget):
    def __init__(self, run: Run, link: Link, pool: WorkerPool, answers: Dataset) -> None:
        super().__init__()
        self._run, self._link, self._answers = run, link, answers
        self._mistakes, self._reasons = QCheckBox(tr("Mistakes only")), reasons_box()
        self._holder, self._fault, self._task = Holder(), Notice(closable=True), Task(pool, self)
        busy = Busy(self._task, button(tr("Stop"), lambda: self._reasons.setChecked(False)))
        top = row(self._mistakes, self._reasons, (busy, 1), None)
        self.setLayout(column(top, self._fault, (self._holder, 1), gap=4))
        self._mistakes.setVisible(run.result.predictions.target.is_nominal)
        self._task.done.connect(self._show)
        self._task.failed.connect(self._fault.fail)
        self._mistakes.toggled.connect(self._restrict)
        self._reasons.toggled.connect(self._ask)
        self._show(answers)

    def _ask(self, wanted: bool) -> None:
        self._task.stop()
        self._fault.hide()
        if wanted:
            self._task.start(answers_with_reasons, self._run)
        else:
            self._show(self._answers)

    def _show(self, answers: Dataset) -> None:
        self._panel = DataTablePanel(answers, self._link, tr("Predictions"))
        self.table = self._panel.table
        self._holder.hold(self._panel)
        if self._mistakes.isChecked():
            self._restrict(True)

    def _restrict(self, only_mistakes: bool) -> None:
        predictions = self._run.result.predictions
        wrong = ~np.isnan(predictions.actual) & (predictions.actual != predictions.predicted)
        self._panel.restrict(wrong if only_mistakes else None)
