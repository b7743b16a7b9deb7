"""k-means for numbers and labels together."""

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Choice, Clusterer, Dataset, Integer, Progress, View
from workbench.plugins.text_tables import aligned
from workbench.wording import exact

from .centres import NearestCentre, Points
from .scale import WEKA_DISTANCE, RangeScale


class Centroids(NearestCentre, stored_as="SimpleKMeans"):
    starts: Array
    iterations: int
    squared_error: float
    start_method: str = "random"

    def figures(self) -> dict[str, float]:
        return {"sse": self.squared_error, "iterations": self.iterations}

    def means(self) -> Array:
        return self.centroids

    def keeps_rows(self) -> bool:
        """It lists the instances that it started from."""
        return True

    def describe(self) -> str:
        starts = [
            f"Cluster {number}: {','.join(self.texts(start, 6))}" for number, start in enumerate(self.starts)
        ]
        columns = [self.texts(centre, 4) for centre in (self.scale.typical, *self.centroids)]
        heading = [
            ["", "", "Cluster#"],
            ["Attribute", "Full Data", *map(str, range(self.cluster_count))],
            ["", *(f"({weight:.1f})" for weight in [self.weights.sum(), *self.weights])],
        ]
        return "\n".join([
            "kMeans", "======", "",
            f"Number of iterations: {self.iterations}",
            f"Within cluster sum of squared errors: {exact(self.squared_error)}", "",
            f"Initial starting points ({self.start_method}):", "", *starts, "",
            "Missing values globally replaced with mean/mode", "",
            "Final cluster centroids:",
            aligned(heading, list(zip(self.schema.names, *columns, strict=True))),
        ])  # fmt: skip

    def views(self, data: Dataset) -> list[View]:
        caption = tr(
            "A centroid is a cluster's typical member: the mean of each number and the commonest label. "
            "Compare it with all data to see what sets the cluster apart."
        )
        return [self.centroid_view(data, tr("Centroids"), caption)]


class SimpleKMeans(Clusterer):
    name = "weka.clusterers.SimpleKMeans"
    group = "Centres"
    summary = tr("Splits the instances into k groups, each gathered round its own average.")
    paper = "Lloyd (1982). Least squares quantization in PCM."
    recommended = True
    compiled = True
    count_option = "clusters"
    weka_defaults = {"-A": WEKA_DISTANCE}
    weka_ignored = dict.fromkeys(
        ["-max-candidates", "-periodic-pruning", "-min-density", "-t1", "-t2"], True
    ) | {"-O": False, "-fast": False}

    clusters = Integer("-N", 2, tr("Clusters (k)"), tr("How many groups to look for."), low=1, high=10_000)
    start = Choice(
        "-init",
        "random",
        tr("Start"),
        tr(
            "How the first centres are picked. k-means++ spreads them out, which usually ends in tighter clusters."
        ),
        {"random": "0", "k-means++": "1", "farthest first": "3"},
    )
    max_iterations = Integer(
        "-I",
        500,
        tr("Most iterations"),
        tr("Stop after this many rounds, even if instances still change groups."),
        low=1,
        advanced=True,
    )
    seed = Integer(
        "-S",
        10,
        tr("Seed"),
        tr("Picks the starting centres. Another seed may find other clusters."),
        only_if=lambda plugin: plugin.start != "farthest first",
    )

    def fit(self, data: Dataset, progress: Progress) -> Centroids:
        data = data if data.weights.all() else data.take(data.weights > 0)
        points = Points.of(data, RangeScale.of(data))
        if self.start == "random":
            starts = points.random_starts(self.clusters, self.seed)
        elif self.start == "k-means++":
            starts = points.spread_starts(self.clusters, self.seed, farthest=False)
        else:
            # Weka's figures for this start are those of seed 1, whatever seed is given.
            starts = points.spread_starts(self.clusters, 1, farthest=True)
        run = points.settle(starts, self.max_iterations, progress)
        sizes = np.bincount(run.clusters, points.weights)
        return Centroids(
            data.schema,
            points.scale,
            run.centroids,
            sizes,
            starts,
            run.iterations,
            run.squared_error,
            self.start,
        )
