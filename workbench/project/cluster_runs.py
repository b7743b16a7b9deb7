"""Jobs of the Cluster tab."""

from dataclasses import dataclass, replace

from workbench.analyses.classify.text import text_report
from workbench.analyses.cluster.assessment import ClusterTest
from workbench.analyses.cluster.cluster_map import ClusterMap, cluster_map
from workbench.analyses.cluster.reading import read_clustering
from workbench.analyses.cluster.result import Clustering
from workbench.analyses.cluster.runner import cluster
from workbench.analyses.cluster.traits import Profile
from workbench.errors import WorkbenchError
from workbench.models.recipe import Prepared
from workbench.plugins import Progress, Scheme, View
from workbench.plugins.ranges import by_name

from .document import State
from .editing import add_step
from .runs import Run


@dataclass(frozen=True, eq=False, kw_only=True)
class ClusterRun(Run):
    """`traits` are the views of what sets each cluster apart."""

    result: Clustering
    map: ClusterMap
    traits: tuple[View, ...]


def run_clusterer(
    state: State, scheme: Scheme, ignore: tuple[str, ...], test: ClusterTest, progress: Progress
) -> ClusterRun:
    result = cluster(state.prepared, scheme, ignore, test, progress)
    return replace(
        described_clustering(result, state.prepared, state.origin.title, state.origin.key),
        origin=state.origin,
    )


def run_with_count(run: ClusterRun, count: int, progress: Progress) -> ClusterRun:
    """The same run on the data as it was then, but for this number of clusters."""
    result, prepared = run.result, run.prepared or Prepared.of(run.result.data)
    scheme = result.scheme.with_options(**{result.scheme.build().count_option: count})
    again = cluster(prepared, scheme, result.ignored, result.test, progress)
    return replace(described_clustering(again, prepared, run.data_title, run.origin_key), origin=run.origin)


def add_cluster_column(state: State, result: Clustering, progress: Progress) -> State:
    """Add the AddCluster step that gives exactly this result's clusters."""
    data, used = state.data, result.learner.schema
    shared = [index for index, name in enumerate(data.schema.names) if name in used]
    if not data.select(shared).equals(result.clustered):
        raise WorkbenchError(
            "The data has changed since these clusters were found.",
            "Press Start to cluster it as it is now, and add that result.",
        )
    ignored = by_name(name for name in data.schema.names if name not in used)
    # Everything left out is named, so that choosing another class later leaves the clusters as they are.
    step = Scheme.of("AddCluster", clusterer=result.scheme, ignored=ignored, include_class=True)
    return add_step(state, step, progress)


def described_clustering(result: Clustering, prepared: Prepared, title: str, key: str) -> ClusterRun:
    profile = Profile(result)
    traits = (profile.table(), profile.heat_map()) if profile.traits else ()
    reading, pictured = read_clustering(result, profile), cluster_map(result, profile)
    return ClusterRun(
        result=result,
        reading=reading,
        report=text_report(result),
        data_title=title,
        origin_key=key,
        tested_key=key,
        prepared=prepared,
        map=pictured,
        traits=traits,
    )
