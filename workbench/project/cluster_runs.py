"""Jobs of the Cluster tab."""

from dataclasses import dataclass

from workbench.evaluation.clustering import cluster
from workbench.plugins import Progress, Scheme
from workbench.reports.clusters.pictures import telling_pair
from workbench.reports.clusters.reading import read_clustering
from workbench.reports.text import text_report

from .document import State
from .runs import Run


@dataclass(frozen=True, eq=False)
class ClusterRun(Run):
    telling_pair: tuple[int, int] = (0, 0)


def run_clusterer(state: State, scheme: Scheme, ignore: tuple[str, ...], progress: Progress) -> Run:
    result, key = cluster(state.prepared, scheme, ignore, progress), state.origin.key
    return ClusterRun(
        result,
        read_clustering(result),
        text_report(result),
        state.origin.title,
        key,
        key,
        telling_pair=telling_pair(result),
    )
