"""Columns of numbers."""

import numpy as np

from workbench.data import Attribute, Column
from workbench.data.choices import are_numbered_choices, may_be_numbered_choices
from workbench.errors import FileError
from workbench.language import tr
from workbench.wording import exact, quoted

from .findings import COLUMNS
from .numbers import OTHER_MARK, Number, first_code, is_number, read_number, read_numbers
from .raw_columns import RawColumn
from .spelling import is_always_missing
from .unit_columns import in_one_unit, unit_clash

_MARKS = {
    ".": tr("In {columns}, the decimal mark is a point.", columns=COLUMNS),
    ",": tr("In {columns}, the decimal mark is a comma.", columns=COLUMNS),
}
_DOUBTFUL_MARKS = {
    ".": tr("In {columns}, a point is the decimal mark.", columns=COLUMNS),
    ",": tr("In {columns}, a comma is the decimal mark.", columns=COLUMNS),
}
_OFFERS = {
    ".": tr("If the decimal mark is a point, choose that."),
    ",": tr("If the decimal mark is a comma, choose that."),
}


def as_numbers(raw: RawColumn) -> Column | None:
    """None where the column holds something else, unless the user has asked for numbers."""
    if raw.wanted not in (None, "numeric") or (reading := _read(raw)) is None:
        return None
    numbers, mark = reading
    if numbers and not raw.wanted and _stays_text(raw):
        return None
    if clash := unit_clash(raw, numbers):
        if not raw.wanted:
            return None
        cause = tr("{name} is not read as numbers: {reason}", name=quoted(raw.name), reason=clash)
        raise FileError(cause, tr("Write all its values in one unit."))
    _note_guesses(raw, numbers, mark)
    values, unit = in_one_unit(raw, numbers)
    if (infinite := np.isinf(values)).any():
        raw.note(tr("In {columns}, infinite numbers are read as missing.", columns=COLUMNS), warning=True)
    written = [number.value for number in numbers]
    values[infinite | np.isin(written, raw.conventions.missing_values(raw.name))] = np.nan
    return Column(Attribute(raw.name, unit=unit), raw.spread(values))


def _read(raw: RawColumn) -> tuple[list[Number], str] | None:
    usual = raw.conventions.decimal
    if not raw.present and not raw.wanted:
        # With no number beside them, None and unknown are words.
        words = raw.guesses_missing and not all(map(is_always_missing, raw.missing - {"NA"}))
        return None if words else ([], usual)
    for mark in [usual] if raw.conventions.settings.decimal else [usual, OTHER_MARK[usual]]:
        if numbers := read_numbers(raw.present, mark):
            return numbers, mark
    if not raw.wanted:
        return None
    numbers = list(filter(None, (read_number(text, usual) for text in raw.present)))
    if len(numbers) < len(raw.present):
        raise raw.misfit(is_number, lambda text: read_number(text, usual))
    return numbers, usual


def _stays_text(raw: RawColumn) -> bool:
    if code := first_code(raw.present):
        if code[0] == "0":
            raw.note(tr("In {columns}, codes with leading zeros are kept as text.", columns=COLUMNS))
        else:
            raw.note(tr("In {columns}, integers too long for a number are kept as text.", columns=COLUMNS))
        return True
    if raw.name in raw.conventions.quoted_labels and all(text.lstrip("-").isdigit() for text in raw.present):
        raw.note(
            tr("In {columns}, the numbers stand in quotes, so they are read as labels.", columns=COLUMNS)
        )
        return True
    return _holds_choices(raw)


def _holds_choices(raw: RawColumn) -> bool:
    """1,3 may be a number, or two ticked choices."""
    conventions = raw.conventions
    if conventions.settings.decimal or not may_be_numbered_choices(raw.present):
        return False
    is_likely = are_numbered_choices(raw.present)
    has_commas = conventions.decimal == "," or conventions.has_decimal_commas
    example = next(text for text in raw.present if "," in text)
    said = {"columns": COLUMNS, "text": quoted(example)}
    if is_likely and not has_commas:
        text = tr(
            "In {columns}, values such as {text} are read as ticked choices. "
            "If they are numbers, choose the comma as the decimal mark.",
            **said,
        )
        raw.note(text, doubt="" if conventions.sure else "decimal")
        return True
    # Between commas, a column of 1, 2 and "1,5" is unusual either way.
    if is_likely or (conventions.settings.separator == "," and not all("," in text for text in raw.present)):
        text = tr(
            "In {columns}, values such as {text} are read as numbers. "
            "If they are ticked choices, give the column the type nominal.",
            **said,
        )
        raw.note(text, doubt="types")
    return False


def _note_guesses(raw: RawColumn, numbers: list[Number], mark: str) -> None:
    marked = next((n for n, text in enumerate(raw.present) if "," in text or "." in text), None)
    raw.decimal = None if marked is None else mark
    if marked is not None and _is_doubtful(raw, raw.present[marked], mark):
        said = {"text": quoted(raw.present[marked]), "number": exact(numbers[marked].value)}
        example = tr("In {columns}, {text} is read as {number}.", columns=COLUMNS, **said)
        guess = example if raw.findings.has_room("decimal") else _DOUBTFUL_MARKS[mark]
        raw.note(f"{guess} {_OFFERS[OTHER_MARK[mark]]}", doubt="decimal")
    else:
        if raw.decimal not in (None, raw.conventions.decimal):
            raw.note(_MARKS[mark])
        if any(number.grouped for number in numbers):
            raw.note(tr("In {columns}, thousands separators are taken out of the numbers.", columns=COLUMNS))
    if any(number.bookkeeping for number in numbers):
        raw.note(
            tr(
                "In {columns}, a number in brackets, or with a minus after it, is read as negative.",
                columns=COLUMNS,
            )
        )


def _is_doubtful(raw: RawColumn, example: str, mark: str) -> bool:
    """1.234 is in doubt between semicolons, and 1,234 anywhere but between commas."""
    separator = raw.conventions.settings.separator
    suspect = separator == ";" or (separator != "," and "," in example)
    return suspect and not raw.conventions.sure and bool(read_numbers(raw.present, OTHER_MARK[mark]))
