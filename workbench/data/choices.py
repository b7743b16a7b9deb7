"""Cells that list the choices which someone ticked, such as `Dog;Cat` or `1,3`."""

import re
from collections.abc import Collection, Sequence

MARKS = (";", "|", ",")
MOST_CHOICES = 100
_NUMBERED = re.compile(r"[1-9][0-9]?(?:,[1-9][0-9]?)*+")
_COMMON_FRACTIONS = {"5", "25", "75"}
# A comma in brackets belongs to its choice, as in "Pets (dog, cat)".
_PARTS = {mark: re.compile(rf"(?:\([^()]*+\)|[^{mark}])++") for mark in MARKS}


def choices_in(text: str, mark: str) -> list[str]:
    return list(filter(None, map(str.strip, _PARTS[mark].findall(text))))


def likeliest_mark(texts: Collection[str]) -> str:
    """Commas are common inside a choice, and the other marks are not."""
    return next((mark for mark in MARKS if any(mark in text for text in texts)), MARKS[-1])


def are_choices(texts: Collection[str]) -> bool:
    """Whether these distinct cells draw on one short list. In `Paris, France` each part keeps its place."""
    mark = likeliest_mark(texts)
    lists = [choices_in(text, mark) for text in texts]
    firsts = {parts[0] for parts in lists if parts}
    later = {part for parts in lists for part in parts[1:]}
    is_short = len(firsts | later) <= min(MOST_CHOICES, len(texts) + 2)
    return bool(later) and is_short and len(later & firsts) * 2 >= len(later)


def may_be_numbered_choices(texts: Sequence[str]) -> bool:
    """Whether no cell rules it out, as 0,5 and 3,2 do: forms list the ticked numbers in rising order."""
    if not all(map(_NUMBERED.fullmatch, texts)):
        return False
    pairs = [text.split(",") for text in texts if text.count(",") == 1]
    return any("," in text for text in texts) and all(int(a) < int(b) for a, b in pairs)


def are_numbered_choices(texts: Sequence[str]) -> bool:
    """Whether 1,3 among these is likelier two choices than a number with a decimal comma."""
    if not all(map(_NUMBERED.fullmatch, texts)):
        return False
    if any(text.count(",") > 1 for text in texts):
        return True
    fractions = {text.partition(",")[2] for text in texts} - {""}
    return may_be_numbered_choices(texts) and not fractions <= _COMMON_FRACTIONS and are_choices({*texts})
