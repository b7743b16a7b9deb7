"""The labels that stand for a range of numbers, as Discretize writes them: '(2.5-7]'."""

import math
import re

RANGE_LABEL = re.compile(r"'?\((-inf|-?[\d.]+(?:[eE][-+]?\d+)?)-(inf|-?[\d.]+(?:[eE][-+]?\d+)?)[\])]'?")


def range_ends(label: str) -> tuple[float, float] | None:
    """The range is over the first, and at most the second. None for any other label."""
    if label == "'All'":
        return -math.inf, math.inf
    found = RANGE_LABEL.fullmatch(label)
    try:
        return (float(found[1]), float(found[2])) if found else None
    except ValueError:
        return None
