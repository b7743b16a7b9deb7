"""A linear model's regression table, with the choice of each attribute's reference label."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from workbench.analyses.classify.regression.table import TITLE, RegressionTable
from workbench.jobs import Failure, WorkerPool
from workbench.language import tr
from workbench.project.diagnosing import regression_of
from workbench.project.runs import Run

from ..tasks import Task
from ..widgets.layout import Holder, column, combo, panel, scrolling
from ..widgets.notice import EmptyPane, notices
from ..widgets.table import RowsModel, Table, TablePanel
from ..widgets.text import label, shortened
from ..zoom import scaled
from .result_context import ResultContext


class RegressionPage(Holder):
    def __init__(self, run: Run, context: ResultContext, pool: WorkerPool) -> None:
        super().__init__(EmptyPane(tr("Working…")))
        self._run, self._context, self._task = run, context, Task(pool, self)
        self._task.done.connect(self._show)
        self._task.failed.connect(self._fail)
        self._task.start(regression_of, run.result)

    def _fail(self, failure: Failure) -> None:
        self.hold(EmptyPane(failure.message, failure.advice))

    def _show(self, found: RegressionTable) -> None:
        view = found.view()
        table = Table(RowsModel(view.headers, view.rows, view.hints), TITLE, widest=190)
        table.resizeColumnToContents(len(view.headers) - 1)
        table.setMinimumHeight(scaled(260))
        shown = TablePanel(table, *self._chooser(found), None)
        content = column(label(found.summary, wrap=True), *notices(found.notes), (shown, 1), gap=4)
        self.hold(scrolling(panel(content)))

    def _chooser(self, found: RegressionTable) -> list[QWidget]:
        names, labels = combo(tr("Attribute"), 14), combo(tr("Reference label"), 14)
        if not found.references:
            return []
        for name in found.references:
            names.addItem(shortened(name, 60), name)

        def offer() -> None:
            self._context.choices.reference_in_view = name = names.currentData()
            with QSignalBlocker(labels):
                labels.clear()
                for each in found.labels_of(name):
                    labels.addItem(shortened(each, 60), each)
                labels.setCurrentIndex(labels.findData(found.references[name]))

        names.setCurrentIndex(max(0, names.findData(self._context.choices.reference_in_view)))
        offer()
        names.currentIndexChanged.connect(offer)
        labels.currentIndexChanged.connect(
            lambda: self._context.keep_reference(self._run, names.currentData(), labels.currentData())
        )
        return [label(tr("Reference")), names, labels]
