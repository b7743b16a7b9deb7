"""The sub-tabs of a classifier's result."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from workbench.analyses.classify.answers import answers_table
from workbench.analyses.classify.beside_weka import lacks_weka_score
from workbench.analyses.classify.curves import CURVE_KINDS, classes_with_curves
from workbench.analyses.classify.mistakes import against_actual, confusion_view
from workbench.analyses.classify.regression.table import TITLE, has_regression_table
from workbench.analyses.classify.result import Classification
from workbench.language import tr
from workbench.plugins import Scheme, View
from workbench.project.runs import Run
from workbench.views.leaderboard import LeaderboardView
from workbench.views.mistakes import FEW_CLASSES
from workbench.views.nested import LazyView, ViewGroup

from ..plots.confusion import ConfusionPlot
from ..results.page import ResultPage
from ..views.nested import add_view
from ..widgets.notice import Action, EmptyPane
from ..widgets.tabs import LazyPage, PreparedPage, SubTabs
from ..workspace import Workspace
from .class_table import class_rows, class_table
from .confusion_page import ConfusionPage
from .curves import CurvePage
from .diagnostics.page import diagnose_page
from .leaderboard import Leaderboard
from .mistakes_table import mistakes_table
from .predictions_table import PredictionsPage
from .regression_page import RegressionPage
from .report_page import ReportPage
from .result_context import ResultContext
from .threshold_page import ThresholdPage
from .using.page import use_page
from .why_page import WhyPage


class ClassificationPage(ResultPage):
    def __init__(
        self,
        run: Run,
        workspace: Workspace,
        context: ResultContext,
        ask_weka: Callable[[], None],
        use: Callable[[Scheme], None],
    ) -> None:
        super().__init__(run, workspace)
        assert isinstance(run.result, Classification)
        self._result, self._context = run.result, context
        self._use = use
        self._tested = workspace.link(run.tested_key, shows_scores=True)
        asking = [(tr("Work out Weka's figure"), ask_weka)] if lacks_weka_score(run.result) else []
        self.add_summary(self._picture, asking, self._next_steps())
        why = LazyPage(lambda: WhyPage(run, context.diagnostics.of(run), workspace, self._steps_after_why()))
        self.add_pictures(
            builders={
                "errors": self._errors,
                "texts": self._errors,
                "model": self._model,
            },
            pages={"why": why, **self._pages_for_labels()},
        )
        answers = (
            partial(PredictionsPage, run, self._tested, workspace.pool),
            partial(answers_table, self._result),
        )
        self.add_page(
            tr("Predictions"),
            PreparedPage(*answers, self._result.predictions.output.size),
            "predictions",
        )
        self.add(
            tr("Diagnose"), lambda: diagnose_page(run, context.diagnostics.of(run), workspace), "diagnose"
        )
        self.add(tr("Use"), lambda: use_page(run, workspace), "use")
        self.add(tr("Text report"), partial(ReportPage, run, context, workspace.pool), "text report")

    def _next_steps(self) -> list[Action]:
        has_reasons = any(isinstance(view, LazyView) and view.name == "why" for view in self.pictures)
        why = [(tr("See why"), partial(self.open, "why"))] if has_reasons else []
        return [*why, *self._steps_after_why()]

    def _steps_after_why(self) -> list[Action]:
        return [
            (tr("Score new rows…"), self._score_new_rows),
            (tr("Save a short report…"), self.workspace.report_wanted.emit),
        ]

    def _score_new_rows(self) -> None:
        self.open("use")
        self.shown.ask_for_rows()

    def _pages_for_labels(self) -> dict[str, LazyPage]:
        result = self._result
        if not result.predictions.target.is_nominal:
            return {}
        by_class = partial(class_table, result), partial(class_rows, result)
        # English on purpose: the pages' names.
        return {
            "by class": PreparedPage(*by_class, result.metrics.confusion.size),
            "confusion matrix": LazyPage(partial(ConfusionPage, result, self._tested, self._context)),
            "curves": LazyPage(self._curves),
        }

    def _picture(self) -> QWidget:
        metrics, labels = self._result.metrics, self._result.predictions.target.labels
        if not metrics.by_class:
            return self.widget_of(self._result.over_time or against_actual(self._result), self._tested)
        if len(labels) > FEW_CLASSES and metrics.incorrect > 1e-9:
            return mistakes_table(self._result, self._open_cell)
        plot = ConfusionPlot(confusion_view(self._result))
        plot.cell_clicked.connect(self._open_cell)
        return plot

    def _open_cell(self, cell: tuple[int, int] | None) -> None:
        if cell is not None:
            self.open("confusion matrix")
            self.shown.open_cell(cell)

    def _curves(self) -> QWidget:
        if not (classes_with_curves(self._result.predictions) and self._result.predictions.scored.any()):
            return EmptyPane(
                tr("No curve to draw"),
                tr("A curve needs answers for test instances of at least two classes."),
            )
        tabs = SubTabs(inner=True)
        pages: list[LazyPage] = [
            tabs.add(kind.title, partial(CurvePage, self.run, name, self._context), name)
            for name, kind in CURVE_KINDS.items()
        ]
        tabs.add(
            tr("Threshold and costs"),
            partial(ThresholdPage, self.run, self._context),
            "threshold and costs",
        )

        def forget_hidden() -> None:
            """So that each curve opens on the class and the overlay that were chosen last."""
            for page in pages:
                if page is not tabs.currentWidget():
                    page.invalidate()

        tabs.currentChanged.connect(forget_hidden)
        return self._context.remember(tabs)

    def _model(self, view: View) -> QWidget:
        if has_regression_table(self._result):
            return self._linear_model()
        if isinstance(view, LeaderboardView):
            return Leaderboard(view, self._use)
        if not isinstance(view, ViewGroup) or self._result.leaderboard is None:
            return self.widget_of(view)
        tabs = SubTabs(inner=True)
        for each in view.views:
            add_view(tabs, each, self._model)
        return tabs

    def _linear_model(self) -> QWidget:
        tabs = SubTabs(inner=True)
        for view in self._result.views:
            add_view(tabs, view, self.widget_of)
        table = partial(RegressionPage, self.run, self._context, self.workspace.pool)
        tabs.add(TITLE, table, "regression table")
        return self._context.remember(tabs)

    def _errors(self, view: View) -> QWidget:
        shown = self.widget_of(view, self._tested)
        return self._context.remember(shown) if isinstance(shown, SubTabs) else shown
