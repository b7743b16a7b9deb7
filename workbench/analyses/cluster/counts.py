"""How good the clusters are for each number of them."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array
from workbench.data.sampling import some_rows
from workbench.errors import WorkbenchError
from workbench.evaluation.distances import Distances, distance_encoder
from workbench.language import tr
from workbench.plugins import Clusterer
from workbench.plugins.progress import SILENT, Progress

from .assessment import Assigned
from .result import Clustering

MOST_COUNT = 100
MOST_ROWS = 10_000


@dataclass(frozen=True, eq=False)
class CountScores:
    """`scores` has the silhouette and the clusterer's own figures, for each of `counts`, on `rows` instances."""

    counts: Array
    scores: dict[str, Array]
    rows: int


def score_counts(result: Clustering, most: int = 10, progress: Progress = SILENT) -> CountScores:
    """Run the result's clusterer again for 1 to `most` clusters, on a sample where the data is large."""
    plugin: Clusterer = result.scheme.build()
    if not plugin.count_option:
        raise WorkbenchError(tr("{title} decides the number of clusters itself.", title=plugin.title()))
    if not 2 <= most <= MOST_COUNT:
        raise WorkbenchError(
            tr(
                "The most clusters to try must be from 2 to {most_count}, not {most:,}.",
                most_count=MOST_COUNT,
                most=most,
            )
        )
    weighty = np.flatnonzero(result.data.weights > 0)
    rows = result.clustered.take(weighty[some_rows(len(weighty), MOST_ROWS)])
    distances, counts = Distances(rows, distance_encoder(rows)), range(1, min(most, len(rows)) + 1)
    found: dict[int, dict[str, float]] = {}
    for done, fitted in enumerate(plugin.fit_each(rows, counts, SILENT), 1):
        progress(done / len(counts), tr("{done} of {count} tried", done=done, count=len(counts)))
        silhouette = Assigned.of(fitted, rows, distances).silhouette
        found.setdefault(fitted.cluster_count, {"silhouette": silhouette, **fitted.figures()})
    reached = sorted(found)
    names = [name for name in found[reached[0]] if name != "iterations"]
    scores = {name: np.array([found[count].get(name, np.nan) for count in reached]) for name in names}
    return CountScores(np.array(reached), scores, len(rows))
