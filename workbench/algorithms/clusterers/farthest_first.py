"""Centres that lie as far apart as they can."""

import numpy as np

from workbench.language import tr
from workbench.plugins import Capabilities, Clusterer, Dataset, Integer, Progress, View

from .centres import NearestCentre, Points
from .scale import RangeScale


class FarCentres(NearestCentre, stored_as="FarthestFirst"):
    def keeps_rows(self) -> bool:
        """Its centres are instances."""
        return True

    def describe(self) -> str:
        lines = ["FarthestFirst", "==============", "", "Cluster centroids:", ""]
        for number, centre in enumerate(self.centroids):
            lines += [f"Cluster {number}", "\t " + " ".join(self.texts(centre, 6))]
        return "\n".join(lines)

    def views(self, data: Dataset) -> list[View]:
        caption = tr(
            "Each centre is one of the instances, picked for being extreme. It is not a typical member."
        )
        return [self.centroid_view(data, tr("Centres"), caption)]


class FarthestFirst(Clusterer):
    name = "weka.clusterers.FarthestFirst"
    group = "Centres"
    summary = tr(
        "Picks k instances that lie far apart, and gives each instance to the nearest. Quick, but outliers sway it."
    )
    paper = "Hochbaum and Shmoys (1985). A best possible heuristic for the k-center problem."
    capabilities = Capabilities(weights=False)
    compiled = True
    count_option = "clusters"

    clusters = Integer(
        "-N",
        2,
        tr("Clusters (k)"),
        tr("How many groups to look for."),
        low=1,
        high=10_000,
        weka="numClusters",
    )
    seed = Integer("-S", 1, tr("Seed"), tr("Picks the first centre."), weka="seed")

    def fit(self, data: Dataset, progress: Progress) -> FarCentres:
        data = data.with_weights(np.ones(len(data)))
        points = Points.of(data, RangeScale.of(data))
        centres = points.spread_starts(self.clusters, self.seed, farthest=True)
        sizes = np.bincount(points.nearest(centres)[0], points.weights, len(centres))
        return FarCentres(data.schema, points.scale, centres, sizes)
