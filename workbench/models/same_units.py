"""Bring new rows into the units of the training data, or refuse them."""

import re
from collections.abc import Callable, Collection
from dataclasses import replace

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset, Kind, Note, Schema
from workbench.data.alignment import matching_names
from workbench.data.cells import plain_values
from workbench.data.units import KNOWN_UNITS, can_convert, convert, is_percent, is_same_unit, times
from workbench.errors import WorkbenchError
from workbench.formats.expected_numbers import check_units_are_named
from workbench.formats.inference.numbers import read_number, split_unit
from workbench.formats.inference.spelling import is_missing_number, tidy
from workbench.language import tr
from workbench.wording import exact, listed, quoted

Span = tuple[float, float]
"""The least and the greatest value in the training data. NaN where they are not known."""


def in_units_of(
    data: Dataset,
    schema: Schema,
    span_of: Callable[[str], Span],
    skipped: Collection[str] = (),
    words: bool = True,
) -> tuple[Dataset, list[Note]]:
    """`data` with its numbers in the units that `schema` has for their names, and what was done for it.

    With `words`, a column of words such as '1500g' becomes numbers too.
    """
    if not any(attribute.unit for attribute in (*data.schema, *schema)):
        return data, []
    changes, notes = {}, list[Note]()
    for own, name in matching_names(data.schema.names, schema).items():
        wanted, given = schema[own], data.schema[name]
        if wanted.kind is not Kind.NUMERIC or own in skipped:
            continue
        if given.kind is Kind.NUMERIC and given.unit != wanted.unit:
            values = in_unit_of(wanted, data.column(name), given.unit, span_of(own), notes)
        elif words and given.kind in (Kind.NOMINAL, Kind.STRING) and wanted.unit:
            values = _from_words(wanted, plain_values(given, data.column(name)), span_of(own), notes)
        else:
            continue
        if not wanted.unit and values is data.column(name):
            continue
        made = replace(given, kind=Kind.NUMERIC, labels=(), unit=wanted.unit)
        changes[data.schema.index(name)] = [Column(made, values)]
    return data.replacing(changes) if changes else data, notes


def in_unit_of(wanted: Attribute, values: Array, unit: str, span: Span, notes: list[Note]) -> Array:
    """Numbers in `unit`, which may be none, as values of `wanted`. Adds to `notes` what it did."""
    said = {"name": quoted(wanted.name), "given": quoted(unit), "wanted": quoted(wanted.unit)}
    if is_same_unit(unit, wanted.unit) or np.isnan(values).all():
        return values
    if not unit:
        if is_percent(wanted.unit) and _are_fractions(wanted, values, span):
            text = tr("{name} was converted from fractions to '%', as in the training data.", **said)
            notes.append(Note(text, warning=True))
            return times(values, 100)
        notes.append(
            Note(tr("{name} has no unit, and is taken to be in {wanted}, as in the training data.", **said))
        )
        return values
    if not wanted.unit:
        if is_percent(unit) and _were_fractions(wanted, values, span):
            text = tr("{name} was converted from '%' to fractions, as in the training data.", **said)
            notes.append(Note(text, warning=True))
            return times(values, 0.01)
        if named := _unit_in_name(wanted.name, unit):
            return in_unit_of(replace(wanted, unit=named), values, unit, span, notes)
        _check_size(wanted, values, unit, span)
        text = tr(
            "{name} is in {given}, but had no unit in the training data, so it is not converted.", **said
        )
        notes.append(Note(text, warning=True))
        return values
    if not can_convert(unit, wanted.unit):
        raise WorkbenchError(
            tr(
                "{name} is in {given}, which cannot be converted to the {wanted} of the training data.",
                **said,
            ),
            tr("Give its values in {wanted}.", **said),
        )
    notes.append(Note(tr("{name} was converted from {given} to {wanted}, as in the training data.", **said)))
    return convert(values, unit, wanted.unit)


def _unit_in_name(name: str, given: str) -> str:
    """Of `weight_kg` or `Weight (kg)`. A last letter may mean anything, so it needs brackets, and so does `min`."""
    found = re.search(r"[(\[]([^()\[\]]+)[)\]]$|(?<!per)[_ ](?!min$|in$)([^\W_]{2,})$", name)
    named = found and (found[1] or found[2]).strip()
    return named if named and can_convert(given, named) else ""


def _check_size(wanted: Attribute, values: Array, unit: str, span: Span) -> None:
    """The training data's unit is unknown, so only sizes that fit it in this unit and no other can be trusted."""
    middle, (low, high) = np.array([np.nanmedian(values)]), span
    others = [convert(middle, unit, each)[0] for each in KNOWN_UNITS if can_convert(unit, each)]
    if is_percent(unit) or all(other == middle[0] for other in others):
        return
    rivals = [other for other in others if not abs(other) / 9 < abs(middle[0]) < abs(other) * 9]
    margin = (high - low) / 10
    if not low - margin <= middle[0] <= high + margin or any(low <= other <= high for other in rivals):
        raise WorkbenchError(
            tr(
                "{name} is in {given} here. The training data named no unit, and may be in another.",
                name=quoted(wanted.name),
                given=quoted(unit),
            ),
            tr("Write the values as in the training data, without a unit."),
        )


def _are_fractions(wanted: Attribute, values: Array, span: Span) -> bool:
    """Whether 0.9 means 90%, as in a spreadsheet's cell. What the training data could hold either way is refused."""
    largest, (low, high) = float(np.nanmax(np.abs(values))), span
    if not (0 < largest <= 1 and largest * 100 <= 2 * max(-low, high)):
        return False
    if low > 2 * largest:
        return True
    raise WorkbenchError(
        tr(
            "{name} is in '%' in the training data and has no unit here, so {number} could mean {number}% or {percent}%.",
            name=quoted(wanted.name),
            number=exact(largest),
            percent=f"{largest * 100:g}",
        ),
        tr("Write the values with their % sign."),
    )


def _were_fractions(wanted: Attribute, values: Array, span: Span) -> bool:
    """Whether the training data's 0.9 meant 90%."""
    largest, most = float(np.nanmax(np.abs(values))), max(-span[0], span[1])
    if not (largest and most <= 2):
        return False
    if largest > 2 * most:
        return True
    raise WorkbenchError(
        tr(
            "{name} is in '%' here and has no unit in the training data, so {number}% could mean {number} or {fraction}.",
            name=quoted(wanted.name),
            number=exact(largest),
            fraction=f"{largest / 100:g}",
        ),
        tr("Write the values as in the training data, without a % sign."),
    )


def _from_words(wanted: Attribute, cells: list[str | None], span: Span, notes: list[Note]) -> Array:
    """For a column that was not read as numbers, because its units clash or are unknown, or came from Python."""
    texts = {cell: tidy(cell) for cell in dict.fromkeys(cells) if cell and not is_missing_number(tidy(cell))}
    by_unit: dict[str, dict[str | None, float]] = {}
    for cell, text in texts.items():
        if split := split_unit(text):
            by_unit.setdefault(split[1], {})[cell] = _number(wanted, split[0])
    read: dict[str | None, float] = {}
    for unit, numbers in by_unit.items():
        values = in_unit_of(wanted, np.array([*numbers.values()]), unit, span, notes)
        if unit and not is_same_unit(unit, wanted.unit):
            check_units_are_named(wanted, unit, texts.values())
        read.update(zip(numbers, values.tolist(), strict=True))
    if strays := [text for cell, text in texts.items() if cell not in read]:
        said = {"name": quoted(wanted.name), "values": listed(strays)}
        text = tr("{name} has values that are not numbers, which count as missing: {values}.", **said)
        notes.append(Note(text, warning=True))
    return np.array([read.get(cell, np.nan) for cell in cells])


def _number(wanted: Attribute, digits: str) -> float:
    readings = [number.value for mark in ".," if (number := read_number(digits, mark))]
    if "," in digits and len(set(readings)) > 1:
        said = {"name": quoted(wanted.name), "text": quoted(digits)}
        raise WorkbenchError(
            tr("In {name}, the comma in {text} could mark decimals or thousands.", **said),
            tr("Write it with digits and a decimal point, such as 1234.5."),
        )
    return readings[0] if np.isfinite(readings[0]) else np.nan
