"""DecisionStump for many rounds on the same rows, which are sorted only once."""

import numpy as np

from workbench.algorithms.discretization import cuts_before
from workbench.algorithms.numerics import for_kernel
from workbench.data import Array, Dataset

from ...trees.stump import Stump


class RankedColumns:
    """`data` has a numeric class, whose values are not read."""

    def __init__(self, data: Dataset) -> None:
        self._schema, inputs = data.schema, data.schema.inputs
        self._codes = np.empty((len(inputs), len(data)), dtype=np.uint32)
        self._is_nominal = np.array([data.schema[index].is_nominal for index in inputs], dtype=bool)
        self._values: list[Array] = []
        for codes, index, is_nominal in zip(self._codes, inputs, self._is_nominal, strict=True):
            numbers = data.numbers(index)
            labels = np.arange(len(data.schema[index].labels), dtype=float)
            self._values.append(labels if is_nominal else np.unique(numbers[~np.isnan(numbers)]))
            # NaN sorts after every value.
            codes[:] = np.searchsorted(self._values[-1], numbers)
        self._sizes = np.array([len(values) for values in self._values], dtype=np.int64)

    def stump(self, responses: Array, weights: Array) -> Stump:
        from ._stumps import best_stump

        sums = np.zeros((3, 2))
        column, code = best_stump(
            self._codes, self._sizes, self._is_nominal, for_kernel(responses), for_kernel(weights), sums
        )
        if column < 0:
            return Stump(self._schema, None, np.nan, sums)
        threshold = (
            code if self._is_nominal[column] else cuts_before(self._values[column], np.array(code + 1))
        )
        return Stump(self._schema, self._schema.inputs[column], float(threshold), sums)
