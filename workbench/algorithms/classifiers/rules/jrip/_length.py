"""The bits that describe a set of rules and its mistakes (Quinlan, 1995, MDL and categorical theories)."""

import math

_REDUNDANCY = 0.5
"""Attributes repeat each other, so a rule is charged for only this share of its bits."""


def subset_bits(size: float, chosen: float, chance: float) -> float:
    """To pick out `chosen` of `size` things for someone who expects each with this chance."""
    chance = min(max(chance, 1e-12), 1 - 1e-12)
    return -chosen * math.log2(chance) - (size - chosen) * math.log2(1 - chance)


def rule_bits(conditions: int, possible: int) -> float:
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
