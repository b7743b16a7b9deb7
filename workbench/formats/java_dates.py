"""Dates in the patterns of Java's SimpleDateFormat, which ARFF uses.

Names are English, weeks start on Sunday, and a time with a zone is converted to UTC.
"""

import re
from datetime import date, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.limits import MAX_DATE_PATTERN_LENGTH
from workbench.wording import quoted

_EPOCH = datetime(1970, 1, 1)
# English on purpose: ARFF spells them so in any language.
_MONTHS = (
    "January", "February", "March", "April", "May", "June",
    "July", "August", "September", "October", "November", "December",
)  # fmt: skip
# English on purpose: likewise.
_WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_ZONE_HOURS = {
    "Z": 0, "UTC": 0, "GMT": 0, "WET": 0, "BST": 1, "CET": 1, "CEST": 2, "EET": 2, "EEST": 3, "JST": 9,
    "AEST": 10, "AEDT": 11, "NZST": 12, "NZDT": 13,
    "EST": -5, "EDT": -4, "CST": -6, "CDT": -5, "MST": -7, "MDT": -6, "PST": -8, "PDT": -7,
}  # fmt: skip
_PIECE = re.compile(r"'((?:[^']|'')*)'|(([A-Za-z])\3*)|([^A-Za-z']+)|(')")
_NUMBER_LETTERS = "yYMLdDHkKhmsSuwWF"
_ZONE = r"(?:GMT|UTC)?[+-](?:\d\d?:?\d\d|\d\d?)|" + "|".join(_ZONE_HOURS)
_NAMES = {"E": _WEEKDAYS, "a": ("AM", "PM"), "G": ("AD",), "M": _MONTHS, "L": _MONTHS}


class _Field(NamedTuple):
    letter: str
    width: int

    @property
    def is_number(self) -> bool:
        return self.letter in _NUMBER_LETTERS and not (self.letter in "ML" and self.width > 2)


class DatePattern:
    """Reads and writes milliseconds since 1970 in one pattern."""

    def __init__(self, pattern: str) -> None:
        if len(pattern) > MAX_DATE_PATTERN_LENGTH:
            raise WorkbenchError(
                tr(
                    "The date pattern is longer than the limit of {limit} characters.",
                    limit=MAX_DATE_PATTERN_LENGTH,
                )
            )
        self.pattern = pattern
        self._pieces = _split(pattern)
        self._fields = [piece for piece in self._pieces if isinstance(piece, _Field)]
        expressions = map(_expression, self._pieces, [*self._pieces[1:], ""])
        self._expression = re.compile("".join(expressions), re.IGNORECASE | re.ASCII)

    def parse(self, text: str) -> float:
        try:
            if not (match := self._expression.fullmatch(text.strip())):
                raise ValueError(text)
            found = dict(zip(self._fields, match.groups(), strict=True))
            moment = _moment({field.letter: _read(field, cell) for field, cell in found.items()})
        except (ValueError, KeyError, OverflowError) as fault:
            example = self.format(1_000_000_000_000)
            raise WorkbenchError(
                tr("{text} is not a date in the pattern {pattern}.", text=quoted(text), pattern=self.pattern),
                tr("One would be {example}.", example=example),
            ) from fault
        return float((moment - _EPOCH) // timedelta(milliseconds=1))

    def format(self, milliseconds: float) -> str:
        try:
            moment = _EPOCH + timedelta(milliseconds=round(milliseconds))
        except OverflowError as fault:
            raise WorkbenchError(tr("A date outside the years 1 to 9999 cannot be written.")) from fault
        return "".join(piece if isinstance(piece, str) else _write(piece, moment) for piece in self._pieces)


date_pattern = lru_cache(maxsize=64)(DatePattern)


def _split(pattern: str) -> list[_Field | str]:
    pieces: list[_Field | str] = []
    for match in _PIECE.finditer(pattern):
        literal, letters, letter, plain, stray = match.groups()
        if stray or (letter and letter not in _NUMBER_LETTERS + "GEazZX"):
            raise WorkbenchError(
                tr(
                    "{stray} has no meaning in the date pattern {pattern}.",
                    stray=quoted(stray or letter),
                    pattern=pattern,
                ),
                tr("A pattern looks like yyyy-MM-dd HH:mm:ss, with other letters in single quotes."),
            )
        pieces.append(_Field(letter, len(letters)) if letter else plain or literal.replace("''", "'") or "'")
    return pieces


def _expression(piece: _Field | str, following: _Field | str) -> str:
    if isinstance(piece, str):
        return re.escape(piece).replace(r"\ ", " ++")
    if piece.is_number:
        # As in Java, the count of letters only matters between numbers that touch.
        touching = isinstance(following, _Field) and following.is_number
        return rf"(\d{{{piece.width}}})" if touching else r"(\d{1,9}+)"
    names = (name[:end] for end in (None, 3) for name in _NAMES.get(piece.letter, ()))
    # Atomic, or names that touch could be parted in exponentially many ways.
    return f"((?>{'|'.join(names) or _ZONE}))"


def _read(field: _Field, text: str) -> int:
    if field.letter in "yY" and field.width <= 2 and len(text) == 2:
        earliest = date.today().year - 80
        return earliest + (int(text) - earliest) % 100
    if field.is_number:
        return int(text)
    if field.letter in "zZX":
        if not (offset := re.search(r"([+-])(\d\d?):?(\d\d)?$", text)):
            return _ZONE_HOURS[text.upper()] * 60
        return int(f"{offset[1]}1") * (int(offset[2]) * 60 + int(offset[3] or 0))
    names = _NAMES[field.letter]
    return {name[:end].lower(): n for n, name in enumerate(names, 1) for end in (3, None)}[text.lower()]


def _moment(found: dict[str, int]) -> datetime:
    if not (1 <= found.get("h", 1) <= 12 and 1 <= found.get("k", 1) <= 24 and found.get("K", 0) < 12):
        raise ValueError("hour")
    half_day = found.get("h", found.get("K", 0)) % 12 + (12 if found.get("a") == 2 else 0)
    hour = found.get("H", found["k"] % 24 if "k" in found else half_day)
    day = _day(found)
    moment = datetime(
        *day.timetuple()[:3], hour, found.get("m", 0), found.get("s", 0), found.get("S", 0) * 1000
    )
    return moment - timedelta(minutes=sum(found.get(letter, 0) for letter in "zZX"))


def _day(found: dict[str, int]) -> date:
    year, month = found.get("y", found.get("Y", 1970)), found.get("M", found.get("L", 1))
    first = date(year, month, 1)
    weekday = found.get("E", found.get("u", 7)) % 7
    if "d" in found:
        return first.replace(day=found["d"])
    if "D" in found:
        day = date(year, 1, 1) + timedelta(found["D"] - 1)
        if day.year != year:
            raise ValueError("day of the year")
        return day
    if "w" in found or "W" in found:
        start = date(year, 1, 1) if "w" in found else first
        return _sunday_before(start) + timedelta(7 * (found.get("w", found.get("W", 1)) - 1) + weekday)
    if "F" in found:
        return first + timedelta((weekday - first.isoweekday()) % 7 + 7 * (found["F"] - 1))
    return first


def _write(field: _Field, moment: datetime) -> str:
    letter, width = field
    if not field.is_number:
        name = _WEEKDAYS[moment.weekday()] if letter == "E" else _MONTHS[moment.month - 1]
        fixed = {"a": "PM" if moment.hour >= 12 else "AM", "G": "AD", "z": "UTC", "Z": "+0000", "X": "Z"}
        return fixed.get(letter, name if width > 3 else name[:3])
    day = moment.date()
    if letter in "wW":
        start = day.replace(month=1 if letter == "w" else day.month, day=1)
        return f"{((day - start).days + start.isoweekday() % 7) // 7 + 1:0{width}}"
    year = moment.year % 100 if width == 2 else moment.year
    numbers = {
        "y": year, "Y": year, "M": day.month, "L": day.month, "d": day.day, "D": day.timetuple().tm_yday,
        "u": day.isoweekday(), "F": (day.day + 6) // 7, "H": moment.hour, "k": moment.hour or 24,
        "K": moment.hour % 12, "h": moment.hour % 12 or 12, "m": moment.minute, "s": moment.second,
        "S": moment.microsecond // 1000,
    }  # fmt: skip
    return f"{numbers[letter]:0{width}}"


def _sunday_before(day: date) -> date:
    return day - timedelta(day.isoweekday() % 7)
