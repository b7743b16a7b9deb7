"""Columns of dates, which share one order of day and month where they can."""

import re
from collections.abc import Iterable
from datetime import datetime, timedelta

import numpy as np

from workbench.data import Array, Attribute, Column, Kind
from workbench.data.cells import DAY
from workbench.data.schema import ISO_DATE_FORMAT
from workbench.language import tr
from workbench.wording import quoted

from .dates import (
    foreign_month,
    has_day,
    has_order,
    is_date,
    likelier_day_first,
    month_and_number,
    read_date,
    read_dates,
)
from .findings import COLUMNS, Findings
from .numbers import read_numbers
from .raw_columns import RawColumn

# A spreadsheet counts days from 30 December 1899.
_SERIAL_OF_1970 = 25_569
_LIKELY_SERIALS = (20_000, 60_000)
_DATE_NAME = re.compile(r"(?<![a-z])(?:date|day|datum|fecha|timestamp)(?![a-z])", re.IGNORECASE)
_ORDERS = {
    True: tr("In {columns}, dates are read with the day before the month.", columns=COLUMNS),
    False: tr("In {columns}, dates are read with the month before the day.", columns=COLUMNS),
}
_DOUBTFUL_ORDERS = {
    True: tr("In {columns}, the day is read first. If the month comes first, choose that.", columns=COLUMNS),
    False: tr("In {columns}, the month is read first. If the day comes first, choose that.", columns=COLUMNS),
}


def as_dates(columns: Iterable[RawColumn], chosen: bool | None) -> tuple[dict[str, Column], bool | None]:
    """Those of the columns that hold dates, and whether the day is first if they agree on that."""
    dated = [(raw, readings) for raw in columns if (readings := _readings(raw, chosen))]
    ordered = {
        raw: readings for raw, readings in dated if chosen is None and any(map(has_order, raw.present))
    }
    proven = {next(iter(readings)) for readings in ordered.values() if len(readings) == 1}
    texts = [text for raw in ordered for text in raw.present]
    likelier = next(iter(proven)) if len(proven) == 1 else likelier_day_first(texts)
    dates, orders = {}, set()
    for raw, readings in dated:
        order = likelier if likelier in readings else next(iter(readings))
        pattern = ISO_DATE_FORMAT if (readings[order] % DAY).any() else "yyyy-MM-dd"
        dates[raw.name] = Column(
            Attribute(raw.name, Kind.DATE, date_format=pattern), raw.spread(readings[order])
        )
        _note_month_names(raw, readings[order])
        if raw in ordered:
            orders.add(order)
            _note_order(raw, readings, order, settled=len(proven) == 1)
    return dates, orders.pop() if len(orders) == 1 else chosen


def note_serials(column: Column, findings: Findings) -> None:
    """Point out numbers that are likely to be dates which lost their format."""
    if _DATE_NAME.search(column.attribute.name):
        known = column.values[~np.isnan(column.values)]
        if len(known) and _LIKELY_SERIALS[0] < known.min() <= known.max() < _LIKELY_SERIALS[1]:
            text = tr(
                "In {columns}, the numbers may be a spreadsheet's count of days. "
                "If so, give the column the type date.",
                columns=COLUMNS,
            )
            findings.about(column.attribute.name, text, doubt="types")


def _readings(raw: RawColumn, chosen: bool | None) -> dict[bool, Array]:
    """The dates with the day first and with the month first, where they make sense so."""
    if raw.wanted != "date" and (raw.wanted or not raw.present or not is_date(raw.present[0])):
        return {}
    orders = [chosen] if chosen is not None else [True, False] if any(map(has_order, raw.present)) else [True]
    readings = {order: moments for order in orders if (moments := read_dates(raw.present, order)) is not None}
    if readings and not raw.wanted and _may_be_labels(raw):
        return {}
    if readings or not raw.wanted:
        return readings
    if (moments := _from_numbers(raw)) is not None:
        return {True: moments}
    raise raw.misfit(is_date, lambda text: read_date(text, chosen is not False) is not None)


def _may_be_labels(raw: RawColumn) -> bool:
    """Jan-01, Jan-02 and Jan-03 are likelier days than years, and Set-10 and Set-40 are no Septembers."""
    first = raw.present[0]
    if foreign_month(first) and not has_day(first) and len({*map(foreign_month, raw.present)}) == 1:
        return True
    return bool(month_and_number(first)) and _may_be_days(raw)


def _may_be_days(raw: RawColumn) -> bool:
    parts = list(filter(None, map(month_and_number, raw.present)))
    months, numbers = {month for month, _ in parts}, {number for _, number in parts}
    # Twenty years of months have every month, and no 30 days in a row.
    is_series = len(months) == 12 and len(numbers) < 28 and len(parts) > 6 * len(numbers)
    if is_series or len(parts) < len(raw.present) or len(numbers) <= len(months):
        return False
    if not all(1 <= number <= 31 for number in numbers):
        return False
    text = tr(
        "In {columns}, values such as {text} are kept as words, since the number may be a day. "
        "If it is a year, give the column the type date.",
        columns=COLUMNS,
        text=quoted(raw.present[0]),
    )
    raw.note(text, doubt="types")
    return True


def _note_month_names(raw: RawColumn, moments: Array) -> None:
    telling = (n for n, text in enumerate(raw.present[:12]) if month_and_number(text) or foreign_month(text))
    if (n := next(telling, None)) is not None and raw.findings.has_room("months"):
        said = {"text": quoted(raw.present[n]), "date": _in_words(moments[n])}
        raw.note(tr("In {columns}, {text} is read as {date}.", columns=COLUMNS, **said))


def _in_words(moment: float) -> str:
    day = datetime(1970, 1, 1) + timedelta(milliseconds=moment)
    return f"{day.day} {day:%B %Y}"


def _from_numbers(raw: RawColumn) -> Array | None:
    """Dates that only the user can tell from numbers: 2024, 20240131, or a spreadsheet's 45322."""
    if all(re.fullmatch(r"[0-9]{4}(?:[0-9]{4})?", text) for text in raw.present):
        return read_dates(
            [f"{text[:4]}-{text[4:6] or '01'}-{text[6:] or '01'}" for text in raw.present], True
        )
    numbers = read_numbers(raw.present, raw.conventions.decimal)
    if not numbers or not all(60 < number.value < 100_000 for number in numbers):
        return None
    raw.note(tr("In {columns}, the numbers are read as a spreadsheet's count of days.", columns=COLUMNS))
    return np.rint((np.array([number.value for number in numbers]) - _SERIAL_OF_1970) * 86_400) * 1000


def _note_order(raw: RawColumn, readings: dict[bool, Array], order: bool, settled: bool) -> None:
    differing = np.flatnonzero(readings[order] != readings.get(not order, readings[order]))
    # Nobody writes the month first with points between.
    dotted = order and all("." in text[:3] for text in filter(has_order, raw.present))
    if settled or dotted or not len(differing):
        raw.note(_ORDERS[order])
    elif raw.findings.has_room("order"):
        said = {
            "columns": COLUMNS,
            "text": quoted(raw.present[differing[0]]),
            "date": _in_words(readings[order][differing[0]]),
        }
        if order:
            text = tr(
                "In {columns}, {text} is read as {date}. If the month comes first, choose that.", **said
            )
        else:
            text = tr("In {columns}, {text} is read as {date}. If the day comes first, choose that.", **said)
        raw.note(text, doubt="day_first")
    else:
        raw.note(_DOUBTFUL_ORDERS[order], doubt="day_first")
