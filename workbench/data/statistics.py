"""One attribute at a glance: its figures, and its histogram by class."""

from dataclasses import dataclass

import numpy as np

from workbench.wording import without_remains

from .arrays import Array, is_missing
from .dataset import Dataset
from .schema import Kind

_MOST_BINS = 40


@dataclass(frozen=True, eq=False)
class Summary:
    """`unique` counts the values that occur once. The mean and deviation are weighted, as in Weka."""

    missing: int
    distinct: int
    unique: int
    minimum: float = np.nan
    maximum: float = np.nan
    mean: float = np.nan
    deviation: float = np.nan
    label_counts: Array | None = None
    label_weights: Array | None = None


@dataclass(frozen=True, eq=False)
class Histogram:
    """`weights` has a row per bar, and a column per class with a last one for an unknown class.

    Without a nominal class there is one column. `edges` is None where the bars are labels.
    `bars` has each instance's bar, or -1 if its value is missing.
    """

    weights: Array
    edges: Array | None
    bars: Array


def summarise(data: Dataset, index: int) -> Summary:
    attribute, values = data.schema[index], data.column(index)
    known = ~is_missing(values)
    missing, values, weights = int((~known).sum()), values[known], data.weights[known]
    if attribute.kind is Kind.RELATIONAL:
        return Summary(missing, len(values), len(values))
    if attribute.is_nominal:
        counts = np.bincount(values, minlength=len(attribute.labels))
        label_weights = np.bincount(values, weights, len(attribute.labels))
        tallies = (missing, int((counts > 0).sum()), int((counts == 1).sum()))
        return Summary(*tallies, label_counts=counts, label_weights=label_weights)
    if attribute.kind is Kind.STRING:
        values = np.fromiter(map(hash, values), np.int64, len(values))
    counts = np.unique(values, return_counts=True)[1]
    tallies = (missing, len(counts), int((counts == 1).sum()))
    if attribute.kind is Kind.STRING or not weights.sum() > 0:
        return Summary(*tallies)
    with np.errstate(over="ignore", invalid="ignore"):
        mean, total = float(np.average(values, weights=weights)), weights.sum()
        deviation = float(np.sqrt((values - mean) ** 2 @ weights / (total - 1))) if total > 1 else np.nan
    low, high = float(values.min()), float(values.max())
    size = max(-low, high)
    return Summary(
        *tallies, low, high, without_remains(mean, size), 0.0 * deviation if low == high else deviation
    )


def histogram(data: Dataset, index: int, most_classes: int | None = None) -> Histogram | None:
    """None for an attribute that has no scale or labels to count along.

    Classes past `most_classes` are counted with the missing one.
    """
    attribute, values = data.schema[index], data.column(index)
    edges = None
    if attribute.is_nominal:
        bars, size = values, len(attribute.labels)
    elif attribute.is_numeric and (known := ~np.isnan(values)).any():
        edges = _bin_edges(values[known])
        size = len(edges) - 1
        bars = np.where(known, np.clip(np.searchsorted(edges, values, side="right") - 1, 0, size - 1), -1)
    else:
        return None
    classes, groups = np.zeros(len(data), dtype=np.intp), 1
    if data.schema.class_index is not None and data.schema.class_attribute.is_nominal:
        groups = len(data.schema.class_attribute.labels) + 1
        classes = data.class_values % groups
        if most_classes is not None and groups > most_classes + 1:
            classes, groups = np.minimum(classes, most_classes), most_classes + 1
    counted = bars >= 0
    cells = bars[counted].astype(np.intp) * groups + classes[counted]
    return Histogram(
        np.bincount(cells, data.weights[counted], size * groups).reshape(size, groups), edges, bars
    )


def _bin_edges(values: Array) -> Array:
    """Round edges, so that bars are easy to read and coarse values leave no false gaps."""
    low, high = float(values.min()), float(values.max())
    wanted = np.clip(2 * len(values) ** (1 / 3), 4, _MOST_BINS)
    rough = high / wanted - low / wanted
    if rough <= 4 * np.spacing(max(abs(low), abs(high), 1e-300)):
        half = abs(low) / 2 if 1e-300 < abs(low) < 1 else max(0.5, abs(low) * 1e-6)
        return np.array([low - half, high + half])
    if rough <= 1.5 and np.array_equal(values, np.rint(values)):
        return np.arange(low - 0.5, high + 1)
    power = 10.0 ** np.floor(np.log10(rough))
    width = power * min((1, 2, 5, 10), key=lambda step: abs(np.log(step * power / rough)))
    steps = np.arange(np.floor(low / width + 1e-9), np.floor(high / width + 1e-9) + 2)
    # Through text, so that 3 steps of 0.1 end at the same 0.3 as a file holds.
    return np.array([float(f"{step * width:.15g}") for step in steps])


def mean_or_mode(data: Dataset, index: int) -> float:
    """The weighted mean, or the commonest label's code; 0 where no value is known."""
    values = data.numbers(index)
    known = ~np.isnan(values)
    values, weights = values[known], data.weights[known]
    if not weights.sum() > 0:
        return 0.0
    if data.schema[index].is_nominal:
        return float(np.bincount(values.astype(np.intp), weights).argmax())
    # Rounding would put the mean of a constant a hair off it, and gaps filled with that would seem to vary.
    return float(np.clip(values @ weights / weights.sum(), values.min(), values.max()))
