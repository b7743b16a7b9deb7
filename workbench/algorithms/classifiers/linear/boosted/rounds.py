"""Boosting lines into a logistic model, and choosing how many rounds to make."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from workbench.algorithms.numerics import for_kernel
from workbench.data import Array, Dataset
from workbench.evaluation.folds import Fold
from workbench.evaluation.honesty import inner_folds
from workbench.evaluation.randomness import JavaRandom
from workbench.plugins import Encoder, Progress

FOLDS = 5
WRONG, OFF, UNLIKELY = range(3)
"""The losses that the kernel `trace` sums."""
_ROUNDS_AT_ONCE = 10


class _InOrder(JavaRandom):
    def shuffled(self, values: Array) -> Array:
        return values


def folds_in_order(data: Dataset) -> list[Fold]:
    """As in Weka, rows are dealt to the folds as they stand."""
    return inner_folds(data, FOLDS, 1, _InOrder(1))


@dataclass(frozen=True)
class Rows:
    """Encoded instances. Boosting adds to their `scores`, of which there is one per class."""

    data: Dataset
    inputs: Array
    scores: Array

    @classmethod
    def of(cls, data: Dataset, encoder: Encoder) -> Rows:
        return cls(data, encoder.encode(data), np.zeros((len(data), len(data.schema.class_attribute.labels))))

    def take(self, rows: Array) -> Rows:
        return Rows(self.data.take(rows), self.inputs[rows], self.scores[rows])

    def parts(self) -> tuple[Array, Array, Array, Array]:
        classes, weights = for_kernel(self.data.class_values, np.int64), for_kernel(self.data.weights)
        return for_kernel(self.inputs), classes, weights, self.scores


@dataclass(frozen=True)
class Boosting:
    """A search for the best round gives up after `patience` rounds without a better one, unless that is 0."""

    most: int
    patience: int
    loss: int
    trim: float

    def lines(self, rows: Rows, count: int) -> Iterator[Array]:
        """Up to `count` rounds, a few at a time."""
        from ._lines import boost

        parts, labels = rows.parts(), rows.scores.shape[1]
        for done in range(0, count if rows.inputs.size and labels > 1 else 0, _ROUNDS_AT_ONCE):
            lines = np.zeros((min(_ROUNDS_AT_ONCE, count - done), 1 if labels == 2 else labels, 3))
            made = boost(*parts, lines, self.trim)
            yield lines[:made]
            if made < len(lines):
                return

    def table(self, rows: Rows, count: int, progress: Progress) -> tuple[Array, int]:
        """What `count` rounds add to each class's sum, with the constant in the last row, and the rounds made."""
        labels, made = rows.scores.shape[1], 0
        table = np.zeros((rows.inputs.shape[1] + 1, labels))
        for lines in self.lines(rows, count):
            owners = np.arange(lines.shape[1])
            np.add.at(table, (lines[:, :, 0].astype(np.intp), owners), lines[:, :, 1])
            table[-1, owners] += lines[:, :, 2].sum(axis=0)
            made += len(lines)
            progress(made / count)
        if labels == 2:
            table[:, 1] = -table[:, 0]
        return table * ((labels - 1) / labels), made

    def by_validation(self, rows: Rows, progress: Progress) -> Array:
        """The folds' summed loss on held-out rows after 0, 1, 2... rounds, as far as every fold went."""
        folds, total = folds_in_order(rows.data), np.zeros(self.most + 1)
        for done, fold in enumerate(folds):
            part = progress.between(done / len(folds), (done + 1) / len(folds))
            total = self._course(rows.take(fold.train()), rows.take(fold.test), total, part)
        return total

    def on_training(self, rows: Rows, by_aic: bool, progress: Progress) -> Array:
        """The training loss after 0, 1, 2... rounds, or Akaike's criterion, where a round is a parameter."""
        training, watched = (replace(rows, scores=rows.scores.copy()) for _ in range(2))
        if not by_aic:
            return self._course(training, watched, np.zeros(self.most + 1), progress)
        weight = rows.data.weights.sum()
        charges = np.arange(self.most + 1) / weight
        return 2 * weight * replace(self, loss=UNLIKELY)._course(training, watched, charges, progress)

    def _course(self, training: Rows, test: Rows, before: Array, progress: Progress) -> Array:
        """`before` plus the mean loss on `test` after each round, until patience or `before` runs out."""
        from ._lines import trace

        parts, weight = test.parts(), test.data.weights.sum()
        course, done, best = before.copy(), 0, 1
        for lines in self.lines(training, len(before) - 1):
            losses = np.zeros((len(lines) + 1, 3))
            trace(*parts, lines, losses)
            course[done + (done > 0) : done + len(losses)] += losses[int(done > 0) :, self.loss] / weight
            for done in range(done + 1, done + len(losses)):  # noqa: B020
                if self.patience and done - best > self.patience + 1:
                    return course[: done + 1]
                if course[done] < course[best]:
                    best = done
            progress(done / len(before))
        return course[: done + 1]


def best_round(course: Array) -> int:
    return int(course.argmin())
