"""The window's plots of a result that are not plain views."""

from collections.abc import Callable, Iterator
from functools import partial, singledispatch
from typing import Any

from PySide6.QtWidgets import QWidget

from workbench.analyses.associate.result import Association
from workbench.analyses.classify.result import Classification
from workbench.analyses.cluster.analysis import ClusterAnalysis
from workbench.analyses.compare.analysis import CompareAnalysis
from workbench.analyses.compare.tables import box_plots
from workbench.analyses.contract import Analysis
from workbench.analyses.sequences.analysis import DecodingAnalysis
from workbench.analyses.sequences.decoding import Decoded

from ..associate.plot import RulePlot
from ..classify.confusion import FEW_CLASSES, ConfusionPlot
from ..classify.errors import against_actual, residuals
from ..cluster.classes import ClassesPlot
from ..cluster.dendrogram import DendrogramPlot
from ..cluster.plot import ClusterPlot
from ..cluster.silhouettes import SilhouettePlot
from ..compare.boxes import FoldBoxes
from ..selection import Link
from ..sequences.diagram import state_diagram
from ..sequences.tracks import TracksPlot
from ..widgets.text import translator

_MOST_BOX_PLOTS = 12
tr = translator("report")
Plots = Iterator[tuple[str, Callable[[], QWidget]]]
"""Titles, each with what builds a widget that is or holds a `PlotFrame`."""


@singledispatch
def own_plots(item: Any, link: Link) -> Plots:
    yield from ()


@own_plots.register
def _of_run(run: Analysis, link: Link) -> Plots:
    result = run.result
    if isinstance(result, Association) and result.found.rules:
        yield tr("Support against confidence"), partial(RulePlot, result.found.rules, link)
    elif isinstance(result, Classification) and (labels := result.predictions.target.labels):
        caption = tr("Right answers lie on the diagonal.")
        if len(labels) > FEW_CLASSES * 4:
            caption += " " + tr("With {:,} classes the counts are too small to print.").format(len(labels))
        yield (
            tr("Confusion matrix"),
            partial(ConfusionPlot, result.metrics.confusion, labels, caption=caption),
        )
    elif isinstance(result, Classification):
        yield tr("Predicted against actual"), partial(against_actual, result, link)
        yield tr("Residuals"), partial(residuals, result, link)


@own_plots.register
def _of_clusters(run: ClusterAnalysis, link: Link) -> Plots:
    result = run.result
    yield tr("The clusters"), partial(ClusterPlot, run, link)
    if result.class_match is not None:
        yield tr("Classes to clusters"), partial(ClassesPlot, result, result.class_match, link)
    if (tree := result.learner.hierarchy()) is not None and tree.count_at(0) > 1:
        yield tr("Dendrogram"), partial(DendrogramPlot, result, tree, link, lambda _: None)
    if result.assigned.silhouette == result.assigned.silhouette:
        yield tr("Silhouettes"), partial(SilhouettePlot, result, link)


@own_plots.register
def _of_sequences(run: DecodingAnalysis, link: Link) -> Plots:
    if isinstance(result := run.result, Decoded):
        if count := len(result.sequences):
            title = (
                tr("Along the first of {:,} sequences").format(count)
                if count > 1
                else tr("Along the sequence")
            )
            yield title, partial(TracksPlot, result, link)
        yield tr("State diagram"), partial(state_diagram, result.model.tables)


@own_plots.register
def _of_experiment(shared: CompareAnalysis, link: Link) -> Plots:
    for row in range(min(len(shared.result.experiment.subjects), _MOST_BOX_PLOTS)):
        if (view := box_plots(shared.result, row)).spreads:
            yield view.title, partial(FoldBoxes, view)
