"""The rows that stand for each cluster."""

import numpy as np

from workbench.analyses.originals import MOST_ROWS, Examples
from workbench.language import tr
from workbench.views.kinds import Cell

from .result import Clustering

_FIRST_OF_EACH = 3


def typical_members(result: Clustering) -> Examples:
    """A few of every cluster come first, so that one screen or one page of a report shows them all."""
    clusters, fit = result.assignments, np.full(len(result.data), -np.inf)
    fit[result.assigned.sampled] = np.nan_to_num(result.assigned.silhouettes, nan=-1)
    order = np.lexsort((-fit, clusters))
    rank = np.arange(len(order)) - np.searchsorted(clusters[order], clusters[order])
    kept = np.sort(np.argsort(rank, kind="stable")[:MOST_ROWS])
    shown = order[kept[np.argsort(rank[kept] >= _FIRST_OF_EACH, kind="stable")]]
    names: list[Cell] = [
        tr("Cluster {number}", number=n) if n >= 0 else tr("none") for n in clusters[shown].tolist()
    ]
    caption = tr("The three most typical of each cluster, by silhouette, and then the others.")
    if len(shown) < len(order):
        caption += " " + tr("The first {most:,} of {count:,} are shown.", most=len(shown), count=len(order))
    return Examples(
        tr("What is in each cluster"), caption, shown, result.data.row_ids[shown], {tr("Cluster"): names}
    )
