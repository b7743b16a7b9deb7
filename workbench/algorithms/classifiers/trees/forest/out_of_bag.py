"""Testing a forest on the rows that each tree did not see."""

import numpy as np

from workbench.data import Array, Dataset


class OutOfBag:
    """`errors` has the percentage wrong, or the root mean squared error, after each tree."""

    def __init__(self, data: Dataset) -> None:
        self._data = data
        self._sums = np.zeros((len(data), len(data.schema.class_attribute.labels) or 1))
        self._voters, self._losses = np.zeros(len(data)), np.zeros(len(data))
        self.errors: list[float] = []

    @property
    def tested(self) -> int:
        return int(np.count_nonzero(self._voters))

    def add(self, rows: Array, answers: Array) -> None:
        from ._votes import add_votes

        nominal, truth = self._data.schema.class_attribute.is_nominal, self._data.class_values[rows]
        winners = add_votes(self._sums, rows, answers)
        self._voters[rows] += 1
        self._losses[rows] = (
            winners != truth if nominal else (self._sums[rows, 0] / self._voters[rows] - truth) ** 2
        )
        weight = self._data.weights[self._voters > 0].sum()
        mean = (self._losses * self._data.weights).sum() / weight if weight > 0 else np.nan
        self.errors.append(100 * mean if nominal else np.sqrt(mean))
