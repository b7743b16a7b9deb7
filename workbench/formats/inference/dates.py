"""Dates as people and spreadsheets write them."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta
from functools import cache

import numpy as np

from workbench.data import Array

from .calendar_words import (
    AFTERNOON,
    ENGLISH_MONTHS,
    MORNING,
    ZONE_HOURS,
    is_weekday,
    month_number,
    month_numbers,
)

_EPOCH = datetime(1970, 1, 1)
_MILLISECOND = timedelta(milliseconds=1)
_HALF = rf"[ap]\.? ?m\.?|{'|'.join(map(re.escape, (*MORNING, *AFTERNOON)))}"
_WEEKDAY = r"(?:(?P<weekday>[^\W\d_]{2,12}(?:-feira)?)\.?,? (?:den )?)?"
_CLOCK = (
    r"(?P<hour>\d\d?)[:.h](?P<minute>\d\d)(?:[:.](?P<second>\d\d)(?:[.,](?P<fraction>\d{1,9}))?)?"
    rf"(?: ?(?P<half>{_HALF})| Uhr)? ?(?P<zone_name>{'|'.join(ZONE_HOURS)})?(?P<zone>[+-]\d\d?(?::?\d\d)?)?"
)
_TIME = (
    rf"(?:(?:T|,? +| (?:at|à|um|om|às|a las|alle|klo|kl\.?|в) )(?:(?P<early_half>{_HALF}) ?)?{_CLOCK}"
    r"(?: \([^()]{1,60}\))?)?"
)
_DAY, _NAME = r"(?P<day>\d\d?)(?:st|nd|rd|th|er|º)?", r"(?P<name>[^\W\d_]{3,12})\.?"
_YEAR = r"(?P<year>\d{4}|\d\d)(?: ?(?:г|р|r)\.| года|\.)?"
_FORMS = (
    r"(?P<year>\d{4})(?P<gap>[-/.]|\. )(?P<month>\d\d?)(?P=gap)(?P<day>\d\d?)\.?" + _TIME,
    # Version numbers such as 1.2.10 are not dates.
    rf"(?!\d\.\d\d?\.\d\d$|\d\d\.\d\.\d\d$)(?P<a>\d\d?)(?P<gap>[-/.]|\. )(?P<b>\d\d?)(?P=gap){_YEAR}{_TIME}",
    rf"{_DAY}\.?(?: de |[-/ ])?{_NAME},?(?: del? |[-/ ])?{_YEAR}{_TIME}",
    rf"{_NAME}[-/ ]{_DAY}(?:, ?|[-/ ]){_YEAR}{_TIME}",
    rf"(?P<year>\d{{4}})\.?[-/ ]{_NAME}[-/ ]{_DAY}\.?{_TIME}",
    rf"{_NAME}(?: de |[-/ ])(?P<year>\d{{4}})",
    r"(?P<year>(?:19|20)\d\d)-(?P<month>\d\d)",
    rf"{_NAME}(?:[-/]| ?['’])(?P<year>\d\d)",
    rf"(?P<year>\d{{4}})[年년] ?(?P<month>\d\d?)[月월](?: ?(?P<day>\d\d?)[日일]{_TIME})?",
    rf"{_NAME} +{_DAY} {_CLOCK} (?P<year>\d{{4}})",
)
_WITH_ORDER, _MONTH_AND_YEAR = _FORMS[1], _FORMS[7]
_HAS_DIGITS = re.compile(r"\d{2}")
_ISO = re.compile(r"(?!0000)\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,3})?)?)?", re.ASCII)
_US_HABITS = re.compile(r"^\d/|^\d\d/\d/|[ap]\.?m\.?$", re.IGNORECASE)


@cache
def _pattern(form: str) -> re.Pattern[str]:
    """Compiling them all would add a tenth to the time of a small command."""
    return re.compile(_WEEKDAY + form, re.IGNORECASE)


def read_date(text: str, day_first: bool) -> float | None:
    """Milliseconds since 1970. A time with a zone is converted to UTC."""
    found = _parts(text)
    return None if found is None else _moment(found, day_first)


def read_dates(texts: Sequence[str], day_first: bool) -> Array | None:
    """All of a column's cells, or None unless they are all dates."""
    if all(map(_ISO.fullmatch, texts)):
        try:
            return np.array(texts, dtype="datetime64[ms]").astype(np.int64).astype(np.float64)
        except ValueError:
            return None
    moments: list[float] = []
    months: dict[str, int] = {}
    for text in texts:
        if (found := _parts(text)) is None:
            return None
        if (name := found.get("name")) and name not in months:
            if (known := month_numbers([*months, name])) is None:
                return None
            if not months.items() <= known.items():
                # This name shows that the earlier ones are of another language.
                moments = [_moment(_parts(t) or {}, day_first, known) or 0 for t in texts[: len(moments)]]
            months = known
        if (moment := _moment(found, day_first, months)) is None:
            return None
        moments.append(moment)
    return np.array(moments)


def _parts(text: str) -> dict[str, str] | None:
    if not _HAS_DIGITS.search(text):
        return None
    for form in _FORMS:
        if match := _pattern(form).fullmatch(text):
            found = {name: part for name, part in match.groupdict().items() if part}
            if "weekday" not in found or is_weekday(found["weekday"]):
                return found
    return None


def _moment(found: dict[str, str], day_first: bool, months: dict[str, int] | None = None) -> float | None:
    if "a" in found:
        found["day"], found["month"] = (found["a"], found["b"]) if day_first else (found["b"], found["a"])
    year, hour = int(found["year"]), int(found.get("hour", 0))
    if len(found["year"]) == 2:
        earliest = date.today().year - 80
        year = earliest + (year - earliest) % 100
    if (half := found.get("half") or found.get("early_half")) and hour <= 12:
        hour = hour % 12 + (12 if half[0] in "pP" or half.lower() in AFTERNOON else 0)
    name = found.get("name")
    month = int(found["month"]) if name is None else months[name] if months else month_number(name) or 0
    try:
        minute, second = int(found.get("minute", 0)), int(found.get("second", 0))
        moment = datetime(year, month, int(found.get("day", 1)), hour, minute, second)
        if "zone" in found or "zone_name" in found:
            moment -= _offset(found)
    except (KeyError, ValueError, OverflowError):
        return None
    return float((moment - _EPOCH) // _MILLISECOND + int(found.get("fraction", "").ljust(3, "0")[:3]))


def _offset(found: dict[str, str]) -> timedelta:
    if "zone" not in found:
        return timedelta(hours=ZONE_HOURS[found["zone_name"].upper()])
    sign, digits = found["zone"][0], found["zone"][1:].replace(":", "")
    hours, minutes = (digits[:-2], digits[-2:]) if len(digits) > 2 else (digits, "0")
    return timedelta(hours=int(sign + hours), minutes=int(sign + minutes))


def month_and_number(text: str) -> tuple[str, int] | None:
    """The parts of Sep-75, whose number may be a day where it is small."""
    match = _pattern(_MONTH_AND_YEAR).fullmatch(text)
    return (match["name"].lower(), int(match["year"])) if match else None


def foreign_month(text: str) -> str | None:
    """The name of the month, unless it is English."""
    name = (_parts(text) or {}).get("name", "").lower()
    return name if name and name not in ENGLISH_MONTHS else None


def has_day(text: str) -> bool:
    return not (_parts(text) or {}).keys().isdisjoint(("day", "a"))


def is_date(text: str) -> bool:
    found = _parts(text)
    return found is not None and any(_moment(found, order) is not None for order in (True, False))


def has_order(text: str) -> bool:
    """Whether the day and the month are both numbers before the year."""
    return bool(_pattern(_WITH_ORDER).fullmatch(text))


def likelier_day_first(texts: Sequence[str]) -> bool:
    """Programs set up for the United States write 1/2/2024 and PM; most others pad with zeros."""
    return not any(map(_US_HABITS.search, texts))
