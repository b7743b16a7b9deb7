"""The sub-tabs of a classifier's result."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QWidget

from workbench.analyses.classify.answers import answers_table
from workbench.analyses.classify.curves import CURVE_KINDS, classes_with_curves
from workbench.analyses.classify.result import Classification
from workbench.project import runs
from workbench.project.runs import Run

from ..plots.views import add_views
from ..tasks import Task
from ..widgets.notice import EmptyPane
from ..widgets.summary import Summary
from ..widgets.tabs import LazyPage, PreparedPage, SubTabs
from ..widgets.text_page import TextPage
from ..workspace import Workspace
from .class_table import class_rows, class_table
from .confusion import FEW_CLASSES, ConfusionPlot
from .confusion_page import ConfusionPage
from .curves import CurvePage
from .diagnostics.page import diagnose_page
from .errors import ErrorsPlot, against_actual, errors_of, mistakes_table, residuals
from .predictions_table import predictions_page
from .shelf import Shelf
from .threshold_page import ThresholdPage
from .using.page import use_page


class ClassificationPage(SubTabs):
    def __init__(self, run: Run, workspace: Workspace, shelf: Shelf) -> None:
        super().__init__()
        assert isinstance(run.result, Classification)
        self._run, self._result, self._workspace = run, run.result, workspace
        self._shelf = shelf
        self._tested = workspace.link(run.tested_key)
        self.add(self.tr("Summary"), lambda: Summary(run, self._picture()), "summary")
        add_views(
            self, run.result.views, workspace.link(run.origin_key), workspace.pool, self.tr("Model"), "model"
        )
        if run.result.predictions.target.is_nominal:
            by_class = partial(class_table, self._result), partial(class_rows, self._result)
            self.add_page(
                self.tr("By class"), PreparedPage(*by_class, self._result.metrics.confusion.size), "by class"
            )
            self.add(
                self.tr("Confusion matrix"),
                lambda: ConfusionPage(self._result, self._tested, shelf),
                "confusion matrix",
            )
            self.add(self.tr("Curves"), self._curves, "curves")
            self.add_page(self.tr("Errors"), self._errors_plot(), "errors")
        else:
            self.add(self.tr("Errors"), self._numeric_errors, "errors")
        answers = partial(predictions_page, self._result, self._tested), partial(answers_table, self._result)
        self.add_page(
            self.tr("Predictions"),
            PreparedPage(*answers, self._result.predictions.output.size),
            "predictions",
        )
        self.add(self.tr("Diagnose"), lambda: diagnose_page(run, workspace), "diagnose")
        self.add(self.tr("Use"), lambda: use_page(run, workspace), "use")
        self.add(self.tr("Text report"), self._report, "text report")

    def _picture(self) -> QWidget:
        metrics, labels = self._result.metrics, self._result.predictions.target.labels
        if not metrics.by_class:
            return against_actual(self._result, self._tested)
        if len(labels) > FEW_CLASSES and metrics.incorrect > 1e-9:
            return mistakes_table(self._result, self._open_cell)
        caption = self.tr("Right answers lie on the diagonal. Click a cell to see its instances.")
        plot = ConfusionPlot(metrics.confusion, labels, caption=caption)
        plot.cell_clicked.connect(self._open_cell)
        return plot

    def _open_cell(self, cell: tuple[int, int] | None) -> None:
        if cell is not None:
            self.open("confusion matrix")
            self.shown.open_cell(cell)

    def _curves(self) -> QWidget:
        if not (classes_with_curves(self._result.predictions) and self._result.predictions.scored.any()):
            return EmptyPane(
                self.tr("No curve to draw"),
                self.tr("A curve needs answers for test instances of at least two classes."),
            )
        tabs = SubTabs(inner=True)
        pages: list[LazyPage] = [
            tabs.add(kind.title, partial(CurvePage, self._run, name, self._shelf), name)
            for name, kind in CURVE_KINDS.items()
        ]
        tabs.add(
            self.tr("Threshold and costs"),
            partial(ThresholdPage, self._run, self._shelf),
            "threshold and costs",
        )

        def forget_hidden() -> None:
            """So that each curve opens on the class and the overlay that were chosen last."""
            for page in pages:
                if page is not tabs.currentWidget():
                    page.invalidate()

        tabs.currentChanged.connect(forget_hidden)
        return self._shelf.remember(tabs)

    def _errors_plot(self) -> LazyPage:
        cells = len(self._result.predictions.actual) * len(self._result.test_data.schema)
        return PreparedPage(partial(ErrorsPlot, self._tested), partial(errors_of, self._result), cells)

    def _numeric_errors(self) -> QWidget:
        tabs = SubTabs(inner=True)
        for title, plot, name in (
            (self.tr("Predicted against actual"), against_actual, "predicted against actual"),
            (self.tr("Residuals"), residuals, "residuals"),
        ):
            tabs.add(title, partial(plot, self._result, self._tested), name)
        tabs.add_page(self.tr("On two attributes"), self._errors_plot(), "on two attributes")
        return self._shelf.remember(tabs)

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
