"""The labels that stand for a range of numbers, as Discretize writes them: '(2.5-7]'."""

import math
import re

from workbench.language import localised, tr
from workbench.language.figures import decimal_mark
from workbench.wording import readable

RANGE_LABEL = re.compile(r"'?\((-inf|-?[\d.]+(?:[eE][-+]?\d+)?)-(inf|-?[\d.]+(?:[eE][-+]?\d+)?)[\])]'?")
_END = r"\d{4}-\d\d-\d\d(?:[T ][\d:.]+)?|-?\d+(?:\.\d+)?(?:[eE][-+]?\d+)?"
_IN_TEXT = re.compile(rf"(?P<sign> ?= ?)?'\((?P<low>-inf|{_END})-(?P<high>inf|{_END})[\])]'")
_CUT = re.compile(r"[<>≤≥]=? -?\d+\.\d+(?!\.?\d)")


def range_ends(label: str) -> tuple[float, float] | None:
    """The range is over the first, and at most the second. None for any other label."""
    if label == "'All'":
        return -math.inf, math.inf
    found = RANGE_LABEL.fullmatch(label)
    try:
        return (float(found[1]), float(found[2])) if found else None
    except ValueError:
        return None


def with_local_cuts(text: str) -> str:
    """For showing only: "age > 2.5" reads "age > 2,5" where the decimal mark is a comma."""
    return (
        _CUT.sub(lambda found: localised(found[0]), text) if "." in text and decimal_mark() != "." else text
    )


def ranges_in_words(text: str) -> str:
    """For showing only: "age='(2.5-7]'" reads "age 2.5 to 7"."""
    text = with_local_cuts(text)
    return _IN_TEXT.sub(_in_words, text) if "'(" in text else text


def _in_words(found: re.Match[str]) -> str:
    low, high = _short(found["low"]), _short(found["high"])
    if low == high:
        low, high = found["low"], found["high"]
    if low == "-inf":
        words = tr("up to {high}", high=high)
    elif high == "inf":
        words = tr("over {low}", low=low)
    else:
        words = tr("{low} to {high}", low=low, high=high)
    return f" {words}" if found["sign"] and found.start() else words


def _short(end: str) -> str:
    """Six decimals are those of a fraction that does not end."""
    return readable(float(end)) if re.fullmatch(r"-?\d+\.\d{6,}", end) else end.removesuffix("T00:00:00")
