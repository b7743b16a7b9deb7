"""Find groups of similar instances."""

from collections.abc import Callable
from functools import partial
from typing import Any

from workbench.evaluation.result import Clustering
from workbench.plugins import Scheme
from workbench.project.cluster_runs import ClusterRun, run_clusterer
from workbench.project.document import State
from workbench.project.runs import Run

from ..plots.views import widget_for
from ..widgets.run_frame import RunFrame
from ..widgets.summary import Summary
from ..widgets.tabs import SubTabs
from ..widgets.text import translator
from ..widgets.text_page import TextPage
from ..workspace import Workspace
from .ignored import IgnoredAttributes
from .plot import ClusterPlot

tr = translator("ClusterTab")


class ClusterTab(RunFrame):
    def __init__(self, workspace: Workspace) -> None:
        self.ignored = IgnoredAttributes(workspace)
        invitation = tr(
            "Choose how many clusters to look for, and press Start. Instances that are alike end up together."
        )
        super().__init__(workspace, "clusterer", "SimpleKMeans", self.ignored, invitation)

    def job(self, state: State, scheme: Scheme) -> tuple[Callable[..., Run], *tuple[Any, ...]]:
        return run_clusterer, state, scheme, self.ignored.names()

    def page_for(self, run: Run) -> SubTabs:
        assert isinstance(run, ClusterRun) and isinstance(run.result, Clustering)
        page, link = SubTabs(), self.workspace.link(run.origin_key)
        plot = partial(ClusterPlot, run.result, run.telling_pair, link)
        page.add(tr("Summary"), lambda: Summary(run, plot()))
        page.add(tr("Plot"), plot)
        for view in run.result.views:
            page.add(view.title, partial(widget_for, view, link, self.workspace.pool))
        page.add(tr("Text report"), lambda: TextPage(run.report, tr("Text report")))
        return page
