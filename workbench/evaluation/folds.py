"""The ways to test a model, and which rows each one trains and tests on."""

from __future__ import annotations

import math
from collections.abc import Callable
from copy import copy
from dataclasses import dataclass
from functools import partial

import numpy as np

from workbench.data import Array, Dataset
from workbench.errors import WorkbenchError
from workbench.storage.stored import Stored
from workbench.wording import counted, exact

from .randomness import JavaRandom

MAX_FOLDS = 20_000


@dataclass(frozen=True)
class Fold:
    """Row positions. Training rows are listed on demand, since leave-one-out has so many folds."""

    test: Array
    train: Callable[[], Array]


class TrainingSet(Stored, stored_as="TrainingSet", eq=True):
    """Test on the very rows that were learned from.

    >>> wb.classify(wb.open_sample("iris"), "J48", TrainingSet()).metrics.accuracy
    98.0
    """

    def __str__(self) -> str:
        return "evaluate on training data"


class SuppliedTest(Stored, stored_as="SuppliedTest", typed=True):
    """Test on the rows of `data`, given as they were opened: they pass through the fitted steps.

    `path` or `sample` says where the rows came from, for scripts and reports.

    >>> iris = wb.open_sample("iris")
    >>> test = SuppliedTest(iris.take(slice(1, None, 2)))
    >>> len(wb.classify(iris.take(slice(0, None, 2)), "J48", test).predictions.row_ids)
    75
    """

    data: Dataset
    path: str = ""
    sample: str = ""

    def __str__(self) -> str:
        return f"user supplied test set: {counted(len(self.data), 'instance')}"


class PercentageSplit(Stored, stored_as="PercentageSplit", eq=True, typed=True):
    """Train on `percent` of the rows and test on the rest. With `shuffle`, `seed` mixes them first.

    >>> len(wb.classify(wb.open_sample("iris"), "J48", PercentageSplit(80)).predictions.row_ids)
    30
    """

    percent: float = 66
    seed: int = 1
    shuffle: bool = True

    def __str__(self) -> str:
        return f"split {exact(self.percent)}% train, remainder test" + ("" if self.shuffle else ", in order")

    def draw(self, data: Dataset) -> list[Fold]:
        if not 0 < self.percent < 100:
            raise WorkbenchError(f"The share to train on must be between 0 and 100%, not {self.percent:g}%.")
        size = math.floor(len(data) * self.percent / 100 + 0.5)
        if not 0 < size < len(data):
            side = "test" if size else "train"
            raise WorkbenchError(
                f"A {self.percent:g}% split of {counted(len(data), 'instance')} leaves none to {side} on.",
                "Choose a share nearer to half.",
            )
        order = np.arange(len(data))
        order = JavaRandom(self.seed).shuffled(order) if self.shuffle else order
        return [Fold(order[size:], lambda: order[:size])]


class CrossValidation(Stored, stored_as="CrossValidation", eq=True, typed=True):
    """Weka's folds, stratified for a nominal class. `folds=None` leaves one out at a time.

    `seed` decides which rows share a fold.

    >>> wb.classify(wb.open_sample("iris"), "J48", CrossValidation(folds=10, seed=1)).metrics.accuracy
    96.0
    """

    folds: int | None = 10
    seed: int = 1

    def __str__(self) -> str:
        return (
            "leave-one-out cross-validation" if self.folds is None else f"{self.folds}-fold cross-validation"
        )

    def draw(self, data: Dataset, random: JavaRandom | None = None) -> list[Fold]:
        """`random` takes the seed's place, where one generator serves several cross-validations."""
        rows = len(data)
        count = rows if self.folds is None else self.folds
        if count < 2 or rows < 2:
            raise WorkbenchError("Cross-validation needs at least 2 folds, and as many instances.")
        if count > rows:
            raise WorkbenchError(
                f"{count:,} folds need at least {count:,} instances, and there are only {rows:,}.",
                "Use fewer folds, or leave-one-out.",
            )
        if count > MAX_FOLDS:
            raise WorkbenchError(
                f"{count:,} folds are more than the limit of {MAX_FOLDS:,}.", "Ten are enough here."
            )
        random = random or JavaRandom(self.seed)
        order = random.shuffled(np.arange(rows))
        if data.schema.class_index is not None and data.schema.class_attribute.is_nominal:
            gathered = _gather_classes(order, data.class_values)
            order = np.concatenate([gathered[start::count] for start in range(count)])
        folds, start = [], 0
        for test in np.array_split(order, count):
            folds.append(
                Fold(test, partial(_training_rows, order, slice(start, start + len(test)), copy(random)))
            )
            # One generator shuffles every training part in turn, so each fold keeps its place in it.
            random.shuffled(order[len(test) :])
            start += len(test)
        return folds


TestOption = TrainingSet | SuppliedTest | PercentageSplit | CrossValidation


def _training_rows(order: Array, test: slice, random: JavaRandom) -> Array:
    return copy(random).shuffled(np.delete(order, test))


def _gather_classes(order: Array, classes: Array) -> Array:
    """Each later row of the current class is swapped forward, which is not a stable sort."""
    rows = order.copy()
    start = 0
    while start < len(rows):
        rest = rows[start:]
        members = np.flatnonzero(classes[rest] == classes[rest[0]])
        # Swap i moves the row at place i to members[i], from where a later swap may move it on.
        # Following those chains by doubling gives all swaps at once.
        ends = np.arange(len(rest))
        ends[: len(members)] = members
        while not np.array_equal(further := ends[ends], ends):
            ends = further
        displaced = np.flatnonzero(classes[rest[: len(members)]] != classes[rest[0]])
        rest[ends[displaced]], rest[: len(members)] = rest[displaced], rest[members]
        start += len(members)
    return rows
