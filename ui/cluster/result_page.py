"""The sub-tabs of a clusterer's result."""

from collections.abc import Callable
from functools import partial

from workbench.analyses.cluster.analysis import ClusterAnalysis
from workbench.analyses.cluster.pictures import map_view
from workbench.analyses.cluster.tables import match_map
from workbench.language import tr
from workbench.project.runs import Run

from ..classify.using.page import use_page
from ..plots.dendrogram import DendrogramPlot
from ..results.page import ResultPage
from ..widgets.layout import button
from ..workspace import Workspace
from .counts import CountSearch, CountsPage

_FEW_CLASSES = 8


class ClusteringPage(ResultPage):
    """`use_count` runs it again for a number of clusters, and `add_column` puts the clusters in the data."""

    def __init__(
        self,
        run: Run,
        workspace: Workspace,
        search: CountSearch,
        use_count: Callable[[int], None],
        add_column: Callable[[], None],
    ) -> None:
        super().__init__(run, workspace)
        assert isinstance(run.analysis, ClusterAnalysis)
        result, analysis, match = run.result, run.analysis, run.result.class_match
        if match and len(match.counts) <= _FEW_CLASSES:
            self.add_summary(lambda: self.widget_of(match_map(result, match)))
        else:
            self.add_summary(lambda: self.widget_of(map_view(result, analysis.map)))
        self.add_pictures(
            builders={"dendrogram": partial(DendrogramPlot, link=self.link, use_count=use_count)}
        )
        if result.scheme.build().count_option:
            self.add(tr("How many?"), partial(CountsPage, result, search, use_count), "how many?")
        self.add(tr("Use"), partial(use_page, run, workspace), "use")
        self.add_text_report()
        hint = tr("Add each instance's cluster to the data, as the step AddCluster in the recipe")
        self.add_button = button(tr("Add as column"), add_column, hint)
        self.add_button.setEnabled(result.cluster_count > 0)
        self.setCornerWidget(self.add_button)
