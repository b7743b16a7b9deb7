"""Read a table whose columns are known beforehand, so that a few rows need not carry the guesses."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from workbench.data import Attribute, Column, Kind, Note, Schema
from workbench.data.alignment import matching_names
from workbench.data.cells import plain_values
from workbench.data.units import is_same_unit
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.wording import listed, quoted

from .expected_header import (
    Source,
    best_header,
    columns_by_position,
    find_header,
    open_source,
    preview_source,
    with_known_header,
)
from .expected_numbers import check_units_are_named, likelier_mark
from .inference.dates import is_date
from .inference.numbers import OTHER_MARK, is_number, split_unit
from .inference.spelling import (
    MISSING_AMONG_NUMBERS,
    TOTAL,
    USUAL_MISSING,
    VERBATIM,
    is_missing_number,
)
from .opened import Opened
from .settings import GUESS_ALL, ImportSettings
from .tables import open_knowing

_SETTLED_BY_HABIT = ("day_first", "decimal")
_HABITS_IN_WORDS = {
    True: tr("Dates are read with the day first, as in the training data."),
    False: tr("Dates are read with the month first, as in the training data."),
    ",": tr("The decimal mark is taken to be a comma, as in the training data."),
    ".": tr("The decimal mark is taken to be a point, as in the training data."),
}
_MARKS_BY_SIZE = {
    ",": tr("The decimal mark is taken to be a comma, which gives numbers like those of the training data."),
    ".": tr("The decimal mark is taken to be a point, which gives numbers like those of the training data."),
}
_MOST_SHEETS = 10


def open_expecting(
    source: Source,
    schema: Schema,
    settings: ImportSettings = GUESS_ALL,
    habits: ImportSettings = GUESS_ALL,
    typical: Mapping[str, float] | None = None,
) -> Opened:
    """Read rows that should have this schema's columns, in any order and among others.

    `settings` are the user's, and win. `habits` are those of the file that the schema came from:
    its spellings of a missing value hold here too, and the rest settles what this file leaves in doubt.
    `typical` has a usual value for that file's numeric columns, which settles a decimal mark better.
    """
    if (opened := open_knowing(source, settings, schema)) is not None:
        return opened
    start = preview_source(source, settings)
    if not start.rows:
        return open_source(source, settings)
    if settings.sheet is None and len(start.sheets) > 1:
        sheets = (
            preview_source(source, replace(settings, sheet=name)) for name in start.sheets[:_MOST_SHEETS]
        )
        best = max([start, *sheets], key=lambda sheet: best_header(sheet, schema, settings).count_known)
        start, settings = best, settings if best is start else replace(settings, sheet=best.settings.sheet)
    given, (settings, names) = settings, find_header(source, start, schema, settings)
    settings, names = with_known_header(source, start, schema, given, settings, names)
    known = {name: schema[wanted] for wanted, name in matching_names(names, schema).items()}
    by_position = columns_by_position(start, schema) if settings.header is False and not names else []
    filled = {place for cells in start.rows for place, cell in enumerate(cells) if cell.strip()}
    known |= {f"column{place + 1}": each for place, each in enumerate(by_position) if place in filled}
    settings = _with_known_words(settings, known, habits)
    # A few rows may all have labels where the training data had numbers without.
    if codes := {name: "numeric" for name in start.coded if name in known and known[name].is_numeric}:
        settings = replace(settings, types=tuple((codes | dict(settings.types or ())).items()))
    opened = open_source(source, settings)
    if "header_rows" in opened.doubts and not any(attribute.description for attribute in schema):
        # The training file had no such row, and a row to predict must not go missing.
        settings = replace(settings, header_rows=1)
        opened = open_source(source, settings)
    settled, notes = _with_known_numbers(opened, settings, known)
    if given.skip_rows is None and (line := (settings.skip_rows or 0) + 1) > start.line_numbers[0]:
        notes.append(
            Note(tr("The columns are named on line {line}. What is above it is skipped.", line=line))
        )
    if "decimal" in opened.doubts and typical and (mark := _mark_by_size(source, settled, known, typical)):
        settled = replace(settled, decimal=mark)
        notes.append(Note(_MARKS_BY_SIZE[mark]))
    # A point in the training file says less than the semicolons of this one.
    if opened.settings.separator == ";" and habits.decimal == ".":
        habits = replace(habits, decimal=None)
    for name in _SETTLED_BY_HABIT:
        is_open = name in opened.doubts and getattr(settled, name) is None
        if is_open and (habit := _habit(name, habits, schema)) is not None:
            settled = replace(settled, **{name: habit})  # type: ignore[arg-type]
            notes.append(Note(_HABITS_IN_WORDS[habit]))
    opened = opened if settled == settings else open_source(source, settled)
    _check_other_units(source, opened, settled, known)
    opened = replace(opened, notes=(*opened.notes, *notes))
    return _renamed(opened, known) if by_position else opened


def _mark_by_size(
    source: Source, settings: ImportSettings, known: dict[str, Attribute], typical: Mapping[str, float]
) -> str | None:
    try:
        readings = {mark: open_source(source, replace(settings, decimal=mark)).data for mark in OTHER_MARK}
    except WorkbenchError:
        return None
    return likelier_mark(readings, known, typical)


def _check_other_units(
    source: Source, opened: Opened, settings: ImportSettings, known: dict[str, Attribute]
) -> None:
    """Only the cells' own text tells whether each of them names its unit."""
    given = {a.name: a.unit for a in opened.data.schema if a.unit and a.name in known and known[a.name].unit}
    others = [name for name, unit in given.items() if not is_same_unit(unit, known[name].unit)]
    if others and opened.settings.units_row is False:
        types = dict(settings.types or ()) | dict.fromkeys(others, "nominal")
        words = open_source(source, replace(settings, types=tuple(types.items()))).data
        for name in others:
            check_units_are_named(known[name], given[name], words.schema[name].labels)


def _with_known_words(
    settings: ImportSettings, known: dict[str, Attribute], habits: ImportSettings
) -> ImportSettings:
    """Labels and text are read as they stand, and no known label means missing."""
    types = {name: str(a.kind) for name, a in known.items() if a.kind in (Kind.NOMINAL, Kind.STRING)}
    missing, habitual = {}, dict(habits.column_missing or ())
    usual = _in_any_case(USUAL_MISSING)
    for name, attribute in known.items() if settings.missing is None else ():
        words = habitual.get(attribute.name, habits.missing)
        if attribute.is_nominal:
            missing[name] = tuple(word for word in (*usual, *(words or ())) if word not in attribute.codes)
        elif words is not None:
            missing[name] = (*words, *(_missing_numbers() if attribute.is_numeric else ()))
    labels = [label for attribute in known.values() for label in attribute.labels]
    if settings.single_quotes is None and any(
        len(label) > 1 and label[0] == label[-1] == "'" for label in labels
    ):
        settings = replace(settings, single_quotes=False)
    has_total = any(TOTAL.fullmatch(label) for label in labels)
    return replace(
        settings,
        types=tuple((types | dict(settings.types or ())).items()),
        column_missing=tuple((missing | dict(settings.column_missing or ())).items()),
        totals_row=False if has_total and settings.totals_row is None else settings.totals_row,
    )


def _with_known_numbers(
    opened: Opened, settings: ImportSettings, known: dict[str, Attribute]
) -> tuple[ImportSettings, list[Note]]:
    """Ask for numbers and dates where the guess gave something else. A stray word counts as missing."""
    types, missing, notes = dict(settings.types or ()), dict(settings.column_missing or ()), []
    for name, wanted in known.items():
        if name in types or name not in opened.data.schema or opened.data.schema[name].kind is wanted.kind:
            continue
        found = opened.data.schema[name]
        if not wanted.is_numeric or (found.kind, wanted.kind) == (Kind.DATE, Kind.NUMERIC):
            continue
        fits = is_date if wanted.kind is Kind.DATE else is_number
        texts = [] if found.is_numeric else dict.fromkeys(plain_values(found, opened.data.column(name)))
        if wanted.unit and any(_has_odd_unit(text, wanted.unit) for text in texts if text):
            continue  # They are converted or refused cell by cell, where the model needs the column.
        types[name] = str(wanted.kind)
        if strays := [text for text in texts if text and not fits(text) and not is_missing_number(text)]:
            guarded = (VERBATIM + text for text in strays)
            missing[name] = (*missing.get(name, ()), *_missing_numbers(), *strays, *guarded)
            said = {"name": quoted(name), "values": listed(strays)}
            if wanted.kind is Kind.DATE:
                text = tr("{name} has values that are not dates, which count as missing: {values}.", **said)
            else:
                text = tr("{name} has values that are not numbers, which count as missing: {values}.", **said)
            notes.append(Note(text, warning=True))
    return replace(settings, types=tuple(types.items()), column_missing=tuple(missing.items())), notes


def _has_odd_unit(text: str, unit: str) -> bool:
    cell = split_unit(text)
    return bool(cell and cell[1] and not (is_same_unit(cell[1], unit) and is_number(text)))


def _missing_numbers() -> tuple[str, ...]:
    return _in_any_case((*USUAL_MISSING, *MISSING_AMONG_NUMBERS))


def _in_any_case(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(form for word in words for form in (word, word.lower(), word.upper())))


def _habit(name: str, habits: ImportSettings, schema: Schema) -> bool | str | None:
    if (habit := getattr(habits, name)) is not None or name != "day_first":
        return habit
    # An ARFF file declares the order of its dates.
    orders = {
        a.date_format[0] == "d"
        for a in schema
        if a.kind is Kind.DATE and a.date_format.startswith(("d", "M"))
    }
    return orders.pop() if len(orders) == 1 else None


def _renamed(opened: Opened, known: dict[str, Attribute]) -> Opened:
    data = opened.data
    columns = [
        Column(replace(found, name=known.get(found.name, found).name), data.column(found.name))
        for found in data.schema
    ]
    names = listed([attribute.name for attribute in known.values()])
    note = Note(
        tr("No row names the columns, so they are taken to be {names}, in this order.", names=names),
        warning=True,
    )
    return replace(opened, data=data.select(columns), notes=(note, *opened.notes))
