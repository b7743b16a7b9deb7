"""Agglomerative clustering: the two nearest groups are joined, again and again."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from workbench.algorithms.numerics import for_kernel, label_counts
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Choice,
    Clusterer,
    Dataset,
    FittedClusterer,
    Integer,
    Progress,
    WorkbenchError,
)
from workbench.plugins.hierarchy import Hierarchy
from workbench.plugins.text_tables import aligned
from workbench.wording import rounded

from ..scale import WEKA_DISTANCE, RangeScale

MOST_INSTANCES = 25_000
_JOINS_LISTED = 15


class JoinedGroups(FittedClusterer, stored_as="HierarchicalClusterer"):
    """`instances` are the scaled training rows. A new row goes where the nearest of them is."""

    scale: RangeScale
    instances: Array
    tree: Hierarchy
    count: int
    link: str

    def check(self) -> None:
        columns, size = len(self.schema), self.tree.size
        if not (
            self.instances.shape == (size, columns) and self.scale.fits(columns) and 0 < self.count <= size
        ):
            raise ValueError("the tree does not fit the instances")

    @property
    def cluster_count(self) -> int:
        return self.count

    def hierarchy(self) -> Hierarchy:
        return self.tree

    def predict(self, data: Dataset) -> Array:
        from ._distances import nearest

        points = self.scale.scaled(data.matrix())
        places = _twins(self.instances, points)
        if len(unseen := np.flatnonzero(places < 0)):
            is_numeric = label_counts(self.schema, self.schema.inputs) < 0
            places[unseen] = nearest(for_kernel(points[unseen]), for_kernel(self.instances.T), is_numeric)
        return self.tree.cut(self.count)[places]

    def keeps_rows(self) -> bool:
        return True

    def describe(self) -> str:
        joins = [
            [str(left), rounded(height, 5), "<-- first above the cut" if left == self.count - 1 else ""]
            for left, height in enumerate(self.tree.heights[::-1][:_JOINS_LISTED], 1)
        ]
        return "\n".join([
            "HierarchicalClusterer", "=====================", "",
            f"Link type: {self.link.upper()}", f"Number of clusters: {self.count}", "",
            "The last joins:", aligned([["Clusters left", "Distance"]], joins),
        ])  # fmt: skip


class HierarchicalClusterer(Clusterer):
    name = "weka.clusterers.HierarchicalClusterer"
    group = "Trees of clusters"
    summary = tr(
        "Joins the two nearest groups again and again, which makes a tree that you can cut at any height."
    )
    paper = "Müllner (2011). Modern hierarchical, agglomerative clustering algorithms."
    capabilities = Capabilities(weights=False)
    compiled = True
    count_option = "clusters"
    weka_defaults = {"-A": WEKA_DISTANCE}
    weka_ignored = {"-P": False, "-B": False}

    clusters = Integer(
        "-N", 2, tr("Clusters"), tr("How many groups the tree is cut into."), low=1, high=10_000
    )
    link = Choice(
        "-L",
        "single",
        tr("Link"),
        tr(
            "How far apart two groups are. Single takes their nearest members, which follows chains and "
            "often splits off only outliers. Complete takes the farthest, average all pairs, and centroid "
            "the centres. Ward keeps groups tight and of like size."
        ),
        {link: link.upper() for link in ("single", "complete", "average", "centroid", "ward")},
    )

    def memory_needed(self, data: Dataset) -> float:
        # A distance for each pair, and scipy's copy of them. Past the limit, `fit` refuses.
        return super().memory_needed(data) + 8.0 * min(len(data), MOST_INSTANCES) ** 2

    def fit(self, data: Dataset, progress: Progress) -> JoinedGroups:
        from scipy.cluster.hierarchy import linkage

        from ._distances import pairwise

        if len(data) > MOST_INSTANCES:
            raise WorkbenchError(
                tr(
                    "{title} compares every pair of instances, so it takes at most {limit:,}, and "
                    "the data has {count:,}.",
                    title=self.title(),
                    limit=MOST_INSTANCES,
                    count=len(data),
                ),
                tr("Draw a sample with the filter Resample, or use SimpleKMeans."),
            )
        scale = RangeScale.of(data.with_weights(np.ones(len(data))))
        instances = scale.scaled(data.matrix())
        is_numeric = label_counts(data.schema, data.schema.inputs) < 0
        progress(0.05, tr("Measuring distances"))
        distances = pairwise(for_kernel(instances.T), is_numeric, _twins(instances, instances))
        progress(0.5, tr("Joining groups"))
        joins = linkage(distances, self.link) if len(distances) else np.zeros((0, 4))
        # With the centroid link, a later join can be nearer than an earlier one.
        tree = Hierarchy(joins[:, :2].astype(np.int64), np.maximum.accumulate(joins[:, 2]))
        count = min(self.clusters, tree.count_at(0))
        return JoinedGroups(data.schema, scale, instances, tree, count, self.link)

    def fit_each(self, data: Dataset, counts: Sequence[int], progress: Progress) -> Iterator[JoinedGroups]:
        fitted = self.fit(data, progress)
        return (replace(fitted, count=min(count, fitted.tree.count_at(0))) for count in counts)


def _twins(known: Array, rows: Array) -> Array:
    """Where in `known` each row has its like, missing values and all, or -1."""

    def keys(values: Array) -> Iterator[bytes]:
        return (row.tobytes() for row in np.where(np.isnan(values), np.inf, values + 0.0))

    places = {key: place for place, key in enumerate(keys(known))}
    return np.array([places.get(key, -1) for key in keys(rows)], dtype=np.int64)
