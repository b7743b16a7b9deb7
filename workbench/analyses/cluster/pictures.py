"""A clustering as tables and plots."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from workbench.analyses.originals import original_views
from workbench.data import Dataset
from workbench.data.pixels import pixels_of
from workbench.language import tr
from workbench.plugins import View
from workbench.views.clusters import ClusterMapView, DendrogramView, SilhouetteView
from workbench.views.nested import LazyView, one_tab
from workbench.views.thumbnails import thumbnails_of

from .cluster_map import ClusterMap, outlines
from .examples import typical_members
from .result import Clustering
from .tables import held_out_table, match_map


def pictures_of(
    result: Clustering, plotted: ClusterMap, traits: Sequence[View], opened: Dataset | None = None
) -> Iterator[View]:
    """`opened` is the data before any step."""
    yield LazyView(tr("Plot"), "plot", partial(map_view, result, plotted), leads=True)
    yield from original_views(result.texts, partial(typical_members, result))
    if opened is not None and pixels_of(opened.schema):
        yield LazyView(tr("Pictures"), "pictures", partial(_thumbnails, result, opened))
    if (tree := result.learner.hierarchy()) is not None and tree.count_at(0) > 1:
        caption = tr(
            "Groups that join low down are alike, and a long upright line is a natural place to cut."
        )
        parts = tree.pairs, tree.heights, result.data.row_ids, result.cluster_count
        title = tr("Dendrogram")
        yield LazyView(title, "dendrogram", partial(DendrogramView, title, *parts, caption=caption))
    yield from one_tab(tr("Model"), "model", result.views)
    titles = tr("What sets each cluster apart"), tr("The clusters beside all the data")
    retitled = [
        LazyView(view.title, name, partial(replace, view, title=title))
        for view, name, title in zip(traits, ("table", tr("heat map")), titles, strict=False)
    ]
    yield from one_tab(tr("Traits"), "traits", retitled)
    if not math.isnan(result.assigned.silhouette):
        yield LazyView(tr("Silhouettes"), "silhouettes", partial(_silhouettes, result))
    if (match := result.class_match) is not None:
        yield LazyView(tr("Classes"), "classes", partial(match_map, result, match), leads=True)
    if (held_out := result.held_out) is not None:
        yield LazyView(tr("Test"), "test", partial(held_out_table, held_out, result.test.draws_folds))


def map_view(result: Clustering, plotted: ClusterMap) -> ClusterMapView:
    names = [tr("Cluster {number} ({size:,})", number=n, size=size) for n, size in enumerate(result.sizes)]
    caption = tr("Clusters that overlap here may differ on other attributes.")
    if plotted.components:
        caption += " " + tr("A principal component blends them all, and keeps that % of the spread.")
    outline = partial(outlines, plotted.data, result.assignments, result.learner)
    return ClusterMapView(
        tr("The clusters"), plotted.data, plotted.pair, result.assignments, names, outline, caption=caption
    )


def _thumbnails(result: Clustering, opened: Dataset) -> View:
    names = [tr("Cluster {number}", number=number) for number in range(result.cluster_count)]
    caption = tr("The pictures of each cluster, in random order. Choose a cluster to see all of them.")
    return thumbnails_of(tr("Pictures"), opened, result.data.row_ids, result.assignments, names, caption)


def _silhouettes(result: Clustering) -> SilhouetteView:
    assigned = result.assigned
    caption = tr(
        "A bar for each instance. Near 1 it sits well inside its cluster, near 0 on a border, and below 0 it is "
        "nearer to another cluster."
    )
    if (shown := len(assigned.sampled)) < len(result.data):
        caption += " " + tr("A random {shown:,} of {count:,} are shown.", shown=shown, count=len(result.data))
    known = ~np.isnan(assigned.silhouettes)
    rows, values = assigned.sampled[known], assigned.silhouettes[known]
    order = np.lexsort((-values, assigned.clusters[rows]))
    bars = values[order], assigned.clusters[rows[order]], result.data.row_ids[rows[order]]
    return SilhouetteView(tr("Silhouettes"), *bars, assigned.silhouette, caption=caption)
