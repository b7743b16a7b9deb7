"""k-means for numbers and labels together."""

from dataclasses import replace

import numpy as np

from workbench.data import Array
from workbench.language import tr, trc
from workbench.plugins import Capabilities, Choice, Clusterer, Dataset, Integer, Progress, Switch, View
from workbench.plugins.text_tables import aligned
from workbench.wording import exact, with_digits

from .centres import NearestCentre
from .distance import MANHATTAN, DistanceChoice
from .other_points import ManhattanPoints, is_mostly_sparse, points_for


class Centroids(NearestCentre, stored_as="SimpleKMeans"):
    """By Manhattan distance, `overall` has the medians of all data, and the error is a sum of plain distances.

    `deviations` has a row for all data, and one for each cluster.
    """

    starts: Array
    iterations: int
    squared_error: float
    start_method: str = "random"
    overall: Array | None = None
    deviations: Array | None = None

    @property
    def is_manhattan(self) -> bool:
        return self.overall is not None

    @property
    def middle(self) -> Array:
        return self.scale.typical if self.overall is None else self.overall

    def predict(self, data: Dataset) -> Array:
        return points_for(data, self.scale, self.is_manhattan).nearest(self.centroids)[0]

    def figures(self) -> dict[str, float]:
        return {
            "distance_sum" if self.is_manhattan else "sse": self.squared_error,
            "iterations": self.iterations,
        }

    def means(self) -> Array | None:
        return None if self.is_manhattan else self.centroids

    def keeps_rows(self) -> bool:
        """It lists the instances that it started from."""
        return True

    def describe(self) -> str:
        starts = [
            f"Cluster {number}: {','.join(self.texts(start, 6))}" for number, start in enumerate(self.starts)
        ]
        error = (
            "Sum of within cluster distances" if self.is_manhattan else "Within cluster sum of squared errors"
        )
        return "\n".join([
            "kMeans", "======", "",
            f"Number of iterations: {self.iterations}",
            f"{error}: {exact(self.squared_error)}", "",
            f"Initial starting points ({self.start_method}):", "", *starts, "",
            "Missing values globally replaced with mean/mode", "",
            "Final cluster centroids:",
            self.centroid_table(),
        ])  # fmt: skip

    def centroid_table(self) -> str:
        """English on purpose: the text report."""
        columns = [self.texts(centre, 4) for centre in (self.middle, *self.centroids)]
        heading = [
            ["", "", "Cluster#"],
            ["Attribute", "Full Data", *map(str, range(self.cluster_count))],
            ["", *(f"({weight:.1f})" for weight in [self.weights.sum(), *self.weights])],
        ]
        rows = []
        for index, row in enumerate(zip(self.schema.names, *columns, strict=True)):
            rows.append(row)
            if self.deviations is not None and self.schema[index].is_numeric:
                size = self.scale.size(index)
                rows.append(("", *(f"+/-{with_digits(each, 4, size)}" for each in self.deviations[:, index])))
        return aligned(heading, rows)

    def views(self, data: Dataset) -> list[View]:
        caption = tr(
            "A centroid is a cluster's typical member: the mean of each number and the commonest label. "
            "Compare it with all data to see what sets the cluster apart."
        )
        if self.is_manhattan:
            caption = tr(
                "By Manhattan distance, a centroid has the median of each number and the commonest label."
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
    weka_ignored = dict.fromkeys(
        ["-max-candidates", "-periodic-pruning", "-min-density", "-t1", "-t2"], True
    ) | {"-O": False, "-fast": False}

    clusters = Integer(
        "-N",
        2,
        tr("Clusters (k)"),
        tr("How many groups to look for."),
        low=1,
        high=10_000,
        weka="numClusters",
    )
    start = Choice(
        "-init",
        "random",
        trc("the beginning", "Start"),
        tr(
            "How the first centres are picked. k-means++ spreads them out, which usually ends in tighter clusters."
        ),
        {"random": "0", "k-means++": "1", "farthest first": "3"},
        weka="initializationMethod",
    )
    distance = DistanceChoice()
    show_deviations = Switch(
        "-V",
        False,
        tr("Show deviations"),
        tr("Put each number's spread in the text report."),
        advanced=True,
        weka="displayStdDevs",
    )
    max_iterations = Integer(
        "-I",
        500,
        tr("Most iterations"),
        tr("Stop after this many rounds, even if instances still change groups."),
        low=1,
        advanced=True,
        weka="maxIterations",
    )
    seed = Integer(
        "-S",
        10,
        tr("Seed"),
        tr("Picks the starting centres. Another seed may find other clusters."),
        only_if=lambda plugin: plugin.start != "farthest first",
        weka="seed",
    )

    def handles(self) -> Capabilities:
        return Capabilities(sparse=self.distance != MANHATTAN)

    def memory_needed(self, data: Dataset) -> float:
        stays_sparse = self.handles().sparse and is_mostly_sparse(data)
        return 3.0 * data.size_in_bytes(dense=not stays_sparse) + 32.0 * self.clusters * len(data.schema)

    def fit(self, data: Dataset, progress: Progress) -> Centroids:
        data = data.without_weightless()
        points = points_for(data, manhattan=self.distance == MANHATTAN)
        if self.start == "random":
            starts = points.random_starts(self.clusters, self.seed)
        elif self.start == "k-means++":
            starts = points.spread_starts(self.clusters, self.seed, farthest=False)
        else:
            # Weka's figures for this start are those of seed 1, whatever seed is given.
            starts = points.spread_starts(self.clusters, 1, farthest=True)
        run = points.settle(starts, self.max_iterations, progress)
        sizes = np.bincount(run.clusters, points.weights)
        found = Centroids(
            data.schema,
            points.scale,
            run.centroids,
            sizes,
            starts,
            run.iterations,
            run.squared_error,
            self.start,
        )
        if isinstance(points, ManhattanPoints):
            found = replace(found, overall=points.centres_of(np.zeros(len(data), np.int64))[0])
        if self.show_deviations:
            values = points.scale.filled(data)
            groups = [values, *(values[run.clusters == cluster] for cluster in range(len(sizes)))]
            found = replace(found, deviations=np.array([g.std(axis=0, ddof=len(g) > 1) for g in groups]))
        return found
