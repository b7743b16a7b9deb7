"""Clusters that are gathered round centres: how they start, move and take in new rows."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from workbench.algorithms.numerics import for_kernel, label_counts
from workbench.data import Array, Dataset, Kind
from workbench.data.arrays import is_missing
from workbench.data.cells import cell_text
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr, trn
from workbench.plugins import FittedClusterer, Progress, TableView, View
from workbench.plugins.progress import SILENT
from workbench.threads import available_threads
from workbench.views.kinds import Cell
from workbench.wording import with_digits, without_remains

from .scale import RangeScale
from .tally import Tally

_WORTH_A_THREAD = 1_500_000


@dataclass(frozen=True)
class Settled:
    centroids: Array
    clusters: Array
    iterations: int
    squared_error: float


def report_round(progress: Progress, iteration: int, moved: int, size: int) -> None:
    text = trn(
        "Round {round}: {n} instance moved", "Round {round}: {n} instances moved", moved, round=iteration
    )
    progress(1 - np.log1p(moved) / np.log1p(size), text)


class Points:
    """Instances without missing values, laid out for the kernels."""

    def __init__(self, filled: Array, weights: Array, labels: Array, scale: RangeScale) -> None:
        self.filled, self.weights, self.labels, self.scale = filled, for_kernel(weights), labels, scale
        self._scaled = for_kernel(scale.scaled(filled))

    @classmethod
    def of(cls, data: Dataset, scale: RangeScale) -> "Points":
        return cls(scale.filled(data), data.weights, label_counts(data.schema, data.schema.inputs), scale)

    def nearest(self, centres: Array) -> tuple[Array, Array]:
        """Each instance's nearest centre, and the squared distance to it."""
        clusters, distances = np.zeros(len(self.filled), np.int64), np.zeros((3, len(self.filled)))
        self._assign(centres, np.arange(len(clusters), dtype=np.int64), clusters, distances)
        return clusters, distances[2]

    def _assign(self, centres: Array, rows: Array, clusters: Array, distances: Array) -> None:
        from ._lloyd import assign

        given = (self._scaled, self.labels < 0, for_kernel(self.scale.scaled(centres)))
        parts = min(available_threads(), 1 + len(rows) * centres.size // _WORTH_A_THREAD)
        SILENT.map(lambda part, _: assign(*given, part, clusters, distances), np.array_split(rows, parts))

    def rows(self, places: list[int]) -> Array:
        return self.filled[places]

    def _key(self, row: int) -> bytes:
        """Equal for equal instances."""
        return bytes((self.filled[row] + 0.0).tobytes())

    def _lengths(self, distances: Array) -> Array:
        """What `nearest` gives, as plain distances."""
        return np.sqrt(distances)

    def random_starts(self, count: int, seed: int) -> Array:
        random, order = JavaRandom(seed), np.arange(len(self.weights))
        starts: dict[bytes, int] = {}
        for last in range(len(order) - 1, -1, -1):
            place = random.next_int(last + 1)
            starts.setdefault(self._key(order[place]), int(order[place]))
            order[place] = order[last]
            is_slow = len(order) - last > 2 * count + 50
            if len(starts) == count or (is_slow and len(starts) == self._distinct_count):
                break
        return self.rows(list(starts.values()))

    @cached_property
    def _distinct_count(self) -> int:
        return len(set(map(self._key, range(len(self.weights)))))

    def spread_starts(self, count: int, seed: int, farthest: bool) -> Array:
        """Each next start is the instance farthest from the others, or is drawn by its distance.

        The k-means++ paper draws by the squared distance, but that does not give Weka's starts.
        """
        random = JavaRandom(seed)
        chosen, squares = [random.next_int(len(self.weights))], np.full(len(self.weights), np.inf)
        while len(chosen) < count:
            squares = np.minimum(squares, self.nearest(self.rows(chosen[-1:]))[1])
            if not squares.any():
                break
            if farthest:
                chosen.append(int(squares.argmax()))
            else:
                running = np.cumsum(self._lengths(squares) * self.weights)
                chosen.append(int(np.searchsorted(running / running[-1], random.next_double(), "right")))
        return self.rows(chosen)

    def settle(self, starts: Array, most_iterations: int, progress: Progress) -> Settled:
        """Lloyd's rounds, until no instance moves."""
        from ._lloyd import doubtful_rows

        size, tally = len(self.filled), Tally(self.filled, self.labels, self.weights)
        centroids, clusters, shifts = starts, np.zeros(size, np.int64), np.zeros(len(starts))
        distances, listed = np.zeros((3, size)), np.zeros(size, np.int64)
        own, others = distances[:2]
        # Far more than rounding can add to a distance, which is most where values lie far from 0.
        margin = 1e-9 * float(np.linalg.norm(1 + np.abs(self.scale.lows) / self.scale.widths))
        for iteration in range(1, most_iterations + 1):
            rows = listed[: doubtful_rows(clusters, own, others, shifts, margin, listed)]
            before = clusters[rows]
            self._assign(centroids, rows, clusters, distances)
            if tally.rough and len(tied := rows[others[rows] - own[rows] < margin]):
                # The last digits of the centres decide here, so they are counted afresh.
                previous = clusters.copy()
                previous[rows] = before
                tally.count(previous, len(centroids))
                self._assign(centroids := tally.centres(), tied, clusters, distances)
            changed = np.flatnonzero(clusters[rows] != before)
            moved = size if iteration == 1 else len(changed)
            report_round(progress, iteration, moved, size)
            if not moved:
                break
            tally.move(rows[changed], before[changed], clusters, len(centroids))
            if not tally.weights.all():
                # Renumbering drops any cluster that has emptied.
                kept = np.bincount(clusters, minlength=len(centroids)) > 0
                clusters, centroids = (np.cumsum(kept) - 1)[clusters], centroids[kept]
                tally.count(clusters, len(centroids))
            earlier, centroids = centroids, tally.centres()
            steps = self.scale.scaled(centroids) - self.scale.scaled(earlier)
            shifts = np.sqrt(np.where(self.labels < 0, steps * steps, steps != 0).sum(axis=1))
        if tally.rough:
            tally.count(clusters, len(centroids))
            centroids = tally.centres()
        return Settled(centroids, clusters, iteration, float(self.nearest(centroids)[1] @ self.weights))


class NearestCentre(FittedClusterer):
    """`weights` has the weight of each cluster's training instances."""

    scale: RangeScale
    centroids: Array
    weights: Array

    def check(self) -> None:
        columns = len(self.schema)
        if not (self.centroids.shape == (len(self.weights), columns) and self.scale.fits(columns)):
            raise ValueError("the centroids do not fit the attributes")

    @property
    def cluster_count(self) -> int:
        return len(self.centroids)

    @property
    def middle(self) -> Array:
        """The centre of all data."""
        return self.scale.typical

    def centres(self) -> Array:
        return self.centroids

    def predict(self, data: Dataset) -> Array:
        return Points.of(data, self.scale).nearest(self.centroids)[0]

    def centroid_rows(self) -> list[list[Cell]]:
        """An attribute's name, its value in all data, and its value in each cluster."""
        columns = np.vstack([self.middle, self.centroids]).T
        return [
            [name, *(self._cell(index, value) for value in columns[index])]
            for index, name in enumerate(self.schema.names)
        ]

    def texts(self, centre: Array, decimals: int) -> list[str]:
        cells = (self._cell(index, value) for index, value in enumerate(centre))
        return [
            with_digits(cell, decimals, self.scale.size(index)) if isinstance(cell, float) else str(cell)
            for index, cell in enumerate(cells)
        ]

    def _cell(self, index: int, value: float) -> Cell:
        attribute = self.schema[index]
        if index in self._empty or not (attribute.labels or attribute.is_numeric):
            return "?"
        if attribute.kind is Kind.NUMERIC:
            return without_remains(float(value), self.scale.size(index))
        return cell_text(attribute, value)

    @cached_property
    def _empty(self) -> frozenset[int]:
        return frozenset(self.scale.empty)

    def centroid_view(self, data: Dataset, title: str, caption: str) -> View:
        headers = [
            tr("Attribute"),
            tr("All data"),
            *(tr("Cluster {number}", number=number) for number in range(self.cluster_count)),
        ]
        sizes: list[Cell] = [tr("(instances)"), float(data.weights.sum()), *self.weights.tolist()]
        rows = self.centroid_rows()
        for index in np.flatnonzero(~data.sparse_columns).tolist():
            # A model saved without `empty` does not know which columns had no values.
            if is_missing(data.column(index)).all():
                rows[index][1:] = ["?"] * len(rows[index][1:])
        return TableView(title, headers, [sizes, *rows], caption=caption)
