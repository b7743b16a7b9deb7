"""How well the table on a set of attributes predicts rows that it was not made from."""

import numpy as np

from workbench.algorithms.numerics import TOLERANCE
from workbench.data import Array
from workbench.evaluation.honesty import inner_folds
from workbench.plugins import Dataset, Progress, SubsetMerits
from workbench.plugins.evaluators import Subset

from .model import answers_of, cells_of, first_classes, refined, row_sums

# English on purpose: a Choice's values.
USUAL, ACCURACY, RMSE, MAE, AUC = "usual", "accuracy", "RMSE", "MAE", "AUC"
MEASURE_WORDS = {USUAL: "default", ACCURACY: "acc", RMSE: "rmse", MAE: "mae", AUC: "auc"}
_FOLDS_FOR_TIED_ROWS = 10


class TableMerits(SubsetMerits):
    def __init__(self, data: Dataset, codes: Array, measure: str, folds: int, weka_counts: bool) -> None:
        self._codes, self._measure, self._own = codes, measure, row_sums(data)
        self._nominal, self._folds = data.schema.class_attribute.is_nominal, []
        tested = np.arange(len(data))
        # Leaving out one row would leave its group, or its future, in the table.
        if len(data) > 1 and (folds > 1 or data.ties is not None):
            drawn = inner_folds(data, folds if folds > 1 else _FOLDS_FOR_TIED_ROWS, 1)
            self._folds = [(fold.train(), fold.test) for fold in drawn]
            tested = np.concatenate([fold.test for fold in drawn])
        self._tested, self._weka_counts = tested, weka_counts
        self._least = TOLERANCE * min(1.0, data.weights.min())
        self._classes, self._weights = (
            data.class_values[tested],
            data.weights[tested] / data.weights[tested].sum(),
        )
        # English on purpose: the text report.
        self.how = f"{len(self._folds)} fold" if self._folds else "leave one out"
        total = self._own.sum(axis=1, keepdims=True)
        if self._folds:
            parts = [
                self._own[:, train].sum(axis=1, keepdims=True).repeat(len(test), 1)
                for train, test in self._folds
            ]
            overall = np.hstack(parts)
        else:
            overall = total - self._own
        self._otherwise = overall if self._nominal or self._folds else total
        if not self._nominal:
            self.unit = min(1.0, float(np.std(self._classes))) or 1.0

    def merit(self, subset: Subset) -> float:
        return self._judged(cells_of(self._codes[sorted(subset)])[0])

    def after_switching(self, subset: Subset, attributes: Array, progress: Progress) -> Array:
        cells, merits = cells_of(self._codes[sorted(subset)])[0], np.zeros(len(attributes))
        for place, j in enumerate(attributes.tolist()):
            merits[place] = (
                self.merit(subset - {j}) if j in subset else self._judged(refined(cells, self._codes[j]))
            )
            progress(place / len(attributes))
        return merits

    def _judged(self, cells: Array) -> float:
        if self._folds:
            size = cells.max() + 1
            sums = np.hstack([
                [np.bincount(cells[train], own[train], size)[cells[test]] for own in self._own]
                for train, test in self._folds
            ])  # fmt: skip
        else:
            sums = np.array([np.bincount(cells, own)[cells] for own in self._own]) - self._own
        if self._weka_counts:
            sums -= first_classes(own := cells[self._tested], self._classes, len(sums))[:, own]
        is_filled = (sums.max(axis=0) if self._nominal else sums[0]) > self._least
        sums = np.where(is_filled, sums, self._otherwise)
        if self._measure == ACCURACY:
            return round(100 * float(self._weights[sums.argmax(axis=0) == self._classes].sum()), 9)
        answers = answers_of(sums, self._nominal)
        if self._measure == AUC:
            return self._area(answers)
        actual = self._classes == np.arange(len(answers))[:, None] if self._nominal else self._classes[None]
        misses = np.abs(answers - actual)
        if self._measure == MAE:
            return -float((misses.mean(axis=0) * self._weights).sum())
        return -float(np.sqrt((np.square(misses).mean(axis=0) * self._weights).sum()))

    def _area(self, answers: Array) -> float:
        """Under the ROC curve, averaged over the classes by their weight."""
        area = 0.0
        for label, chances in enumerate(answers):
            ranks, wanted = np.unique(chances, return_inverse=True)[1], self._classes == label
            hits, others = (np.bincount(ranks, self._weights * side) for side in (wanted, ~wanted))
            area += hits @ (others.cumsum() - others / 2) / others.sum() if others.any() else 0.0
        return float(area)
