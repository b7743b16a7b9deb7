"""Where to cut a numeric attribute into bins. A bin holds its upper cut, and cuts ascend."""

import numpy as np

from workbench.data import MISSING_LABEL, Array

from .numerics import for_kernel, leaning


def bin_codes(values: Array, cuts: Array) -> Array:
    """Each value's bin from 0 to `len(cuts)`, as the codes of a nominal column."""
    return np.where(np.isnan(values), MISSING_LABEL, np.searchsorted(cuts, values)).astype(np.int32)


def mdl_cuts(
    values: Array,
    classes: Array,
    weights: Array,
    class_count: int,
    charge_distinct: bool = False,
    kononenko: bool = False,
) -> Array:
    """The cuts that pay for themselves by minimum description length (Fayyad and Irani, 1993).

    Rows that lack the value or the class take no part. A cut costs log2(rows - 1) bits, or with
    `charge_distinct`, as in the attribute evaluators, log2(distinct values - 1).
    With `kononenko`, the classes are coded as in Kononenko (1995).
    """
    from ._mdl import mark_cuts

    known = np.flatnonzero(~np.isnan(values) & (classes >= 0))
    order = known[np.argsort(values[known])]
    ordered = for_kernel(values[order])
    codes = for_kernel(classes[order], np.int32)
    if len(codes) and codes.max() >= class_count:
        raise ValueError("A class is past the count of classes")
    scratch = np.empty(class_count), np.empty(class_count)
    starts = mark_cuts(
        ordered, codes, for_kernel(weights[order]), *scratch, bool(charge_distinct), bool(kononenko)
    )
    # Weka's figures for BayesNet on diabetes rest on how rounding places a value that is right on a cut.
    return cuts_before(ordered, np.flatnonzero(starts), lean=False)


def cuts_before(ordered: Array, positions: Array, lean: bool = True) -> Array:
    """Midway between each of these sorted values and the one before it."""
    lower, upper = ordered[positions - 1], ordered[positions]
    middle = leaning(lower / 2 + upper / 2, int(lean))
    # Between neighbouring floats the middle can round up, which would put both in one bin.
    return np.where(middle < upper, middle, lower)


def equal_width_cuts(values: Array, bins: int) -> Array:
    known = values[~np.isnan(values)]
    if not len(known) or known.min() == known.max():
        return np.empty(0)
    low, high = known.min(), known.max()
    return np.unique(leaning(low + 2 * ((high / 2 - low / 2) / bins * np.arange(1, bins))))


def equal_frequency_cuts(
    values: Array, weights: Array, bins: int, first_weight: float | None = None
) -> Array:
    """Each bin ends as near as ties allow to an even share of the weight that is still left."""
    known = ~np.isnan(values)
    distinct, groups = np.unique(values[known], return_inverse=True)
    reached = np.cumsum(np.bincount(groups, weights[known]))
    starts: list[int] = []
    start, used = 0, 0.0
    while len(starts) < bins - 1 and start < len(distinct) - 1:
        share = first_weight if first_weight and not starts else (reached[-1] - used) / (bins - len(starts))
        last = min(max(start, int(np.searchsorted(reached, used + share))), len(distinct) - 1)
        short, over = used + share - reached[last - 1], reached[last] - used - share
        if last == len(distinct) - 1 or (last > start and short < over):
            last -= 1
        start, used = last + 1, reached[last]
        starts.append(start)
    return cuts_before(distinct, np.array(starts, dtype=np.intp))


def suggested_bins(rows: int) -> int:
    """The cube root of twice the rows, rounded up (Terrell and Scott, 1985)."""
    return max(1, int(np.ceil(np.cbrt(2 * rows) - 1e-9)))


def likeliest_bins(values: Array, weights: Array, most: int) -> int:
    """The number of equal-width bins under which each value is likeliest, judged by the other values."""
    known = ~np.isnan(values)
    values, weights = values[known], weights[known]

    def likelihood(bins: int) -> float:
        counts = np.bincount(bin_codes(values, equal_width_cuts(values, bins)), weights, bins)
        return float(counts @ np.log((counts - 1) * bins)) if counts.min() >= 2 else -np.inf

    return max(range(1, max(1, min(most, int(weights.sum() // 2))) + 1), key=likelihood)
