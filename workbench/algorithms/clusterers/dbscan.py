"""Clusters as crowded regions of any shape, with the rest left out as noise."""

from typing import Any

import numpy as np

from workbench.data import Array
from workbench.data.sampling import some_rows
from workbench.evaluation.distances import distance_encoder
from workbench.language import tr, trn
from workbench.plugins import (
    Capabilities,
    Clusterer,
    CurvesView,
    Dataset,
    Encoder,
    FittedClusterer,
    Integer,
    Number,
    Progress,
    Series,
    View,
    WorkbenchError,
)
from workbench.plugins.encoding import encoded_width
from workbench.wording import exact, readable

from .scale import WEKA_DISTANCE

MOST_PAIRS = 250_000_000
"""scikit-learn lists every instance's neighbours at once, at 8 bytes each."""
_PROBES = 500
_SLACK = 1 + 1e-7
"""Labels put many instances at exactly the radius, where rounding must not decide."""


class CrowdedRegions(FittedClusterer, stored_as="DBSCAN"):
    """`cores` are the encoded instances with enough neighbours. A row joins the nearest within the radius."""

    encoder: Encoder
    cores: Array
    core_clusters: Array
    radius: float
    min_points: int

    def check(self) -> None:
        if self.cores.shape != (len(self.core_clusters), len(self.encoder.scales)):
            raise ValueError("the core instances do not fit the attributes")
        if self.cluster_count > len(self.cores):
            raise ValueError("more clusters than core instances")

    @property
    def cluster_count(self) -> int:
        return int(self.core_clusters.max(initial=-1)) + 1

    def predict(self, data: Dataset) -> Array:
        if not (len(data) and len(self.cores)):
            return np.full(len(data), -1)
        distances, places = _index_of(self.cores).kneighbors(self.encoder.encode(data), 1)
        return np.where(distances[:, 0] <= self.radius * _SLACK, self.core_clusters[places[:, 0]], -1)

    def keeps_rows(self) -> bool:
        return True

    def describe(self) -> str:
        return "\n".join([
            "DBSCAN clustering results", "=========================", "",
            f"Number of attributes: {len(self.schema)}",
            f"Epsilon: {exact(self.radius)}; minPoints: {self.min_points}",
            f"Number of core instances: {len(self.cores)}",
            f"Number of generated clusters: {self.cluster_count}",
        ])  # fmt: skip

    def views(self, data: Dataset) -> list[View]:
        reach = _reaches(self.encoder.encode(data), self.min_points)
        shares = 100 * np.arange(1, len(reach) + 1) / len(reach)
        series = [
            Series(
                trn("radius that holds {n} instance", "radius that holds {n} instances", self.min_points),
                shares,
                reach,
            ),
            Series(
                tr("radius used ({radius})", radius=exact(self.radius)),
                shares[[0, -1]],
                np.full(2, self.radius),
                -1,
                True,
            ),
        ]
        caption = tr(
            "Instances under the dashed line are crowded enough to hold a cluster together. "
            "A good radius is often where the curve bends sharply upwards."
        )
        axes = (tr("Instances, from the most crowded to the loneliest (%)"), tr("Radius"))
        return [CurvesView(tr("Choosing the radius"), *axes, series, caption=caption)]


class DBSCAN(Clusterer):
    name = "weka.clusterers.DBSCAN"
    group = "Density"
    summary = tr(
        "Finds crowded regions of any shape, decides their number itself, and leaves lonely instances out."
    )
    paper = "Ester, Kriegel, Sander and Xu (1996). A density-based algorithm for discovering clusters."
    capabilities = Capabilities(weights=False)
    weka_defaults = {"-A": WEKA_DISTANCE}

    radius = Number(
        "-E",
        0.9,
        tr("Radius (epsilon)"),
        tr(
            "Instances this near are neighbours, with each attribute scaled from 0 to 1. "
            "A smaller radius gives more clusters and more noise."
        ),
        above=0,
        weka="epsilon",
    )
    min_points = Integer(
        "-M",
        6,
        tr("Fewest neighbours"),
        tr("How many instances within the radius make a crowd, itself included."),
        low=1,
        weka="minPoints",
    )

    def memory_needed(self, data: Dataset) -> float:
        return 24.0 * len(data) * encoded_width(data.schema) + 8.0 * min(len(data) ** 2, MOST_PAIRS)

    def fit(self, data: Dataset, progress: Progress) -> CrowdedRegions:
        from sklearn.cluster import dbscan

        encoder = distance_encoder(data)
        if not len(encoder.scales):
            raise WorkbenchError(tr("No attribute has values to cluster on."))
        points = encoder.encode(data)
        if len(points) ** 2 > MOST_PAIRS:
            self._check_crowding(points)
        progress(0.1, tr("Finding neighbours"))
        cores, clusters = dbscan(points, self.radius * _SLACK, min_samples=self.min_points)
        return CrowdedRegions(
            data.schema, encoder, points[cores], clusters[cores], self.radius, self.min_points
        )

    def _check_crowding(self, points: Array) -> None:
        probes = points[some_rows(len(points), 50)]
        found = _index_of(points).radius_neighbors(probes, self.radius, return_distance=False)
        neighbours = np.mean([len(each) for each in found])
        if neighbours * len(points) > MOST_PAIRS:
            modest = float(np.quantile(_reaches(points, self.min_points), 0.9))
            raise WorkbenchError(
                tr(
                    "Within a radius of {radius}, each instance has about {neighbours:,.0f} neighbours, "
                    "which is past the limit of {limit:,} in all.",
                    radius=exact(self.radius),
                    neighbours=neighbours,
                    limit=MOST_PAIRS,
                ),
                tr("Try a smaller radius, such as {radius}.", radius=readable(float(f"{modest:.2g}")))
                if 0 < modest < self.radius
                else tr("Draw a sample with the filter Resample."),
            )


def _index_of(points: Array) -> Any:
    from sklearn.neighbors import NearestNeighbors

    return NearestNeighbors().fit(points)


def _reaches(points: Array, count: int) -> Array:
    """For some of the points, the radius that takes in `count` of them, from the smallest up."""
    probes = points[some_rows(len(points), min(_PROBES, 1 + 5_000_000 // count))]
    return np.sort(_index_of(points).kneighbors(probes, min(count, len(points)))[0][:, -1])
