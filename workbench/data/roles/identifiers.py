"""Columns that name or number the rows."""

import numpy as np

from ..arrays import Array, is_missing
from ..schema import Attribute, Kind
from .names import Name

_SAMPLE = 2_000
_FEWEST, _FEWEST_UNNAMED, _FEWEST_SHUFFLED = 5, 8, 20
_FEWEST_SERIALS = 100
_UNEVEN = 1.95
"""The Kolmogorov statistic that one even sample in a thousand passes."""
_LONGEST_CODE = 40
# Where this many pairs of measurements would be equal by chance and none is, the numbers were handed out.
_TIES_EXPECTED = 10


def is_identifier(attribute: Attribute, values: Array) -> bool:
    start = values[:_SAMPLE]
    if attribute.kind is Kind.DATE or (attribute.is_numeric and (start[~np.isnan(start)] % 1).any()):
        return False
    known, name = values[~is_missing(values)], Name(attribute.name)
    if len(known) < max(_FEWEST if name.is_id else _FEWEST_UNNAMED, len(values) / 2):
        return False
    sample = known[:: 1 + len(known) // _SAMPLE].tolist()
    if len(set(sample)) < 0.4 * len(sample):
        return False
    if attribute.is_numeric:
        return _numbers_rows(known, name)
    if len(set(known.tolist())) < (0.8 if name.is_id else 0.95) * len(known):
        return False
    # Other texts are what word vectors are made from.
    return attribute.is_nominal or name.is_id or sum(map(_is_code, sample)) > 0.9 * len(sample)


def _is_code(text: str) -> bool:
    return len(text) <= _LONGEST_CODE and " " not in text and (any(map(str.isdigit, text)) or "@" in text)


def _numbers_rows(numbers: Array, name: Name) -> bool:
    distinct, count = np.unique(numbers), len(numbers)
    if (distinct % 1).any() or len(distinct) < 0.8 * count:
        return False
    if name.is_id or name.is_scale:
        return name.is_id
    # A few repeated or deleted rows do not hide a row number.
    if abs(np.mean(np.diff(numbers) == 1) - np.mean(np.diff(numbers) == -1)) >= 0.9:
        return True
    if len(distinct) < 0.98 * count or count < _FEWEST_SHUFFLED:
        return False
    if _are_handed_out_in_order(numbers):
        return True
    low, high = np.quantile(distinct, [0.25, 0.75])
    by_chance = count**2 / (4 * (high - low + 1))
    return bool(
        np.mean(np.diff(distinct) == 1) >= 0.9 or by_chance >= _TIES_EXPECTED * (1 + count - len(distinct))
    )


def _are_handed_out_in_order(numbers: Array) -> bool:
    """Unlike amounts that a table is sorted by, long serial numbers are spread evenly between their ends."""
    steps = np.diff(numbers)
    if (
        len(numbers) < _FEWEST_SERIALS
        or numbers.max() < 10_000
        or not ((steps > 0).all() or (steps < 0).all())
    ):
        return False
    places = (numbers - numbers[0]) / (numbers[-1] - numbers[0])
    return bool(np.abs(places - np.linspace(0, 1, len(numbers))).max() < _UNEVEN / np.sqrt(len(numbers)))
