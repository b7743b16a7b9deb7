"""Turning a number of seconds into what is tried, and on how many rows."""

from collections.abc import Iterable
from dataclasses import dataclass

from .candidates import Candidate

_FEWEST_SAMPLED, _SMALLEST_SHARE = 1_500, 0.35
"""A smaller sample would favour the simple learners, which need few rows."""
_ENOUGH_TESTED = 500


@dataclass(frozen=True)
class Plan:
    """Each of `tried` learns from at most `rows` in a round. All rounds together may take `racing` seconds,
    and the winner's members `finishing` seconds.
    """

    tried: list[Candidate]
    too_slow: list[Candidate]
    rows: int
    racing: float
    finishing: float


def cost_of(candidates: Iterable[Candidate], rows: int) -> float:
    return sum(each.cost(rows) for each in candidates)


def plan_for(candidates: list[Candidate], seconds: float, rows: int, tested: int) -> Plan:
    """For `rows` in all, of which a round tests `tested`."""
    finishing = 0.6 * seconds
    quick = [each for each in candidates if each.essential or each.cost(rows) <= finishing]
    racing = seconds - min(0.45 * seconds, sum(sorted(each.cost(rows) for each in quick)[-2:]))
    main, sample = [each for each in quick if not each.extra], rows - tested
    while cost_of(main, sample) > racing and sample * 0.9 >= max(_FEWEST_SAMPLED, _SMALLEST_SHARE * rows):
        sample = int(sample * 0.9)
    # Where one round tests few rows, more rounds are worth more than more settings.
    spare = racing if tested >= _ENOUGH_TESTED else racing / 2
    tried: list[Candidate] = []
    for each in quick:
        if each.essential or cost_of([*tried, each], sample) <= (spare if each.extra else racing):
            tried.append(each)
    return Plan(tried, [each for each in candidates if each not in tried], sample, racing, finishing)
