"""The sub-tabs of a set of association rules."""

from PySide6.QtWidgets import QWidget

from workbench.analyses.associate.result import Association
from workbench.analyses.associate.rule_table import RuleTable
from workbench.project.runs import Run

from ..widgets.layout import column, panel
from ..widgets.summary import Summary
from ..widgets.tabs import SubTabs
from ..widgets.text_page import TextPage
from ..workspace import Workspace
from .picking import PickedLine, PickedRules
from .plot import RulePlot
from .rule_list import RuleList


class AssociationPage(SubTabs):
    def __init__(self, run: Run, workspace: Workspace) -> None:
        super().__init__()
        assert isinstance(run.result, Association)
        found = run.result.found
        self._table = RuleTable(found.rules, found.metric)
        self._picked = PickedRules(run.result, workspace.link(run.origin_key), self)
        self.add(
            self.tr("Summary"), lambda: Summary(run, self._list() if found.rules else QWidget()), "summary"
        )
        if found.rules:
            self.add(self.tr("Rules"), self._list, "rules")
            self.add(
                self.tr("Plot"), lambda: self._with_line(RulePlot(found.rules, self._picked.link)), "plot"
            )
        self.add(self.tr("Text report"), lambda: TextPage(run.report, self.tr("Text report")), "text report")

    def _list(self) -> QWidget:
        return self._with_line(RuleList(self._table, self._picked.link))

    def _with_line(self, view: QWidget) -> QWidget:
        return panel(column((view, 1), PickedLine(self._picked), gap=4))
