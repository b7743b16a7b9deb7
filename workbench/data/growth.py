"""The limit on values held, for work that makes new columns one attribute at a time."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np

from .arrays import check_cells, exceeds_cells
from .dataset import Column, Dataset, SparseBlock

Pieces = Sequence[Column | SparseBlock]
Maker = Callable[[int], Pieces | None]
"""The columns that are made of an attribute, or None for no change."""

_TRIED_ATTRIBUTES = 24


def check_forecast(data: Dataset, indices: Sequence[int], make: Maker, replacing: bool) -> None:
    """Refuse at once where a few of the attributes show that `make` would fill sparse data past the limit.

    What it makes takes the attribute's place if `replacing`, and is added if not.
    """
    # An attribute may give several columns, so the trial is made well below the limit too.
    if not (data.is_sparse and indices and exceeds_cells(len(data), 10 * len(data.schema))):
        return
    is_dense = ~data.sparse_columns
    tried = np.random.default_rng(0).permutation(indices)[:_TRIED_ATTRIBUTES].tolist()
    growths = [_growth(make(index), len(data), replacing and is_dense[index]) for index in tried]
    check_cells(len(data), int(is_dense.sum() + np.mean(growths) * len(indices)))


def within_limit(
    data: Dataset, indices: Sequence[int], make: Maker, replacing: bool
) -> Iterator[tuple[int, Pieces]]:
    """Each index that changes with what is made of it, or an error as soon as it is clear that it will not fit."""
    check_forecast(data, indices, make, replacing)
    is_dense = ~data.sparse_columns
    width = float(is_dense.sum())
    for index in indices:
        if (pieces := make(index)) is not None:
            width += _growth(pieces, len(data), replacing and is_dense[index])
            check_cells(len(data), int(width))
            yield index, pieces


def _growth(pieces: Pieces | None, rows: int, frees_column: bool) -> float:
    """In dense columns. A sparse block counts for the values that it stores."""
    if pieces is None:
        return 0
    widths = (1 if isinstance(piece, Column) else piece.matrix.nnz / max(rows, 1) for piece in pieces)
    return sum(widths) - int(frees_column)
