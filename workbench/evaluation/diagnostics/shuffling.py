"""A model's answers for test rows in which some attributes have the values of other rows."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from workbench.data import Array, Dataset
from workbench.plugins import Progress

from .attributes import MOST_CELLS, by_relatedness, width_of, with_cells
from .study import Predict

MOST_ATTRIBUTES = 100
_LEAST_TESTED, _MOST_TESTED, _MOST_TESTED_CELLS = 200, 2_000, 500_000


def most_shuffled(rows: Dataset) -> int:
    return min(_MOST_TESTED, max(_LEAST_TESTED, _MOST_TESTED_CELLS // width_of(rows)))


def candidates(training: Dataset, most: int = MOST_ATTRIBUTES) -> list[int]:
    """Of very many attributes, the `most` worth trying are picked without a look at the test rows."""
    inputs = list(training.schema.inputs)
    if len(inputs) <= MOST_ATTRIBUTES:
        return inputs
    ranked = by_relatedness(training)
    return [*sorted(set(inputs) - set(ranked)), *ranked][:most]


def shuffled_outputs(
    predict: Predict,
    testing: Dataset,
    pool: Dataset,
    sets: Sequence[Sequence[int]],
    repeats: int,
    random: Callable[[int], np.random.Generator],
    progress: Progress,
) -> Iterator[tuple[Array, Array]]:
    """For each set of attributes, the rows of `pool` that gave their values and the answers, by repeat and row.

    A set's values come from one row, so they fit each other. One table holds many sets, to predict once.
    """
    block = repeats * len(testing)
    at_once = max(1, MOST_CELLS // (block * (width_of(pool) + sum(map(len, sets)))))
    for start in range(0, len(sets), at_once):
        progress(start / len(sets))
        some = sets[start : start + at_once]
        donors = [random(indices[0]).integers(len(pool), size=block) for indices in some]
        copies = testing.take(np.arange(block * len(some)) % len(testing))
        cells = {index: copies.column(index).copy() for indices in some for index in indices}
        for number, indices in enumerate(some):
            for index in indices:
                cells[index][number * block : (number + 1) * block] = pool.column(index)[donors[number]]
        output = predict(with_cells(copies, cells))
        by_set = output.reshape(len(some), repeats, len(testing), *output.shape[1:])
        yield from zip((each.reshape(repeats, -1) for each in donors), by_set, strict=True)
