"""The stored instances, and how they vote."""

import numpy as np

from workbench.algorithms.neighbours.metrics import METRICS, UNSCALED
from workbench.algorithms.neighbours.search import Neighbours, NeighbourSearch
from workbench.algorithms.numerics import shares
from workbench.data import Array
from workbench.data.statistics import mean_or_mode
from workbench.language import tr, translatable, translated
from workbench.plugins import ChoiceView, CurvesView, Dataset, FittedClassifier, Progress, Series, View

from ...instance_tables import instance_table

# English on purpose: a Choice's values.
EQUAL, INVERSE, SIMILARITY = "equal", "1 / distance", "1 - distance"
WRONG = translatable("Wrong (%)")
ABSOLUTE, SQUARED = translatable("Mean absolute error"), translatable("Root mean squared error")
_MOST_SHOWN = 200


class StoredRows(FittedClassifier, stored_as="IBk"):
    """Where k was chosen by leave-one-out, `errors` has the `measure` of each k from 1."""

    rows: Dataset
    k: int
    weighting: str
    # English on purpose: a Choice's value.
    metric: str = "Euclidean"
    errors: Array | None = None
    measure: str = ""
    window: int = 0
    ranges_last: bool = False

    def check(self) -> None:
        if not (
            self.k >= 1
            and len(self.rows)
            and self.rows.schema == self.schema
            and self.metric in METRICS | UNSCALED
            and self.weighting in (EQUAL, INVERSE, SIMILARITY)
        ):
            raise ValueError("no neighbours")

    def _search(self) -> NeighbourSearch:
        return NeighbourSearch(self.rows, self.metric)

    def predict(self, data: Dataset) -> Array:
        def vote(search: NeighbourSearch, batch: Dataset) -> Array:
            return self._verdict(self._tally(search.nearest(batch, self.k), len(batch)))

        return self._search().answers(data, vote, self.ranges_last)

    def _tally(self, found: Neighbours, count: int) -> Array:
        """For each query, the votes by class, or else the weighted sum of the class and the total weight."""
        owners, rows, distances = found
        weights, classes = self.rows.weights[rows], self.rows.class_values[rows]
        if self.weighting != EQUAL:
            apart = distances / np.sqrt(max(1, len(self.schema.inputs)))
            weights = weights * (
                1 / (apart + 0.001) if self.weighting == INVERSE else np.maximum(1 - apart, 0)
            )
        if size := len(self.schema.class_attribute.labels):
            return np.bincount(owners.astype(np.intp) * size + classes, weights, count * size).reshape(
                -1, size
            )
        return np.column_stack([np.bincount(owners, part, count) for part in (weights * classes, weights)])

    def _verdict(self, tally: Array) -> Array:
        if self.schema.class_attribute.is_nominal:
            # A small vote for every class keeps probabilities off zero.
            return shares(tally + 1 / len(self.rows))
        sums, totals = tally.T
        means = sums / np.where(totals > 0, totals, 1)
        if (totals <= 0).any():
            means[totals <= 0] = mean_or_mode(self.rows, self.schema.index(self.schema.class_attribute.name))
        return means

    def left_out_errors(self, measure: str, progress: Progress) -> Array:
        """The error of each k up to this one's, with each stored row predicted from the others."""
        search, most = self._search(), max(1, min(self.k, len(self.rows) - 1))
        batches = search.batches(self.rows)
        starts = np.cumsum([0, *map(len, batches)])

        def errors_of(index: int, _: Progress) -> Array:
            batch = batches[index]
            owners, rows, distances = search.nearest(batch, most + 1)
            others = np.flatnonzero(rows != owners + starts[index])
            others = others[np.lexsort((distances[others], owners[others]))]
            ranks = _ranks(owners[others], distances[others])
            by_rank = np.split(
                others[np.argsort(ranks, kind="stable")], np.cumsum(np.bincount(ranks, None, most))
            )
            tally, errors = np.zeros(1), np.empty(most)
            for rank, joining in enumerate(by_rank[:most]):
                tally = tally + self._tally(
                    Neighbours(owners[joining], rows[joining], distances[joining]), len(batch)
                )
                errors[rank] = batch.weights @ _losses(self._verdict(tally), batch.class_values, measure)
            return errors

        means = np.sum(progress.map(errors_of, range(len(batches))), axis=0) / self.rows.weights.sum()
        return np.sqrt(means) if measure == SQUARED else means

    def explain(self, row: Dataset) -> list[View]:
        _, rows, distances = self._search().nearest(row, self.k)
        order = np.argsort(distances, kind="stable")[:_MOST_SHOWN]
        caption = tr(
            "The training instances that are most like this one, and that decide on it. Ties count too."
        )
        return [self._table(rows[order], distances[order], caption)]

    def describe(self) -> str:
        kinds = {EQUAL: "", INVERSE: "inverse-distance-weighted ", SIMILARITY: "similarity-weighted "}
        lines = [
            "IB1 instance-based classifier",
            f"using {self.k} {kinds[self.weighting]}nearest neighbour(s) for classification",
        ]
        lines += [f"using a maximum of {self.window} (windowed) training instances"] if self.window else []
        lines += [f"by {self.metric} distance"] if self.metric != StoredRows.metric else []
        lines += (
            [f"k was chosen from 1 to {len(self.errors)} by leave-one-out"] if self.errors is not None else []
        )
        return "\n".join(lines)

    def views(self, data: Dataset) -> list[View]:
        caption = tr("Choose a training instance to see which others are most like it.")
        views: list[View] = [
            ChoiceView(tr("Neighbours"), tr("Instance"), len(self.rows), self._neighbours, caption=caption)
        ]
        if self.errors is None:
            return views
        caption = tr(
            "Each training instance was predicted from the others, with each k. The lowest error wins, "
            "and among equals the smallest k."
        )
        curve = Series(tr("Leave-one-out"), np.arange(1, len(self.errors) + 1), self.errors)
        marks = {f"k = {self.k}": float(self.k)}
        return [
            CurvesView(
                tr("Choice of k"),
                tr("Neighbours (k)"),
                translated(self.measure),
                [curve],
                marks,
                caption=caption,
            ),
            *views,
        ]

    def _neighbours(self, position: int) -> View:
        _, rows, distances = self._search().nearest(self.rows.take([position]), self.k + 1)
        others = np.flatnonzero(rows != position)
        others = others[np.argsort(distances[others], kind="stable")][:_MOST_SHOWN]
        caption = tr(
            "The first row is the chosen instance. Below it, nearest first, are those that would vote on it "
            "if it were new. All that tie with the last neighbour vote too."
        )
        return self._table(np.append(position, rows[others]), np.append(0.0, distances[others]), caption)

    def _table(self, rows: Array, distances: Array, caption: str) -> View:
        hint = tr(
            "{metric} distance, with numbers scaled by their range and different labels 1 apart.",
            metric=translated(self.metric),
        )
        hint = translated(self.metric) if self.metric in UNSCALED else hint
        return instance_table(
            self.rows.take(rows), tr("Neighbours"), tr("Distance"), hint, distances, caption
        )


def _ranks(owners: Array, distances: Array) -> Array:
    """How many of its owner's neighbours are strictly nearer than each, given both in order."""
    places = np.arange(len(owners))
    new_owner = np.diff(owners, prepend=-1) != 0
    new_distance = new_owner | (np.diff(distances, prepend=-1.0) != 0)
    return np.maximum.accumulate(places * new_distance) - np.maximum.accumulate(places * new_owner)


def _losses(answers: Array, actual: Array, measure: str) -> Array:
    if measure == WRONG:
        return 100.0 * (answers.argmax(axis=1) != actual)
    return np.abs(answers - actual) ** (2 if measure == SQUARED else 1)
