"""A mean or a rate for each group, with its 95% confidence interval."""

import math
from dataclasses import dataclass

from workbench.evaluation.intervals import wilson_interval

from .cases import Cases


@dataclass(frozen=True)
class GroupMean:
    """`low` and `high` are NaN for a single case."""

    code: int
    count: int
    mean: float
    low: float
    high: float


def means_of(cases: Cases, is_rate: bool) -> list[GroupMean]:
    """A rate is the mean of ones and zeros, and has Wilson's interval. Other means have Student's."""
    from scipy.special import stdtrit

    found = []
    for code, values in cases.by_group().items():
        count, mean = len(values), float(values.mean())
        if is_rate and not cases.are_averages:
            low, high = wilson_interval(mean, count)
        else:
            reach = stdtrit(count - 1, 0.975) * values.std(ddof=1) / count**0.5 if count > 1 else math.nan
            low, high = (
                (max(mean - reach, 0), min(mean + reach, 1)) if is_rate else (mean - reach, mean + reach)
            )
        found.append(GroupMean(code, count, mean, low, high))
    return found
