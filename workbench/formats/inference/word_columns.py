"""Columns of labels and of free text."""

import numpy as np

from workbench.data import MISSING_LABEL, Attribute, Column, Kind
from workbench.data.arrays import object_array
from workbench.data.schema import is_free_text
from workbench.wording import quoted

from .dates import is_date, read_date
from .numbers import first_code, is_number, read_number
from .raw_columns import RawColumn, note_missing
from .spelling import VERBATIM

_STRAY_SAMPLE = 300


def as_words(raw: RawColumn) -> Column:
    missing = raw.conventions.missing_among(raw.missing, raw.name, numbers=False)
    labels: dict[str, int] = {}
    distinct = [
        MISSING_LABEL if text in missing else labels.setdefault(text.removeprefix(VERBATIM), len(labels))
        for text in raw.texts
    ]
    # Mostly each text is a label, and a long column need not be copied.
    codes = raw.codes if len(labels) == len(distinct) else np.array(distinct, dtype=np.int32)[raw.codes]
    if raw.guesses_missing:
        note_missing(raw.findings, raw.name, missing)
        if "NA" in raw.missing:
            # Beside EU and SA it is plainly North America.
            doubt = "" if raw.present and all(map(str.isupper, raw.present)) else "column_missing"
            raw.note(
                "'NA' is kept as a label. If it means missing there, list it as a missing value.", doubt=doubt
            )
    if not raw.wanted and (cause := _why_not_numbers(raw) or _why_not_dates(raw)):
        raw.note(f"the values are read as words, because {cause}.", warning=True)
    mostly_distinct = is_free_text(len(labels), int(np.count_nonzero(codes >= 0)))
    if raw.wanted == "string" or (not raw.wanted and mostly_distinct):
        return Column(Attribute(raw.name, Kind.STRING), object_array([*labels, None])[codes])
    return Column(Attribute.nominal(raw.name, labels), codes)


def _why_not_numbers(raw: RawColumn) -> str:
    sample, mark = raw.present[:_STRAY_SAMPLE], raw.conventions.decimal
    if not _nearly_all(list(map(is_number, sample))) or first_code(list(filter(is_number, sample))):
        return ""
    if stray := raw.first_stray(is_number, lambda text: read_number(text, mark)):
        return _unlike(raw, stray, "number")
    units = {number.unit for text in raw.present if (number := read_number(text, mark))} - {""}
    return "their units differ" if len(units) > 1 else ""


def _why_not_dates(raw: RawColumn) -> str:
    if not _nearly_all(list(map(is_date, raw.present[:_STRAY_SAMPLE]))):
        return ""
    day_first = raw.conventions.settings.day_first is not False
    stray = raw.first_stray(is_date, lambda text: read_date(text, day_first) is not None)
    return _unlike(raw, stray, "date") if stray else ""


def _nearly_all(fits: list[bool]) -> bool:
    return sum(fits) >= 2 and fits.count(False) <= max(1, len(fits) // 10)


def _unlike(raw: RawColumn, stray: str, noun: str) -> str:
    if not raw.findings.has_room("stray"):
        return f"some are not {noun}s"
    return f"{quoted(stray.removeprefix(VERBATIM))} on line {raw.line(stray)} is not a {noun} like the others"
