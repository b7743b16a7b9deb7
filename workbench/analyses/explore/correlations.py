"""How closely numeric attributes rise and fall together."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from workbench.data import Array, Dataset
from workbench.data.sampling import sampled

from .plane import unit_scaled
from .relevance import most_relevant

_MOST_CELLS = 3_000_000


@dataclass(frozen=True, eq=False)
class Correlations:
    """`values` is NaN where an attribute does not vary. `shared` counts the instances that have both values."""

    indices: list[int]
    values: Array
    shared: Array
    rows: int

    def strongest(self) -> tuple[int, int] | None:
        """The row and column of the strongest correlation between two attributes."""
        sizes = np.triu(np.nan_to_num(np.abs(self.values)), 1)
        return divmod(int(sizes.argmax()), len(sizes)) if sizes.any() else None


def correlations(
    data: Dataset, indices: Sequence[int], most: int, by_rank: bool = False, grouped: bool = False
) -> Correlations:
    """Pearson's, weighted, each on the instances that have both values. `grouped` puts related ones together."""
    indices = most_relevant(data, indices, most)
    data = sampled(data.select(indices), _MOST_CELLS // len(indices))
    values = data.matrix(range(len(indices)))
    for column in values.T:
        column[:] = unit_scaled(_ranks(column) if by_rank else column)
    known = (~np.isnan(values)).astype(float)
    values = np.nan_to_num(values)
    values = (values - values.sum(axis=0) / np.maximum(known.sum(axis=0), 1)) * known
    weighted = values * data.weights[:, None]
    totals, sums, squares = (
        (known * data.weights[:, None]).T @ known,
        weighted.T @ known,
        (weighted * values).T @ known,
    )
    with np.errstate(all="ignore"):
        spreads = squares - sums**2 / totals
        # Rounding leaves a column that is constant on the shared rows a hair of variance.
        spreads[~(spreads > 1e-10 * squares)] = np.nan
        figures = np.clip(
            (weighted.T @ values - sums * sums.T / totals) / np.sqrt(spreads * spreads.T), -1, 1
        )
    order = _related_together(figures) if grouped else np.arange(len(indices))
    square = np.ix_(order, order)
    return Correlations([indices[j] for j in order], figures[square], (known.T @ known)[square], len(data))


def _ranks(values: Array) -> Array:
    """Equal values share the mean of their ranks."""
    ordered = np.sort(values)
    ranks = (np.searchsorted(ordered, values) + np.searchsorted(ordered, values, "right")) / 2
    return np.where(np.isnan(values), np.nan, ranks)


def _related_together(figures: Array) -> Array:
    from scipy.cluster.hierarchy import leaves_list, linkage

    distances = 1 - np.abs(np.nan_to_num(figures[np.triu_indices(len(figures), 1)]))
    return leaves_list(linkage(distances, "average"))
