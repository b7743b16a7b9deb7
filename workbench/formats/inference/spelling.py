"""What a cell's text means: spaces that do not count, missing values, and text kept as it is."""

import re
import unicodedata

from .dates import is_date
from .numbers import PLAIN, is_number

VERBATIM = "\udfff"
"""Starts a cell that is text whatever it looks like. No decoded file holds this character."""

_ERRORS = ("#N/A", "#DIV/0!", "#VALUE!", "#REF!", "#NAME?", "#NUM!", "#NULL!")
USUAL_MISSING = ("?", "N/A", "NaN", "NaT", "NULL", "<NA>", "\\N", *_ERRORS)
"""Missing in any column, in capitals or not."""
# English on purpose: they are looked for in files.
_NO_NUMBER = ("NA", "n.a.", "n.a", "n.d.", "n/d", "k.A.", "None", "nil", "missing", "unknown", "no data")
_MARKS = (*(mark * times for mark in "-.*" for times in range(1, 6)), "??", "???", "–", "—", "…", ":", "_")
MISSING_AMONG_NUMBERS = (*_NO_NUMBER, *_MARKS)
"""Missing among numbers and dates, and a label among words."""

# English on purpose: Nan and Nat are people's names.
_NAMES = ("Nan", "Nat", "nat", "NAT")
_USUAL = {"", *map(str.lower, USUAL_MISSING)}
_AMONG_NUMBERS = _USUAL | set(map(str.lower, MISSING_AMONG_NUMBERS))
_SPACES = str.maketrans("\u00a0\u202f\u2009", "   ", "\ufeff")
_PIECE_LENGTH = 1000
_PIECE = re.compile(rf".{{1,{_PIECE_LENGTH}}}[^\x00-\x7f]{{0,{_PIECE_LENGTH}}}", re.DOTALL)
_FORMULA = re.compile(r"[\t\r]|\s*[=+\-@＝＋－＠]")
TOTAL = re.compile(r"(?:grand )?(?:totals?|sum|summe|gesamt|totale|totaal):?", re.IGNORECASE)


def is_always_missing(text: str) -> bool:
    return text.lower() in _USUAL and text not in _NAMES


def is_missing_number(text: str) -> bool:
    return text.lower() in _AMONG_NUMBERS


def tidy(text: str) -> str:
    """The text without what a reader cannot see, so that cells that look alike are alike."""
    if not text.isascii():
        text = _composed(text.translate(_SPACES))
    return text.replace("\0", "").replace("\r\n", "\n").strip()


def _composed(text: str) -> str:
    """In pieces that end before a plain character, since a run of accents is sorted in quadratic time."""
    if len(text) <= _PIECE_LENGTH:
        return unicodedata.normalize("NFC", text)
    return "".join(unicodedata.normalize("NFC", piece) for piece in _PIECE.findall(text))


def meaning(cell: str) -> str:
    """The tidy cell, or VERBATIM and its text where an apostrophe guards it, as in a spreadsheet."""
    if cell.startswith(VERBATIM):
        return cell
    return VERBATIM + cell[1:] if is_guarded(cell) else tidy(cell)


def is_guarded(cell: str) -> bool:
    """True for '=x and '007. In 'tis and '90s the apostrophe guards nothing, so it is text."""
    return cell.startswith("'") and may_be_misread(cell.lstrip("'"))


def is_formula(text: str) -> bool:
    """Whether a spreadsheet might compute this text."""
    return bool(_FORMULA.match(text)) and not PLAIN["."].fullmatch(text)


def needs_guard(text: str) -> bool:
    """Whether this text would change, or be computed, even among words."""
    return is_formula(text) or is_always_missing(text) or tidy(text) != text or is_guarded(text)


def may_be_misread(text: str) -> bool:
    """Whether this text would change in some column or other."""
    return (
        needs_guard(text)
        or is_missing_number(text)
        or is_number(text)
        or is_date(text)
        or bool(TOTAL.fullmatch(text))
    )


def column_name(cell: str) -> str | None:
    """The name in a header cell, or None if it is blank. Here any lone apostrophe is a guard."""
    text = meaning(cell)
    if text.startswith(VERBATIM):
        return text[1:]
    if cell.startswith("''") or (cell.startswith("'") and not cell.endswith("'")):
        return cell[1:]
    return text or None
