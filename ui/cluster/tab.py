"""Find groups of similar instances."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from workbench.analyses.cluster.column import column_step
from workbench.analyses.cluster.runner import cluster
from workbench.analyses.cluster.search import find_groups
from workbench.language import tr
from workbench.plugins import Scheme
from workbench.project.document import State
from workbench.project.editing import add_step_from
from workbench.project.runs import Run, run_on
from workbench.wording import quoted

from ..widgets.layout import column, panel
from ..widgets.run_frame import RunFrame
from ..widgets.tabs import SubTabs
from ..workspace import Workspace
from .counts import CountSearch
from .ignored import IgnoredAttributes
from .mode import ClusterMode


class ClusterTab(RunFrame):
    def __init__(self, workspace: Workspace) -> None:
        self.mode, self.ignored = ClusterMode(workspace), IgnoredAttributes(workspace)
        self._searches: dict[Run, CountSearch] = {}
        self._adding_to: State | None = None
        invitation = tr(
            "Choose how many clusters to look for, and press Start. Instances that are alike end up together. "
            "Or let “Find groups” choose how many."
        )
        settings = panel(column(self.mode, self.ignored))
        super().__init__(workspace, "clusterer", "SimpleKMeans", settings, invitation)
        self.results.deleted.connect(self._forget_searches)
        workspace.changed.connect(self._report_column)
        hint = tr("Try several numbers of clusters and several starts, and keep the clearest")
        self.add_search(tr("Find groups"), self.find_groups, hint)

    def find_groups(self) -> None:
        runner = self.as_switched(find_groups, include_class=True)
        self.start_job(lambda state: (run_on, state, runner, self.ignored.names(), self.mode.test()))

    def job(self, state: State, scheme: Scheme) -> tuple[Callable[..., Run], *tuple[Any, ...]]:
        runner = self.as_switched(cluster, include_class=True)
        return run_on, state, runner, scheme, self.ignored.names(), self.mode.test()

    def page_for(self, run: Run) -> SubTabs:
        from .result_page import ClusteringPage

        if run not in self._searches:
            self._searches[run] = CountSearch(self.workspace.pool, self)
        actions = partial(self._use_count, run), partial(self._add_column, run)
        return ClusteringPage(run, self.workspace, self._searches[run], *actions)

    def keep(self) -> dict[str, Any]:
        return super().keep() | self.mode.keep() | self.ignored.keep()

    def restore(self, kept: Mapping[str, Any]) -> None:
        self.mode.restore(kept)
        self.ignored.restore(kept)
        super().restore(kept)

    def _use_count(self, run: Run, count: int) -> None:
        result = run.result
        scheme = result.scheme.with_options(**{result.scheme.build().count_option: count})
        again = partial(cluster, as_weka=result.as_weka is not False, include_class=True)
        self.start_beside(run_on, run.state, again, scheme, result.ignored, result.test)

    def _add_column(self, run: Run) -> None:
        if self._adding_to is None:
            self._adding_to = self.workspace.state
            self.workspace.change(add_step_from, partial(column_step, run.result))

    def _report_column(self) -> None:
        before, self._adding_to, state = self._adding_to, None, self.workspace.state
        self.fault.hide()
        if before and state and state.has_added("AddCluster", before):
            text = tr(
                "The data now has the column {name}, with each instance's cluster.",
                name=quoted(state.data.schema.names[-1]),
            )
            self.fault.say(text, actions=[(tr("Undo"), self.workspace.undo)])

    def _forget_searches(self) -> None:
        for run in [run for run in self._searches if run not in self.results.runs]:
            self._searches.pop(run).deleteLater()
