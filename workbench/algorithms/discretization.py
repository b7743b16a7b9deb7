"""Where to cut a numeric attribute into bins. A bin holds its upper cut, and cuts ascend."""

import numpy as np

from workbench.data import MISSING_LABEL, Array

from .numerics import for_kernel


def bin_codes(values: Array, cuts: Array) -> Array:
    """Each value's bin from 0 to `len(cuts)`, as the codes of a nominal column."""
    return np.where(np.isnan(values), MISSING_LABEL, np.searchsorted(cuts, values)).astype(np.int32)


def mdl_cuts(
    values: Array, classes: Array, weights: Array, class_count: int, charge_distinct: bool = False
) -> Array:
    """The cuts that pay for themselves by minimum description length (Fayyad and Irani, 1993).

    Rows that lack the value or the class take no part. A cut costs log2(rows - 1) bits, or with
    `charge_distinct`, as in the attribute evaluators, log2(distinct values - 1).
    """
    from ._mdl import mark_cuts

    known = np.flatnonzero(~np.isnan(values) & (classes >= 0))
    order = known[np.argsort(values[known])]
    ordered = for_kernel(values[order])
    codes = for_kernel(classes[order], np.int32)
    if len(codes) and codes.max() >= class_count:
        raise ValueError("A class is past the count of classes")
    scratch = np.empty(class_count), np.empty(class_count)
    starts = mark_cuts(ordered, codes, for_kernel(weights[order]), *scratch, bool(charge_distinct))
    return cuts_before(ordered, np.flatnonzero(starts))


def cuts_before(ordered: Array, positions: Array) -> Array:
    """Midway between each of these sorted values and the one before it."""
    lower, upper = ordered[positions - 1], ordered[positions]
    middle = lower / 2 + upper / 2
    # Between neighbouring floats the middle can round up, which would put both in one bin.
    return np.where(middle < upper, middle, lower)
