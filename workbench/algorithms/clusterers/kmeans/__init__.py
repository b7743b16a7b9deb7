"""k-means for numbers and labels together."""

import numpy as np

from workbench.algorithms.numerics import for_kernel, label_counts
from workbench.data import Array, Attribute, Kind
from workbench.data.cells import cell_text
from workbench.data.statistics import mean_or_mode
from workbench.evaluation.randomness import JavaRandom
from workbench.plugins import Clusterer, Dataset, FittedClusterer, Integer, Progress, TableView, View
from workbench.plugins.stored import Stored
from workbench.plugins.text_tables import aligned
from workbench.plugins.views import Cell
from workbench.wording import exact, rounded


class RangeScale(Stored, stored_as="SimpleKMeans.RangeScale"):
    """Fills missing values with `typical`, and scales numbers to their range. Codes stay as they are."""

    typical: Array
    lows: Array
    widths: Array

    def filled(self, data: Dataset) -> Array:
        values = data.matrix()
        return np.where(np.isnan(values), self.typical, values)

    def scaled(self, values: Array) -> Array:
        return (values - self.lows) / self.widths


class Centroids(FittedClusterer, stored_as="SimpleKMeans"):
    scale: RangeScale
    centroids: Array
    weights: Array
    starts: Array
    iterations: int
    squared_error: float

    def check(self) -> None:
        if not (
            self.centroids.ndim == 2 and self.centroids.shape[1] == len(self.schema) == len(self.scale.lows)
        ):
            raise ValueError("the centroids do not fit the attributes")

    @property
    def cluster_count(self) -> int:
        return len(self.centroids)

    def figures(self) -> dict[str, float]:
        return {"sse": self.squared_error, "iterations": self.iterations}

    def centres(self) -> Array:
        return self.centroids

    def predict(self, data: Dataset) -> Array:
        from ._lloyd import assign

        values = for_kernel(self.scale.scaled(self.scale.filled(data)).T)
        is_numeric = label_counts(self.schema, self.schema.inputs) < 0
        return assign(values, is_numeric, for_kernel(self.scale.scaled(self.centroids)))[0]

    def _rows(self) -> list[list[Cell]]:
        columns = np.vstack([self.scale.typical, self.centroids]).T
        return [
            [a.name, *(_cell(a, value) for value in column)]
            for a, column in zip(self.schema, columns, strict=True)
        ]

    def describe(self) -> str:
        starts = [
            f"Cluster {number}: "
            + ",".join(_text(_cell(a, value), 6) for a, value in zip(self.schema, start, strict=True))
            for number, start in enumerate(self.starts)
        ]
        heading = [
            ["", "", "Cluster#"],
            ["Attribute", "Full Data", *map(str, range(self.cluster_count))],
            ["", *(f"({weight:.1f})" for weight in [self.weights.sum(), *self.weights])],
        ]
        return "\n".join([
            "kMeans", "======", "",
            f"Number of iterations: {self.iterations}",
            f"Within cluster sum of squared errors: {exact(self.squared_error)}", "",
            "Initial starting points (random):", "", *starts, "",
            "Missing values globally replaced with mean/mode", "",
            "Final cluster centroids:",
            aligned(heading, [[_text(cell, 4) for cell in row] for row in self._rows()]),
        ])  # fmt: skip

    def views(self, data: Dataset) -> list[View]:
        headers = ["Attribute", "All data", *(f"Cluster {number}" for number in range(self.cluster_count))]
        sizes: list[Cell] = ["(instances)", float(self.weights.sum()), *self.weights.tolist()]
        caption = (
            "A centroid is a cluster's typical member: the mean of each number and the commonest label. "
            "Compare it with all data to see what sets the cluster apart."
        )
        return [TableView("Centroids", headers, [sizes, *self._rows()], caption=caption)]


class SimpleKMeans(Clusterer):
    name = "weka.clusterers.SimpleKMeans"
    group = "Centres"
    summary = "Splits the instances into k groups, each gathered round its own average."
    paper = "Lloyd (1982). Least squares quantization in PCM."
    recommended = True
    compiled = True
    weka_defaults = {
        "-init": "0",
        "-A": ("weka.core.EuclideanDistance -R first-last", "weka.core.EuclideanDistance"),
    }
    weka_ignored = dict.fromkeys(
        ["-max-candidates", "-periodic-pruning", "-min-density", "-t1", "-t2"], True
    ) | {"-O": False}

    clusters = Integer("-N", 2, "Clusters (k)", "How many groups to look for.", low=1, high=10_000)
    max_iterations = Integer(
        "-I",
        500,
        "Most iterations",
        "Stop after this many rounds, even if instances still change groups.",
        low=1,
    )
    seed = Integer("-S", 10, "Seed", "Picks the starting centres. Another seed may find other clusters.")

    def fit(self, data: Dataset, progress: Progress) -> Centroids:
        from ._lloyd import assign, centres_of

        data = data if data.weights.all() else data.take(data.weights > 0)
        labels = label_counts(data.schema, data.schema.inputs)
        scale = _range_scale(data, labels < 0)
        filled = scale.filled(data)
        values, scaled, weights = (
            for_kernel(filled.T),
            for_kernel(scale.scaled(filled).T),
            for_kernel(data.weights),
        )
        centroids = starts = self._starts(filled)
        clusters = np.full(len(data), -1)
        for iteration in range(1, self.max_iterations + 1):
            nearest, _ = assign(scaled, labels < 0, for_kernel(scale.scaled(centroids)))
            moved = int((nearest != clusters).sum())
            progress(
                1 - np.log1p(moved) / np.log1p(len(data)), f"Round {iteration}: {moved:,} instances moved"
            )
            if not moved:
                break
            # Renumbering drops any cluster that has emptied.
            clusters = (np.cumsum(np.bincount(nearest) > 0) - 1)[nearest]
            centroids = centres_of(values, labels, weights, clusters, int(clusters.max()) + 1)
        squares = assign(scaled, labels < 0, for_kernel(scale.scaled(centroids)))[1]
        sizes = np.bincount(clusters, weights)
        return Centroids(data.schema, scale, centroids, sizes, starts, iteration, float(squares @ weights))

    def _starts(self, values: Array) -> Array:
        random, order = JavaRandom(self.seed), np.arange(len(values))
        starts: dict[tuple[float, ...], None] = {}
        for last in range(len(values) - 1, -1, -1):
            place = random.next_int(last + 1)
            starts[tuple(values[order[place]])] = None
            order[place] = order[last]
            if len(starts) == self.clusters:
                break
        return np.array(list(starts))


def _range_scale(data: Dataset, is_numeric: Array) -> RangeScale:
    typical = np.array([mean_or_mode(data, index) for index in data.schema.inputs])
    values = data.matrix()
    lows, highs = np.nan_to_num(np.fmin.reduce(values)), np.nan_to_num(np.fmax.reduce(values))
    widths = np.where(highs > lows, highs - lows, np.inf)
    return RangeScale(typical, np.where(is_numeric, lows, 0), np.where(is_numeric, widths, 1))


def _cell(attribute: Attribute, value: float) -> Cell:
    if attribute.kind is Kind.NUMERIC:
        return float(value)
    return cell_text(attribute, value) if attribute.labels or attribute.is_numeric else "?"


def _text(cell: Cell, decimals: int) -> str:
    return rounded(cell, decimals) if isinstance(cell, float) else str(cell)
