"""Instances that are pictures, in groups."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from workbench.data import Array, Dataset

from .kinds import View


@dataclass(frozen=True, eq=False)
class ThumbnailsView(View):
    """`data` has the pixels, and `codes` each row's place in `names`."""

    data: Dataset
    codes: Array
    names: Sequence[str]


def thumbnails_of(
    title: str, opened: Dataset, row_ids: Array, codes: Array, names: Sequence[str], caption: str
) -> ThumbnailsView:
    """The rows as they were `opened`, since a step may leave no pixels. They are shuffled, so the first are typical."""
    shown = np.random.default_rng(0).permutation(np.flatnonzero(np.isin(row_ids, opened.row_ids)))
    order = np.argsort(opened.row_ids)
    rows = order[np.searchsorted(opened.row_ids, row_ids[shown], sorter=order)]
    return ThumbnailsView(title, opened.take(rows), codes[shown], names, caption=caption)
