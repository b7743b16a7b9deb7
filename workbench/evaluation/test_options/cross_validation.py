"""Testing on each fold in turn."""

from collections.abc import Mapping
from copy import copy
from functools import partial
from typing import Any, Self

import numpy as np

from workbench.data import Array, Dataset
from workbench.data.ties import RowTies
from workbench.errors import WorkbenchError
from workbench.language import tr, trn

from ..folds import MAX_FOLDS, Fold, gather_classes
from ..randomness import JavaRandom
from .contract import FoldTest, TestOption
from .tied import tied
from .ways import FOLDS, SEED, Way, seed_setting

_IN_FOLDS = Way(
    "cross-validation",
    tr("Cross-validation"),
    tr("Cross-validate with N folds (default: 10)."),
    "--folds",
    (FOLDS, SEED),
    place=10,
)
_ONE_OUT = Way(
    "leave one out",
    tr("Leave one out"),
    tr("Cross-validate with a fold per instance."),
    "--leave-one-out",
    # The seed only orders the training rows, so the window does not ask for it.
    (seed_setting(only_if=lambda given: False),),
    ("classify",),
    place=40,
)


class CrossValidation(FoldTest, stored_as="CrossValidation"):
    """Weka's folds, stratified for a nominal class. `folds=None` leaves one out at a time.

    `seed` decides which rows share a fold.

    >>> wb.classify(wb.open_sample("iris"), "J48", CrossValidation(folds=10, seed=1)).metrics.accuracy
    96.0
    """

    folds: int | None = 10
    seed: int = 1

    public_name = "CrossValidation"
    is_partition = True
    ways = (_IN_FOLDS, _ONE_OUT)

    def draw(self, data: Dataset, random: JavaRandom | None = None) -> list[Fold]:
        """`random` takes the seed's place, where one generator serves several cross-validations."""
        rows, count = len(data), self.fold_count(data)
        if count < 2 or rows < 2:
            raise WorkbenchError(tr("Cross-validation needs at least 2 folds, and as many instances."))
        if count > rows:
            text = tr(
                "{count:,} folds need at least {count:,} instances, and there are only {rows:,}.",
                count=count,
                rows=rows,
            )
            raise WorkbenchError(text, tr("Use fewer folds, or leave-one-out."))
        if count > MAX_FOLDS:
            raise WorkbenchError(
                tr("{count:,} folds are more than the limit of {limit:,}.", count=count, limit=MAX_FOLDS),
                tr("Ten are enough here."),
            )
        random = random or JavaRandom(self.seed)
        order = random.shuffled(np.arange(rows))
        if data.schema.class_index is not None and data.schema.class_attribute.is_nominal:
            gathered = gather_classes(order, data.class_values)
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

    def honest_for(self, ties: RowTies | None) -> TestOption:
        return tied(self, ties)

    def fold_count(self, data: Dataset) -> int:
        return len(data) if self.folds is None else self.folds

    def description(self) -> str:
        if self.folds is None:
            return tr("leave-one-out cross-validation")
        return tr("{folds}-fold cross-validation", folds=self.folds)

    def heading(self, is_nominal: bool) -> str:
        return "Stratified cross-validation" if is_nominal else "Cross-validation"

    def selection_heading(self, folds: int, is_nominal: bool) -> str:
        stratified = " (stratified)" if is_nominal else ""
        return f"Attribute selection {folds} fold cross-validation{stratified}, seed: {self.seed}"

    def tested_on(self, count: float) -> str:
        return trn(
            "{n} instance, each held out of training in its turn ({test})",
            "{n} instances, each held out of training in its turn ({test})",
            count,
            test=self.description(),
        )

    def short_name(self) -> str:
        if self.folds is None:
            return tr("leave one out")
        return tr("{folds} folds, seed {seed}", folds=self.folds, seed=self.seed)

    @classmethod
    def of(cls, way: Way, values: Mapping[str, Any]) -> Self:
        return cls(values.get("folds"), values["seed"])

    def asked(self) -> tuple[Way, dict[str, Any]]:
        return _ONE_OUT if self.folds is None else _IN_FOLDS, {"folds": self.folds, "seed": self.seed}

    def flags(self) -> dict[str, Any]:
        return super().flags() | {"--seed": self.seed}

    def run_key(self) -> str:
        return f"folds {self.folds}"


def _training_rows(order: Array, test: slice, random: JavaRandom) -> Array:
    return copy(random).shuffled(np.delete(order, test))
