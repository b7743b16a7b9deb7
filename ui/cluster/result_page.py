"""The sub-tabs of a clusterer's result."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from workbench.analyses.cluster.analysis import ClusterAnalysis
from workbench.analyses.cluster.tables import held_out_table
from workbench.project.runs import Run

from ..classify.using.page import use_page
from ..plots.views import add_views, widget_for
from ..widgets.layout import button
from ..widgets.summary import Summary
from ..widgets.tabs import SubTabs
from ..widgets.text_page import TextPage
from ..workspace import Workspace
from .classes import ClassesPlot
from .counts import CountSearch, CountsPage
from .dendrogram import DendrogramPlot
from .plot import ClusterPlot
from .silhouettes import SilhouettePlot

_FEW_CLASSES = 8


class ClusteringPage(SubTabs):
    """`use_count` runs it again for a number of clusters, and `add_column` puts the clusters in the data."""

    def __init__(
        self,
        run: Run,
        workspace: Workspace,
        search: CountSearch,
        use_count: Callable[[int], None],
        add_column: Callable[[], None],
    ) -> None:
        super().__init__()
        assert isinstance(run.analysis, ClusterAnalysis)
        result, link, pool = run.result, workspace.link(run.origin_key), workspace.pool
        picture: Callable[[], QWidget] = partial(ClusterPlot, run.analysis, link)
        match = result.class_match
        classes = partial(ClassesPlot, result, match, link) if match else None
        summary_picture = classes if classes and match and len(match.counts) <= _FEW_CLASSES else picture
        self.add(self.tr("Summary"), lambda: Summary(run, summary_picture()), "summary")
        self.add(self.tr("Plot"), picture, "plot")
        if (tree := result.learner.hierarchy()) is not None and tree.count_at(0) > 1:
            self.add(
                self.tr("Dendrogram"), partial(DendrogramPlot, result, tree, link, use_count), "dendrogram"
            )
        add_views(self, result.views, link, pool, self.tr("Model"), "model")
        add_views(self, run.analysis.traits, link, pool, self.tr("Traits"), "traits")
        if not math.isnan(result.assigned.silhouette):
            self.add(self.tr("Silhouettes"), partial(SilhouettePlot, result, link), "silhouettes")
        if classes is not None:
            self.add(self.tr("Classes"), classes, "classes")
        if result.held_out is not None:
            table = held_out_table(result.held_out, result.test.draws_folds)
            self.add(self.tr("Test"), partial(widget_for, table, link, pool), "test")
        if result.scheme.build().count_option:
            self.add(self.tr("How many?"), partial(CountsPage, result, search, use_count), "how many?")
        self.add(self.tr("Use"), partial(use_page, run, workspace), "use")
        self.add(self.tr("Text report"), partial(TextPage, run.report, self.tr("Text report")), "text report")
        hint = self.tr("Add each instance's cluster to the data, as the step AddCluster in the recipe")
        self.add_button = button(self.tr("Add as column"), add_column, hint)
        self.add_button.setEnabled(result.cluster_count > 0)
        self.setCornerWidget(self.add_button)
