"""k-means that splits clusters for as long as the data bears that out."""

import math
from dataclasses import replace

import numpy as np

from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Clusterer,
    Dataset,
    Integer,
    Kind,
    Number,
    Objection,
    Progress,
    Schema,
)
from workbench.plugins.progress import SILENT

from .centres import Points, Settled
from .kmeans import Centroids
from .scale import WEKA_DISTANCE, RangeScale


class SplitCentroids(Centroids, stored_as="XMeans"):
    bic: float = math.nan

    def describe(self) -> str:
        heading = ["XMeans", "======", "", f"Cluster centers: {self.cluster_count} centers"]
        return "\n".join([*heading, f"BIC-Value: {self.bic:.6f}", "", self.centroid_table()])


class XMeans(Clusterer):
    name = "weka.clusterers.XMeans"
    group = "Centres"
    summary = tr("k-means that chooses k itself, by splitting each cluster that is better described as two.")
    paper = "Pelleg and Moore (2000). X-means: extending k-means with efficient estimation of the number of clusters."
    capabilities = Capabilities(attributes=[Kind.NUMERIC, Kind.DATE])
    compiled = True
    weka_defaults = {"-D": WEKA_DISTANCE, "-B": "1.0"}
    weka_ignored = {"-use-kdtree": False, "-K": True, "-U": True}

    fewest = Integer(
        "-L",
        2,
        tr("Fewest clusters"),
        tr("How many it starts with."),
        low=1,
        high=10_000,
        weka="minNumClusters",
    )
    most = Integer(
        "-H",
        4,
        tr("Most clusters"),
        tr("It splits no further than this."),
        low=1,
        high=10_000,
        weka="maxNumClusters",
    )
    passes = Integer(
        "-I",
        1,
        tr("Rounds of splitting"),
        tr("Each round can at most double the number of clusters."),
        low=1,
        weka="maxIterations",
    )
    cutoff = Number(
        "-C", 0.5, tr("Share to split anyway"),
        tr("Where no split helps at once, try this share of the clusters. The best result is kept."),
        low=0, high=1, advanced=True, weka="cutOffFactor",
    )  # fmt: skip
    max_iterations = Integer(
        "-M",
        1000,
        tr("Most iterations"),
        tr("For k-means on all clusters."),
        low=1,
        advanced=True,
        weka="maxKMeans",
    )
    split_iterations = Integer(
        "-J",
        1000,
        tr("Most iterations in a split"),
        tr("For k-means within one cluster."),
        low=1,
        advanced=True,
        weka="maxKMeansForChildren",
    )
    seed = Integer(
        "-S",
        10,
        tr("Seed"),
        tr("Picks the starting centres. Another seed may find other clusters."),
        weka="seed",
    )

    def objection(self, schema: Schema) -> Objection | None:
        if self.fewest > self.most:
            return Objection(
                tr("The fewest clusters (-L) are more than the most (-H)."), tr("Lower the first.")
            )
        return super().objection(schema)

    def fit(self, data: Dataset, progress: Progress) -> SplitCentroids:
        data = data.without_weightless()
        points, random = Points.of(data, RangeScale.of(data)), JavaRandom(self.seed)
        starts = points.random_starts(self.fewest, self.seed)
        best = run = points.settle(starts, self.max_iterations, progress.between(0, 0.2))
        for done in range(self.passes):
            part = progress.between(1 - 0.8 ** (done + 1), 1 - 0.8 ** (done + 2))
            centres = self._split(points, run, random, part)
            if len(centres) == len(run.centroids):
                break
            run = points.settle(centres, self.max_iterations, part.between(1, 1))
            best = max(best, run, key=lambda each: _bic(points, each))
        sizes = np.bincount(best.clusters, points.weights)
        found = SplitCentroids(
            data.schema, points.scale, best.centroids, sizes, starts, best.iterations, best.squared_error
        )
        return replace(found, bic=_bic(points, best))

    def _split(self, points: Points, run: Settled, random: JavaRandom, progress: Progress) -> Array:
        """The centres, with two in place of each of those that gain most by it."""
        gains, halves, errors = [], [], []
        for cluster, centre in enumerate(run.centroids):
            progress(cluster / len(run.centroids))
            rows = run.clusters == cluster
            own = Points(points.filled[rows], points.weights[rows], points.labels, points.scale)
            starts = own.spread_starts(2, random.next_seed(), farthest=False)
            halves.append(own.settle(starts, self.split_iterations, SILENT))
            whole = own.settle(centre[None], 1, SILENT)
            gains.append(_bic(own, halves[-1]) - _bic(own, whole))
            errors.append(whole.squared_error)
        ranked = np.argsort(-np.array(gains), kind="stable")[: self.most - len(gains)]
        chosen = {cluster for cluster in ranked.tolist() if gains[cluster] > 1e-9}
        # Four groups in a square gain nothing as two, so the widest clusters get a second chance.
        widest = np.argsort(-np.array(errors), kind="stable")[: len(ranked)]
        chosen = chosen or set(widest[: math.ceil(self.cutoff * len(gains))].tolist())
        return np.vstack([halves[c].centroids if c in chosen else row for c, row in enumerate(run.centroids)])


def _bic(points: Points, run: Settled) -> float:
    """Of round normal clusters with one variance. Higher is better."""
    sizes = np.bincount(run.clusters, points.weights / points.weights.mean())
    total, count, width = len(run.clusters), len(sizes), max(1, int(np.isfinite(points.scale.widths).sum()))
    if total <= count:
        return -1e300
    variance = max(run.squared_error / points.weights.mean() / (width * (total - count)), 1e-12)
    misfit = total * width * math.log(2 * math.pi * variance) + width * (total - count)
    return float(sizes @ np.log(sizes / total) - misfit / 2 - count * (width + 1) / 2 * math.log(total))
