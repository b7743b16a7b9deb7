"""The bits that describe a set of rules and its mistakes (Quinlan, 1995, MDL and categorical theories)."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from workbench.algorithms.numerics import TOLERANCE

_REDUNDANCY = 0.5
"""Attributes repeat each other, so a rule is charged for only this share of its bits."""


def subset_bits(size: float, chosen: float, chance: float) -> float:
    """To pick out `chosen` of `size` things for someone who expects each with this chance."""
    chance = min(max(chance, 1e-12), 1 - 1e-12)
    return -chosen * math.log2(chance) - (size - chosen) * math.log2(1 - chance)


def rule_bits(conditions: int, possible: int) -> float:
    if not conditions:
        return 0.0
    length = math.log2(conditions)
    length += 2 * math.log2(length) if length > 1 else 0
    return _REDUNDANCY * (length + subset_bits(possible, conditions, conditions / possible))


def mistake_bits(covered: float, uncovered: float, false_alarms: float, misses: float, share: float) -> float:
    """`share` of the mistakes are expected to be false alarms. The larger side is sent on that belief."""
    mistakes = false_alarms + misses
    larger, smaller = (covered, false_alarms), (uncovered, misses)
    if covered <= uncovered:
        larger, smaller, share = smaller, larger, 1 - share
    bits = math.log2(covered + uncovered + 1) + subset_bits(*larger, share * mistakes / larger[0])
    return bits + (subset_bits(*smaller, smaller[1] / smaller[0]) if smaller[0] > 0 else 0)


class Tally(NamedTuple):
    """The weight that a rule takes after the earlier ones, how much of it is right, and the rule's bits."""

    covered: float
    right: float
    bits: float


class Ledger(NamedTuple):
    """Weighs rules for rows of weight `total`, of which `wanted` is of their class."""

    total: float
    wanted: float
    share: float
    check_error: bool

    def mistake_bits(self, covered: float, right: float) -> float:
        return mistake_bits(covered, self.total - covered, covered - right, self.wanted - right, self.share)

    def is_poor(self, rule: Tally) -> bool:
        return self.check_error and rule.covered > 0 and rule.right / rule.covered < 0.5 + TOLERANCE

    def thinned(self, rules: Sequence[Tally], places: range) -> tuple[float, list[int]]:
        """Drop each rule at `places` that does not pay. Gives the mistakes' bits less those saved, and the dropped."""
        covered, right = sum(rule.covered for rule in rules), sum(rule.right for rule in rules)
        bits, saved, dropped = self.mistake_bits(covered, right), 0.0, []
        for place in places:
            rule = rules[place]
            without = self.mistake_bits(covered - rule.covered, right - rule.right)
            if (saving := bits + rule.bits - without) > -TOLERANCE or self.is_poor(rule):
                covered, right, bits = covered - rule.covered, right - rule.right, without
                saved += saving
                dropped.append(place)
        return bits - saved, dropped
