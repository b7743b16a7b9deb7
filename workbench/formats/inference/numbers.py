"""Numbers as people and spreadsheets write them."""

import math
import re
from collections.abc import Collection, Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from workbench.data import Array
from workbench.data.units import KNOWN_UNITS

LARGEST_WHOLE = 2**53
"""Above this, a float no longer tells neighbouring integers apart."""

OTHER_MARK = {".": ",", ",": "."}
_LOOKALIKES = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans("−–’", "--'")
_CURRENCY = r"(?:US|R|A|C)?\$|[€£¥₹₩₽₺]|USD|EUR|GBP|CHF"
# Without a space these are mostly labels, such as 4g and 1990s.
_SPACED = {*"gmlLshW", "in"}
_UNSPACED = "|".join(map(re.escape, sorted(KNOWN_UNITS - _SPACED)))
_UNIT = rf" ?(?:{_CURRENCY}|°|kr|zł|{_UNSPACED})| (?:{'|'.join(sorted(_SPACED))})"
_ANY_UNIT = re.compile(r"([^\w\s.,+<>~≈≤≥=-]?) ?([-+0-9.,' ]{0,40}[0-9]) ?([^\d\s.,+*?-][^\s]{0,19})?")
_INFINITE = re.compile(r"[+-]?(?:inf|infinity|∞)", re.IGNORECASE)
_CODE = re.compile(r"0[0-9]+|[+-]?[0-9]{16,}")


def _plain(mark: str) -> str:
    return rf"(?:[0-9]++(?:[{mark}][0-9]*+)?|[{mark}][0-9]++)(?:[eE][+-]?[0-9]++)?"


@cache
def _dressed(mark: str) -> re.Pattern[str]:
    group = OTHER_MARK[mark]
    grouped = (
        rf"(?:[1-9][0-9]{{0,2}}(?P<gap>[{group} '])[0-9]{{3}}(?:(?P=gap)[0-9]{{3}})*"
        rf"|[1-9][0-9]?(?:,[0-9][0-9])+,[0-9]{{3}}(?#lakhs and crores))(?:[{mark}][0-9]*)?"
    )
    return re.compile(
        rf"(?P<open>\()?(?P<sign>[+-])?(?:(?P<currency>{_CURRENCY}) ?(?P<late>-)?)?"
        rf"(?:(?P<plain>{_plain(mark)})|(?P<grouped>{grouped}))(?P<after>-)?(?P<unit>{_UNIT})?(?(open)\))"
    )


PLAIN = {mark: re.compile(rf"[+-]?{_plain(mark)}") for mark in OTHER_MARK}
_PLAIN_LINES = {
    mark: re.compile(rf"(?: *+(?!0[0-9]|[+-]?[0-9]{{16}})[+-]?{_plain(mark)} *+\n)*+") for mark in OTHER_MARK
}


class Number(NamedTuple):
    value: float
    grouped: bool = False
    unit: str = ""
    bookkeeping: bool = False  # negative by brackets or by a minus at the end


def read_number(text: str, mark: str) -> Number | None:
    """One tidy cell, with `mark` for its decimal mark. The value may be infinite."""
    if PLAIN[mark].fullmatch(text):
        return Number(float(text.replace(",", ".")))
    text = text if text.isascii() else text.translate(_LOOKALIKES)
    if not (match := _dressed(mark).fullmatch(text)):
        return Number(math.inf) if _INFINITE.fullmatch(text) else None
    signs = [sign for sign in match.group("open", "sign", "late", "after") if sign]
    digits = match["plain"] or re.sub(rf"[^0-9{mark}]", "", match["grouped"])
    if len(signs) > 1 or digits.count(mark) > 1:
        return None
    value = float(digits.replace(",", ".")) * (-1 if signs and signs != ["+"] else 1)
    unit = (match["currency"] or "") + (match["unit"] or "").strip()
    return Number(value, not match["plain"], unit, bool(match["open"] or match["after"]))


def read_numbers(texts: Sequence[str], mark: str) -> list[Number] | None:
    """All of a column's cells, or None unless they are numbers."""
    numbers = []
    for text in texts:
        if (number := read_number(text, mark)) is None:
            return None
        numbers.append(number)
    # (1), (2) and (3) alone are labels, and so is Inf.
    convincing = any(not n.bookkeeping and math.isfinite(n.value) for n in numbers)
    return numbers if convincing else None


def is_number(text: str) -> bool:
    return any(read_number(text, mark) for mark in OTHER_MARK)


def split_unit(text: str) -> tuple[str, str] | None:
    """A number's text and its unit, which may be none, or one that `read_number` does not know."""
    for mark in OTHER_MARK:
        if number := read_number(text, mark):
            bare = re.sub(r"(?<![0-9]) | (?![0-9])", "", text.replace(number.unit, ""))
            return (bare, number.unit) if is_number(bare) else None
    if (match := _ANY_UNIT.fullmatch(text)) and is_number(match[2].strip()):
        return match[2].strip(), match[1] + (match[3] or "")
    return None


def first_code(texts: Sequence[str]) -> str | None:
    """Among whole numbers, one that would lose its leading zeros or its last digits."""
    for text in filter(_CODE.fullmatch, texts):
        if text[0] == "0" or len(text) > 17 or abs(int(text)) > LARGEST_WHOLE:
            return text if all(other.lstrip("+-").isdigit() for other in texts) else None
    return None


def plain_numbers(cells: Sequence[str], mark: str, missing: Collection[str]) -> Array | None:
    """A quick reading of raw cells, or None unless each is missing or beyond all doubt a number."""
    present = [cell for cell in cells if cell not in missing]
    lines = "\n".join([*present, ""])
    if lines.count("\n") != len(present) or not _PLAIN_LINES[mark].fullmatch(lines):
        return None
    found = np.array(lines.replace(",", ".").split(), dtype=np.float64)
    if np.isinf(found).any():
        return None
    if len(present) == len(cells):
        return found
    values = np.full(len(cells), np.nan)
    values[[cell not in missing for cell in cells]] = found
    return values
