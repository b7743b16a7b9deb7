"""Where values are missing."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array, Dataset
from workbench.data.arrays import is_missing
from workbench.errors import WorkbenchError
from workbench.language import tr

# Few enough for each to get a pixel, or some gaps would not show.
MOST_ATTRIBUTES, MOST_BANDS = 300, 700


@dataclass(frozen=True, eq=False)
class Gaps:
    """`indices` are the attributes that are shown, the emptiest first, and `counts` their missing values.

    The instances, in `order`, are cut into bands of `band` each. `shares` has a row per attribute
    and a column per band. The last three figures are of the whole table.
    """

    indices: Array
    counts: Array
    order: Array
    band: int
    shares: Array
    attributes_with_gaps: int
    rows_with_gaps: int
    missing: int


def gaps_of(data: Dataset, groups: Array | None = None) -> Gaps:
    """With `groups`, the instances are in the order of those codes."""
    counts, incomplete = _tally(data)
    if not counts.any():
        raise WorkbenchError(
            tr("No value is missing."), tr("Every instance has a value for every attribute.")
        )
    indices = np.argsort(-counts, kind="stable")[: min(MOST_ATTRIBUTES, int(np.count_nonzero(counts)))]
    order = np.arange(len(data)) if groups is None else np.argsort(groups, kind="stable")
    band = -(-len(data) // MOST_BANDS)
    shares = np.array([band_shares(is_missing(data.column(index))[order], band) for index in indices])
    totals = int(np.count_nonzero(counts)), int(incomplete.sum()), int(counts.sum())
    return Gaps(indices, counts[indices], order, band, shares, *totals)


def band_shares(marked: Array, band: int) -> Array:
    starts = np.arange(0, len(marked), band)
    return np.add.reduceat(marked, starts, dtype=float) / np.diff(starts, append=len(marked))


def _tally(data: Dataset) -> tuple[Array, Array]:
    """Missing values by attribute, and which rows have any. Sparse blocks stay sparse."""
    counts: list[int] = []
    incomplete = np.zeros(len(data), dtype=bool)
    for part in data.parts:
        if part.ndim == 1:
            incomplete |= (missing := is_missing(part))
            counts.append(int(missing.sum()))
        else:
            missing = np.isnan(part.data)
            incomplete[part.indices[missing]] = True
            counts += np.diff(np.append(0, missing.cumsum())[part.indptr]).tolist()
    return np.array(counts), incomplete
