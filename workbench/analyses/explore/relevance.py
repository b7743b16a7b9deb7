"""Which attributes to show where there is no room for all: those that go most with the class."""

from collections.abc import Sequence

import numpy as np

from workbench.data import Array, Dataset, Kind
from workbench.data.sampling import sampled

from .crosstab import Crosstab
from .plane import unit_scaled

_MOST_ROWS = 2_000
_MOST_LABELS = 200
_COLUMNS_AT_ONCE = 256
_MOST_IN_A_MATRIX, _MOST_WEIGHED = 7, 500


def has_plottable_class(data: Dataset) -> bool:
    index = data.schema.class_index
    return index is not None and (data.schema[index].is_nominal or data.schema[index].is_numeric)


def is_wide(data: Dataset) -> bool:
    """Whether a view should open on the telling attributes, since a matrix of all could not be read."""
    return has_plottable_class(data) and len(plottable(data)) > _MOST_IN_A_MATRIX


def opening_view(data: Dataset) -> str:
    """The key of the first view. Many numbers without a class are best seen all at once."""
    if is_wide(data):
        return "telling"
    numbers = sum(data.schema[index].is_numeric for index in data.schema.inputs)
    return "pca" if numbers > _MOST_IN_A_MATRIX and len(data) > 2 else "matrix"


def opening_choice(data: Dataset, indices: Sequence[int]) -> int:
    """The first that is not the class, or in wide data the most telling."""
    others = [index for index in indices if index != data.schema.class_index] or indices
    return by_relevance(data, others[:_MOST_WEIGHED])[0] if is_wide(data) else others[0]


def most_relevant(data: Dataset, indices: Sequence[int], count: int) -> list[int]:
    """At most `count` of the attributes, in their own order. Without a class they are the first ones."""
    if len(indices) <= count or not has_plottable_class(data):
        return list(indices[:count])
    return sorted(by_relevance(data, indices)[:count])


def by_relevance(data: Dataset, indices: Sequence[int]) -> list[int]:
    return [indices[place] for place in np.argsort(-relevance(data, indices), kind="stable")]


def telling_inputs(data: Dataset) -> list[int]:
    """The inputs that can be plotted, those that go most with the class first. None without such a class."""
    if not has_plottable_class(data):
        return []
    inputs = set(data.schema.inputs) - set(data.schema.carried)
    return by_relevance(data, [index for index in plottable(data) if index in inputs])


def relevance(data: Dataset, indices: Sequence[int]) -> Array:
    """The share of variation that each attribute has in common with the class, less what chance gives."""
    data = sampled(data.labelled(), _MOST_ROWS)
    target = _comparable(data, data.schema.index(data.schema.class_attribute.name))
    shares, schema = np.full(len(indices), np.nan), data.schema
    numeric = [place for place, index in enumerate(indices) if schema[index].is_numeric]
    for start in range(0, len(numeric) if len(data) > 2 else 0, _COLUMNS_AT_ONCE):
        places = numeric[start : start + _COLUMNS_AT_ONCE]
        shares[places] = _shared_by_complete(data.matrix([indices[place] for place in places]), target)
    for place in np.flatnonzero(np.isnan(shares)):
        shares[place] = _shared(_comparable(data, indices[place]), target)
    return shares


def _shared_by_complete(columns: Array, target: Array) -> Array:
    """`_shared` for many columns of numbers at once. NaN for one that is constant or has a gap."""
    with np.errstate(invalid="ignore", divide="ignore"):
        low, high = columns.min(axis=0) / 2, columns.max(axis=0) / 2
        columns = (columns / 2 - low) / (high - low)
        columns -= columns.mean(axis=0)
        if target.dtype.kind == "f":
            target, free = target - target.mean(), 1
            explained = np.square(target @ columns) / (float(target @ target) or 1)
        else:
            sizes = np.unique(target, return_counts=True)[1]
            sums = np.add.reduceat(columns[target.argsort(kind="stable")], sizes.cumsum() - sizes)
            explained, free = (np.square(sums) / sizes[:, None]).sum(axis=0), len(sizes) - 1
        return explained / np.square(columns).sum(axis=0) - free / (len(target) - 1)


def _comparable(data: Dataset, index: int) -> Array:
    """Numbers from 0 to 1, or small codes in which a missing label counts as one more."""
    if not data.schema[index].is_nominal:
        return unit_scaled(data.column(index))
    return np.minimum(np.unique(data.column(index), return_inverse=True)[1], _MOST_LABELS)


def _shared(first: Array, second: Array) -> float:
    known = ~np.isnan(first + second)
    if (count := int(known.sum())) < 3:
        return 0.0
    first, second = sorted((first[known], second[known]), key=lambda values: values.dtype.kind != "f")
    if first.dtype.kind != "f":
        table = Crosstab.of(first, second, (first.max() + 1, second.max() + 1))
        free = max(table.used) - 1
        share = table.chi_square / count / max(1, min(table.used) - 1)
    elif not (spread := float(np.square(first := first - first.mean()).sum())) > 1e-20:
        return 0.0
    elif second.dtype.kind != "f":
        sizes = np.bincount(second)
        free = int(np.count_nonzero(sizes)) - 1
        share = float((np.square(np.bincount(second, first)) / np.maximum(sizes, 1)).sum()) / spread
    else:
        second, free = second - second.mean(), 1
        share = float(first @ second) ** 2 / spread / (float(second @ second) or 1)
    return (share - free / (count - 1)) * count / len(known)


def plottable(data: Dataset) -> list[int]:
    # Looked up once, since an enum's members are slow to get.
    kinds = (Kind.NUMERIC, Kind.DATE, Kind.NOMINAL)
    return [index for index, attribute in enumerate(data.schema) if attribute.kind in kinds]
