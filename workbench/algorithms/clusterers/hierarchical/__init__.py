"""Agglomerative clustering: the two nearest groups are joined, again and again."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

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
    Schema,
    Switch,
    WorkbenchError,
)
from workbench.plugins.hierarchy import Hierarchy
from workbench.plugins.text_tables import aligned
from workbench.wording import rounded

from ..distance import MANHATTAN, DistanceChoice
from ..scale import RangeScale
from . import links

MOST_INSTANCES = 25_000
MOST_FOR_SLOW_LINKS = 5_000
_JOINS_LISTED = 15


class JoinedGroups(FittedClusterer, stored_as="HierarchicalClusterer"):
    """`instances` are the scaled training rows. A new row goes where the nearest of them is.

    With `by_nearest`, so does a training row, and one with gaps may be nearer to another than to itself.
    """

    scale: RangeScale
    instances: Array
    tree: Hierarchy
    count: int
    link: str
    power: int = 2
    by_nearest: bool = False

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
        if self.by_nearest:
            places[np.isnan(points).any(axis=1)] = -1
        if len(unseen := np.flatnonzero(places < 0)):
            is_numeric = label_counts(self.schema, self.schema.inputs) < 0
            places[unseen] = nearest(
                for_kernel(points[unseen]), for_kernel(self.instances.T), is_numeric, self.power
            )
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
    weka_ignored = {"-P": False, "-B": False}

    clusters = Integer(
        "-N",
        2,
        tr("Clusters"),
        tr("How many groups the tree is cut into."),
        low=1,
        high=10_000,
        weka="numClusters",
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
        {link: link.upper() for link in ("single", "complete", "average", "centroid", "ward", "mean")}
        | {"adjusted complete": "ADJCOMPLETE"},
        weka="linkType",
    )
    distance = DistanceChoice()
    weka_way = Switch(
        "-weka-way", False, tr("Join as in Weka"),
        tr("Ward's link does not square distances, and an instance with gaps may leave its own group."),
        advanced=True,
    )  # fmt: skip

    def as_in_weka(self, schema: Schema) -> Mapping[str, Any]:
        return {"weka_way": True}

    @property
    def _is_slow(self) -> bool:
        return self.link in ("mean", "adjusted complete") or (self.link == "ward" and self.weka_way)

    @property
    def _limit(self) -> int:
        return MOST_FOR_SLOW_LINKS if self._is_slow else MOST_INSTANCES

    def memory_needed(self, data: Dataset) -> float:
        # A distance for each pair, and copies of them. Past the limit, `fit` refuses.
        each = 0.0 if self.link == "single" else 20.0 if self._is_slow else 8.0
        return super().memory_needed(data) + each * min(len(data), self._limit) ** 2

    def fit(self, data: Dataset, progress: Progress) -> JoinedGroups:
        if len(data) > self._limit:
            raise WorkbenchError(
                tr(
                    "{title} compares every pair of instances, so it takes at most {limit:,}, and "
                    "the data has {count:,}.",
                    title=self.title(),
                    limit=self._limit,
                    count=len(data),
                ),
                tr("Draw a sample with the filter Resample, or use SimpleKMeans."),
            )
        scale = RangeScale.of(data.with_weights(np.ones(len(data))))
        instances = scale.scaled(data.matrix())
        is_numeric = label_counts(data.schema, data.schema.inputs) < 0
        power = 1 if self.distance == MANHATTAN else 2
        tree = self._tree(instances, is_numeric, power, progress)
        count = min(self.clusters, tree.count_at(0))
        return JoinedGroups(data.schema, scale, instances, tree, count, self.link, power, self.weka_way)

    def _tree(self, instances: Array, is_numeric: Array, power: int, progress: Progress) -> Hierarchy:
        from ._distances import pairwise

        twins = _twins(instances, instances)
        if self.link == "single" or len(instances) == 1:
            return links.tree_of(links.spanning_joins(instances, is_numeric, twins, power, progress))
        from scipy.cluster.hierarchy import linkage
        from scipy.spatial.distance import squareform

        progress(0.05, tr("Measuring distances"))
        distances = pairwise(for_kernel(instances.T), is_numeric, twins, power)
        progress(0.5, tr("Joining groups"))
        if not self._is_slow:
            joins = linkage(distances, self.link)
            # With the centroid link, a later join can be nearer than an earlier one.
            return Hierarchy(joins[:, :2].astype(np.int64), np.maximum.accumulate(joins[:, 2]))
        square = squareform(distances)
        if self.link == "ward":
            rejoin = links.weka_ward_link(square, instances, is_numeric, power)
        else:
            rejoin = (links.mean_link if self.link == "mean" else links.adjusted_link)(square)
        return links.tree_of(links.greedy_joins(square, rejoin, progress.between(0.5, 1)))

    def fit_each(self, data: Dataset, counts: Sequence[int], progress: Progress) -> Iterator[JoinedGroups]:
        fitted = self.fit(data, progress)
        return (replace(fitted, count=min(count, fitted.tree.count_at(0))) for count in counts)


def _twins(known: Array, rows: Array) -> Array:
    """Where in `known` each row has its like, missing values and all, or -1."""

    def keys(values: Array) -> Iterator[bytes]:
        return (row.tobytes() for row in np.where(np.isnan(values), np.inf, values + 0.0))

    places = {key: place for place, key in enumerate(keys(known))}
    return np.array([places.get(key, -1) for key in keys(rows)], dtype=np.int64)
