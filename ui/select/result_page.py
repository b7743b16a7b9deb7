"""The sub-tabs of an attribute selection."""

from PySide6.QtWidgets import QWidget

from workbench.analyses.select.pictures import fold_bars, leading_bars, score_bars, selection_table
from workbench.analyses.select.result import Selection
from workbench.plugins import BarsView, View
from workbench.project.runs import Run

from ..plots.views import widget_for
from ..widgets.layout import column, panel
from ..widgets.notice import EmptyPane
from ..widgets.summary import Summary
from ..widgets.tabs import SubTabs
from ..widgets.text_page import TextPage
from ..workspace import Workspace
from .adding import AddToRecipe


class SelectionPage(SubTabs):
    def __init__(self, run: Run, workspace: Workspace) -> None:
        super().__init__()
        result = run.result
        assert isinstance(result, Selection)
        self._run, self._workspace = run, workspace
        scores, folds = score_bars(result), fold_bars(result)
        self.add(self.tr("Summary"), lambda: self._summary(leading_bars(folds or scores)), "summary")
        self.add(self.tr("Scores"), lambda: self._show(scores), "scores")
        if folds is not None:
            self.add(self.tr("Folds"), lambda: self._show(folds), "folds")
        self.add(self.tr("Attributes"), lambda: self._show(selection_table(result)), "attributes")
        self.add(self.tr("Text report"), lambda: TextPage(run.report, self.tr("Text report")), "text report")

    def _summary(self, bars: BarsView) -> QWidget:
        return panel(
            column((Summary(self._run, self._show(bars)), 1), AddToRecipe(self._run, self._workspace))
        )

    def _show(self, view: View) -> QWidget:
        if isinstance(view, BarsView) and not view.names:
            return EmptyPane(
                self.tr("No attribute was chosen"), self.tr("Try another evaluator, or another class.")
            )
        return widget_for(view, self._workspace.link(self._run.origin_key), self._workspace.pool)
