"""The number that a label or a symbol spells."""

import math


def spelled_number(text: str) -> float | None:
    """None for a word, also for those that Python takes for numbers: inf, nan and 1_000."""
    try:
        number = float(text)
    except ValueError:
        return None
    return number if math.isfinite(number) and "_" not in text else None
