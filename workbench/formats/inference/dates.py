"""Dates as people and spreadsheets write them."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta

import numpy as np

from workbench.data import Array

DAY = 86_400_000
"""In milliseconds."""

_EPOCH = datetime(1970, 1, 1)
_MILLISECOND = timedelta(milliseconds=1)
# English on purpose: they are looked for in files.
_MONTH_NAMES = "january february march april may june july august september october november december"
_MONTHS = {name[:end]: n for n, name in enumerate(_MONTH_NAMES.split(), 1) for end in (3, None)} | {"sept": 9}
_WEEKDAY = r"(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\.?,? )?"
_TIME = (
    r"(?:(?:T|,? +| at )(?P<hour>\d\d?):(?P<minute>\d\d)(?::(?P<second>\d\d)(?:[.,](?P<fraction>\d{1,9}))?)?"
    r"(?: ?(?P<half>[ap])\.?m\.?)? ?(?:Z|UTC|GMT)?(?P<zone>[+-]\d\d(?::?\d\d)?)?)?"
)
_DAY, _NAME, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<name>[a-z]{3,9})\.?", r"(?P<year>\d{4}|\d\d)"
_FORMS = [
    re.compile(_WEEKDAY + form, re.IGNORECASE | re.ASCII)
    for form in (
        r"(?P<year>\d{4})(?P<gap>[-/.])(?P<month>\d\d?)(?P=gap)(?P<day>\d\d?)" + _TIME,
        # Version numbers such as 1.2.10 are not dates.
        rf"(?!\d\.\d\d?\.\d\d$|\d\d\.\d\.\d\d$)(?P<a>\d\d?)(?P<gap>[-/.])(?P<b>\d\d?)(?P=gap){_YEAR}{_TIME}",
        rf"{_DAY}\.?[-/ ]?{_NAME},?[-/ ]?{_YEAR}{_TIME}",
        rf"{_NAME}[-/ ]{_DAY}(?:, ?|[-/ ]){_YEAR}{_TIME}",
        rf"(?P<year>\d{{4}})[-/ ]{_NAME}[-/ ]{_DAY}{_TIME}",
        rf"{_NAME}[- ](?P<year>\d{{4}})",
        r"(?P<year>(?:19|20)\d\d)-(?P<month>\d\d)",
    )
]
_ISO = re.compile(r"(?!0000)\d{4}-\d\d-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d{1,3})?)?)?", re.ASCII)
_US_HABITS = re.compile(r"^\d/|^\d\d/\d/|[ap]\.?m\.?$", re.IGNORECASE)


def read_date(text: str, day_first: bool) -> float | None:
    """Milliseconds since 1970. A time with a zone is converted to UTC."""
    match = next(filter(None, (form.fullmatch(text) for form in _FORMS)), None)
    if match is None:
        return None
    found = {name: part for name, part in match.groupdict().items() if part}
    if "a" in found:
        found["day"], found["month"] = (found["a"], found["b"]) if day_first else (found["b"], found["a"])
    year, hour = int(found["year"]), int(found.get("hour", 0))
    if len(found["year"]) == 2:
        earliest = date.today().year - 80
        year = earliest + (year - earliest) % 100
    if "half" in found and hour <= 12:
        hour = hour % 12 + (12 if found["half"] in "pP" else 0)
    try:
        month = _MONTHS[found["name"].lower()] if "name" in found else int(found["month"])
        minute, second = int(found.get("minute", 0)), int(found.get("second", 0))
        moment = datetime(year, month, int(found.get("day", 1)), hour, minute, second)
        if zone := found.get("zone", "").replace(":", ""):
            moment -= timedelta(hours=int(zone[:3]), minutes=int(zone[0] + (zone[3:] or "0")))
    except (KeyError, ValueError, OverflowError):
        return None
    return float((moment - _EPOCH) // _MILLISECOND + int(found.get("fraction", "").ljust(3, "0")[:3]))


def read_dates(texts: Sequence[str], day_first: bool) -> Array | None:
    """All of a column's cells, or None unless they are all dates."""
    if all(map(_ISO.fullmatch, texts)):
        try:
            return np.array(texts, dtype="datetime64[ms]").astype(np.int64).astype(np.float64)
        except ValueError:
            return None
    moments = []
    for text in texts:
        if (moment := read_date(text, day_first)) is None:
            return None
        moments.append(moment)
    return np.array(moments)


def is_date(text: str) -> bool:
    return read_date(text, True) is not None or read_date(text, False) is not None


def has_order(text: str) -> bool:
    """Whether the day and the month are both numbers before the year."""
    return bool(_FORMS[1].fullmatch(text))


def likelier_day_first(texts: Sequence[str]) -> bool:
    """Programs set up for the United States write 1/2/2024 and PM; most others pad with zeros."""
    return not any(map(_US_HABITS.search, texts))
