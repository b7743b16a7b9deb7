"""Columns of labels and of free text."""

import numpy as np

from workbench.data import MISSING_LABEL, Attribute, Column, Kind
from workbench.data.arrays import object_array
from workbench.data.choices import are_numbered_choices
from workbench.data.schema import is_free_text
from workbench.language import tr
from workbench.wording import quoted

from .dates import is_date, read_date
from .findings import COLUMNS
from .numbers import first_code, is_number, read_number
from .raw_columns import RawColumn, note_missing
from .spelling import VERBATIM
from .unit_columns import unit_clash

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
                tr(
                    "In {columns}, 'NA' is kept as a label. "
                    "If it means missing there, list it as a missing value.",
                    columns=COLUMNS,
                ),
                doubt=doubt,
            )
    if (
        not raw.wanted
        and not are_numbered_choices(raw.present)
        and (why := _why_not_numbers(raw) or _why_not_dates(raw))
    ):
        raw.note(why, warning=True)
    mostly_distinct = is_free_text(len(labels), int(np.count_nonzero(codes >= 0)))
    if raw.wanted == "string" or (not raw.wanted and mostly_distinct):
        return Column(Attribute(raw.name, Kind.STRING), object_array([*labels, None])[codes])
    return Column(Attribute.nominal(raw.name, labels), codes)


def _why_not_numbers(raw: RawColumn) -> str:
    sample, mark = raw.present[:_STRAY_SAMPLE], raw.conventions.decimal
    if not _nearly_all(list(map(is_number, sample))) or first_code(list(filter(is_number, sample))):
        return ""
    if stray := raw.first_stray(is_number, lambda text: read_number(text, mark)):
        if not raw.findings.has_room("stray"):
            return tr(
                "In {columns}, the values are read as words, because some are not numbers.", columns=COLUMNS
            )
        return tr(
            "In {columns}, the values are read as words, "
            "because {text} on line {line} is not a number like the others.",
            **_place_of(raw, stray),
        )
    if not (
        clash := unit_clash(raw, [number for text in raw.present if (number := read_number(text, mark))])
    ):
        return ""
    return tr("In {columns}, the values are read as words: {reason}", columns=COLUMNS, reason=clash)


def _why_not_dates(raw: RawColumn) -> str:
    if not _nearly_all(list(map(is_date, raw.present[:_STRAY_SAMPLE]))):
        return ""
    day_first = raw.conventions.settings.day_first is not False
    stray = raw.first_stray(is_date, lambda text: read_date(text, day_first) is not None)
    if not stray:
        return ""
    if not raw.findings.has_room("stray"):
        return tr("In {columns}, the values are read as words, because some are not dates.", columns=COLUMNS)
    return tr(
        "In {columns}, the values are read as words, "
        "because {text} on line {line} is not a date like the others.",
        **_place_of(raw, stray),
    )


def _nearly_all(fits: list[bool]) -> bool:
    return sum(fits) >= 2 and fits.count(False) <= max(1, len(fits) // 10)


def _place_of(raw: RawColumn, stray: str) -> dict[str, object]:
    return {"columns": COLUMNS, "text": quoted(stray.removeprefix(VERBATIM)), "line": raw.line(stray)}
