"""Numbers and dates from text, read as on import. What could mean two things is refused."""

import math
import re
from collections import Counter
from collections.abc import Sequence

import numpy as np

from workbench.data.cells import DAY
from workbench.data.units import can_convert, convert
from workbench.formats.inference.dates import has_order, read_date
from workbench.formats.inference.numbers import read_number
from workbench.formats.inference.spelling import tidy
from workbench.language import tr
from workbench.plugins import WorkbenchError
from workbench.wording import quoted

# What a date becomes as a number. Shorter ones could be seconds or 202401311230, unless they are whole days.
_MILLISECONDS = re.compile(r"-?[0-9]{8,13}")
_COMPACT_DATE = re.compile(r"([12][0-9]{3})(?:([0-9]{2})([0-9]{2}))?")


def number_in(text: str, mark: str, unit: str, converts: bool = False) -> float:
    """NaN unless it is a number, bare or with this unit, or with one that it `converts` from."""
    number = read_number(tidy(text), mark)
    if converts and number and math.isfinite(number.value) and can_convert(number.unit, unit):
        return float(convert(np.array([number.value]), number.unit, unit)[0])
    return number.value if number and number.unit in ("", unit) and math.isfinite(number.value) else math.nan


def date_in(text: str, day_first: bool) -> float:
    """NaN unless it is a date. 2024 and 20240131 count, since the user has asked for dates."""
    text = tidy(text)
    if _MILLISECONDS.fullmatch(text) and (len(text) == 13 or not int(text) % DAY):
        return float(text)
    if compact := _COMPACT_DATE.fullmatch(text):
        text = "-".join(compact.groups("01"))
    moment = read_date(text, day_first)
    return math.nan if moment is None else moment


def number_style(texts: Sequence[str], marks: str) -> tuple[str, str]:
    """Of these decimal marks the first that reads most texts, and the commonest unit."""
    marked = [tidy(text) for text in texts if "," in text or "." in text]
    commas = any("," in text for text in marked)
    mark = max(marks, key=lambda m: sum(bool(read_number(t, m)) for t in marked)) if commas else marks[0]
    dressed = (text for text in texts if not (text[:1].isdigit() and text[-1:].isdigit()))
    units = Counter(
        number.unit for text in dressed if (number := read_number(tidy(text), mark)) and number.unit
    )
    return mark, max(units, key=units.__getitem__, default="")


def is_day_first(texts: Sequence[str], advice: str) -> bool:
    """The order that reads more of the texts."""
    readings = [(t, date_in(t, True), date_in(t, False)) for t in texts if has_order(tidy(t))]
    lead = sum(math.isnan(month_first) - math.isnan(day_first) for _, day_first, month_first in readings)
    doubtful = next((text for text, one, other in readings if one != other and not math.isnan(one)), None)
    if not lead and doubtful is not None:
        raise WorkbenchError(
            tr("In {date}, either the day or the month could come first.", date=quoted(doubtful)),
            advice,
        )
    return lead >= 0


def typed_date(text: str) -> float:
    advice = tr("Write it as year-month-day, such as 2024-01-31 or 2024-01-31 14:30.")
    if math.isnan(moment := date_in(text, is_day_first([text], advice))):
        raise WorkbenchError(tr("{text} is not a date.", text=quoted(text)), advice)
    return moment


def typed_number(text: str) -> float:
    advice = tr("Write it with digits and a decimal point, such as 1234.5.")
    point, comma = (number_in(text, mark, "") for mark in ".,")
    if math.isnan(point) and math.isnan(comma):
        raise WorkbenchError(tr("{text} is not a number.", text=quoted(text)), advice)
    if "," in text and not math.isnan(point + comma):
        raise WorkbenchError(
            tr("The comma in {text} could mark decimals or thousands.", text=quoted(text)), advice
        )
    return comma if math.isnan(point) else point
