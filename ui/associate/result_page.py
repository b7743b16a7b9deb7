"""The sub-tabs of a set of association rules."""

from PySide6.QtWidgets import QWidget

from workbench.analyses.associate.result import Association
from workbench.analyses.associate.rule_table import RuleTable
from workbench.project.runs import Run
from workbench.views.rules import RulesView

from ..plots.rules import RulePlot
from ..results.page import ResultPage
from ..widgets.layout import column, panel
from ..widgets.tabs import LazyPage
from ..workspace import Workspace
from .picking import PickedLine, PickedRules
from .rule_list import RuleList


class AssociationPage(ResultPage):
    def __init__(self, run: Run, workspace: Workspace) -> None:
        super().__init__(run, workspace)
        assert isinstance(run.result, Association)
        found = run.result.found
        self._table = RuleTable(found.rules, found.metric)
        self._picked = PickedRules(run.result, self.link, self)
        self.add_summary(self._list if found.rules else QWidget)
        self.add_pictures(
            builders={"plot": self._plot}, pages={"rules": LazyPage(self._list)} if found.rules else {}
        )
        self.add_text_report()

    def _plot(self, view: RulesView) -> QWidget:
        return self._with_line(RulePlot(view, self._picked.link))

    def _list(self) -> QWidget:
        return self._with_line(RuleList(self._table, self._picked.link))

    def _with_line(self, view: QWidget) -> QWidget:
        return panel(column((view, 1), PickedLine(self._picked), gap=4))
