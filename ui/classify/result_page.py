"""The sub-tabs of a classifier's result."""

import numpy as np
from PySide6.QtWidgets import QCheckBox, QWidget

from workbench.evaluation.result import Classification
from workbench.plugins import ScatterView
from workbench.project import runs
from workbench.project.runs import Run

from ..plots.chart import pg
from ..plots.colours import NEUTRAL, class_colour
from ..plots.legend import Entry
from ..plots.scatter import scatter_of
from ..plots.views import add_views
from ..tasks import Task
from ..widgets.notice import EmptyPane
from ..widgets.summary import Summary
from ..widgets.tabs import SubTabs
from ..widgets.text_page import TextPage
from ..workspace import Workspace
from .confusion import ConfusionPlot
from .diagnostics.page import diagnose_page
from .predictions_table import predictions_page
from .roc import RocPlot
from .using.page import use_page


class ClassificationPage(SubTabs):
    def __init__(self, run: Run, workspace: Workspace) -> None:
        super().__init__()
        assert isinstance(run.result, Classification)
        self._run, self._result, self._workspace = run, run.result, workspace
        self._tested = workspace.link(run.tested_key)
        self.add(self.tr("Summary"), lambda: Summary(run, self._picture()))
        add_views(self, run.result.views, workspace.link(run.origin_key), workspace.pool, self.tr("Model"))
        if run.result.predictions.target.is_nominal:
            self.add(self.tr("Confusion matrix"), self._picture)
            self.add(self.tr("ROC curves"), self._roc)
        self.add(self.tr("Predictions"), lambda: predictions_page(self._result, self._tested))
        self.add(self.tr("Diagnose"), lambda: diagnose_page(run, workspace))
        self.add(self.tr("Use"), lambda: use_page(run, workspace))
        self.add(self.tr("Text report"), self._report)

    def _picture(self) -> QWidget:
        predictions = self._result.predictions
        if predictions.target.is_nominal:
            return ConfusionPlot(self._result, self._tested)
        axes = (self.tr("Actual {}").format(predictions.target.name), self.tr("Predicted"))
        caption = self.tr("The nearer the points lie to the line, the better.")
        points = (predictions.actual, predictions.predicted, predictions.row_ids)
        plot = scatter_of(
            ScatterView(self.tr("Predicted against actual"), *axes, *points, caption=caption), self._tested
        )
        ends = np.array([np.fmin.reduce(predictions.actual), np.fmax.reduce(predictions.actual)])
        plot.canvas.plot(ends, ends, pen=pg.mkPen(NEUTRAL, width=1.5, dash=[4, 4]))
        plot.add_key(Entry(self.tr("exactly right"), class_colour(-1), "dashes"))
        return plot

    def _roc(self) -> QWidget:
        if not self._run.roc:
            return EmptyPane(
                self.tr("No curve to draw"),
                self.tr("A ROC curve needs test instances of at least two classes."),
            )
        return RocPlot(self._run.roc, self._result.predictions.target.labels)

    def _report(self) -> QWidget:
        listed = QCheckBox(self.tr("List the predictions"))
        page = TextPage(self._run.report, self.tr("Text report"), listed, None)
        task = Task(self._workspace.pool, page)
        task.done.connect(page.set_text)
        task.failed.connect(self._workspace.failed)

        def refresh(wanted: bool) -> None:
            task.stop()
            if wanted:
                task.start(runs.report_with_predictions, self._result)
            else:
                page.set_text(self._run.report)

        listed.toggled.connect(refresh)
        return page
