"""The number that a label or a symbol spells, or that a user types."""

import math
import re

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.language.figures import decimal_mark
from workbench.wording import quoted

_POINT_OR_THOUSANDS = re.compile(r"\s*([-+−]?[1-9]\d{0,2})\.(\d{3})(?![\d.,eE]|\s*%).*")
_SPACE_OF_THOUSANDS = re.compile(r"(?<=\d)\s(?=\d{3}(?!\d))")


def spelled_number(text: str) -> float | None:
    """None for a word, also for those that Python takes for numbers: inf, nan and 1_000."""
    try:
        number = float(text)
    except ValueError:
        return None
    return number if math.isfinite(number) and "_" not in text else None


def with_point(typed: str) -> str:
    """One number as it is typed where the decimal mark is a comma, in the form that every language reads.

    A decimal point is taken too, unless it could be the point of 1.000. Elsewhere the text stays as it is.
    """
    if decimal_mark() == ".":
        return typed
    if found := _POINT_OR_THOUSANDS.fullmatch(typed):
        both = {"whole": f"{found[1]}{found[2]}", "part": f"{found[1]},{found[2]}"}
        raise WorkbenchError(
            tr("{text} could mean {whole} or {part}.", text=quoted(typed), **both), tr("Type one of those.")
        )
    text = _SPACE_OF_THOUSANDS.sub("", typed)
    return text.replace(",", ".") if text.count(",") == 1 and "." not in text else text
