"""The sub-tabs of an attribute selection."""

from PySide6.QtWidgets import QWidget

from workbench.analyses.select.pictures import fold_bars, leading_bars, score_bars
from workbench.analyses.select.result import Selection
from workbench.language import tr
from workbench.plugins import BarsView, View
from workbench.project.runs import Run

from ..results.page import ResultPage
from ..widgets.layout import column, panel
from ..widgets.notice import EmptyPane
from ..widgets.summary import Summary
from ..workspace import Workspace
from .adding import AddToRecipe


class SelectionPage(ResultPage):
    def __init__(self, run: Run, workspace: Workspace) -> None:
        super().__init__(run, workspace)
        result = run.result
        assert isinstance(result, Selection)
        self.add(
            tr("Summary"),
            lambda: self._summary(leading_bars(fold_bars(result) or score_bars(result))),
            "summary",
        )
        self.add_pictures(builders={"scores": self._show, "folds": self._show})
        self.add_text_report()

    def _summary(self, bars: BarsView) -> QWidget:
        return panel(column((Summary(self.run, self._show(bars)), 1), AddToRecipe(self.run, self.workspace)))

    def _show(self, view: View) -> QWidget:
        if isinstance(view, BarsView) and not view.names:
            return EmptyPane(tr("No attribute was chosen"), tr("Try another evaluator, or another class."))
        return self.widget_of(view)
