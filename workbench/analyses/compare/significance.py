"""Whether a difference is more than the luck of the folds."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from workbench.data import Array

# Equal scores that were summed in another order differ by this share at most.
_ROUNDING = 1e-12


@dataclass(frozen=True)
class Difference:
    """The mean over `pairs` folds of one scheme's figure less another's, with its two-sided p-value."""

    mean: float
    standard_error: float
    pairs: int
    p_value: float
    freedom: int

    def interval(self, level: float) -> tuple[float, float]:
        from scipy.special import stdtrit

        reach = float(stdtrit(self.freedom, 1 - level / 2)) * self.standard_error
        return self.mean - reach, self.mean + reach


def corrected_t_test(
    ours: Array, theirs: Array, test_share: float, groups: int | None = None
) -> Difference | None:
    """Nadeau and Bengio (2003). `test_share` is test rows per training row. None with under two pairs.

    Training sets overlap, so the plain paired test's variance of 1/n is too small, and would call any
    difference significant after enough runs. With `groups` the share counts those, and no number of runs
    gives more degrees of freedom than they do.
    """
    from scipy.special import stdtr

    known = np.isfinite(ours) & np.isfinite(theirs)
    if (pairs := int(known.sum())) < 2:
        return None
    differences = ours[known] - theirs[known]
    differences[np.abs(differences) <= _ROUNDING * np.abs(ours[known])] = 0
    mean, error = float(differences.mean()), math.sqrt((1 / pairs + test_share) * differences.var(ddof=1))
    freedom = min(pairs, groups or pairs) - 1
    p_value = 2 * float(stdtr(freedom, -abs(mean) / error)) if error else float(mean == 0)
    return Difference(mean, error, pairs, p_value, freedom)


def holm(p_values: Sequence[float]) -> Array:
    """The p-values adjusted for their number (Holm, 1979), in the order given."""
    order = np.argsort(p_values)
    adjusted = np.empty(len(order))
    adjusted[order] = np.maximum.accumulate(np.asarray(p_values)[order] * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1)


def ranks_of(scores: Array) -> Array:
    """1 for the highest of each row. Ties share their places."""
    gaps = scores[:, None, :] - scores[:, :, None]
    tied = np.abs(gaps) <= _ROUNDING * np.abs(scores[:, :, None])
    return ((gaps > 0) & ~tied).sum(axis=2) + (tied.sum(axis=2) + 1) / 2


def critical_difference(schemes: int, data_sets: int, level: float) -> float:
    """How far apart two average ranks must be, by Nemenyi's test as in Demšar (2006)."""
    from scipy.special import ndtr

    # The distribution of the range of so many normal values. scipy.stats has it, but takes a second to import.
    lowest, step = np.linspace(-8, 8, 161, retstep=True)
    ranges = np.linspace(0, 10, 2_001)
    others_within = (ndtr(lowest + ranges[:, None]) - ndtr(lowest)) ** (schemes - 1)
    shares = schemes * others_within @ np.exp(-(lowest**2) / 2) * step / math.sqrt(2 * math.pi)
    return float(np.interp(1 - level, shares, ranges)) * math.sqrt(schemes * (schemes + 1) / (12 * data_sets))
