"""Fit new rows to the schema that a model was trained on, by column name and label."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.wording import listed, quoted

from .arrays import Array, object_array
from .cells import cell_text
from .dataset import Column, Dataset
from .notes import Note
from .number_text import spelled_number
from .schema import Attribute, Kind, Schema


@dataclass(frozen=True)
class Alignment:
    """The rows in the wanted schema. Whatever did not match is missing there, and is named here."""

    data: Dataset
    missing_columns: tuple[str, ...] = ()
    unseen: dict[str, tuple[str, ...]] = field(default_factory=dict)
    respelled: tuple[str, ...] = ()
    # A model adds these. `lost_in_steps` marks the values that a change of type did not know.
    unit_notes: tuple[Note, ...] = ()
    before_steps: Dataset | None = None
    lost_in_steps: dict[str, Array] = field(default_factory=dict)
    shaped: Dataset | None = None

    def rows_from(self, given: Dataset) -> Dataset:
        """The rows that the answers are for: the `given` ones, unless a model had to reshape them."""
        return given if self.shaped is None else self.shaped

    @property
    def notes(self) -> tuple[Note, ...]:
        notes = [*self.unit_notes]
        if self.missing_columns:
            names = listed(self.missing_columns)
            notes.append(
                Note(
                    tr("The new rows have no column {names}, so it counts as missing.", names=names),
                    warning=True,
                )
            )
        for name, values in self.unseen.items():
            facts = {"name": quoted(name), "values": listed(values)}
            text = (
                tr("{name} has values not seen in training, which count as missing: {values}.", **facts)
                if self.data.schema[name].is_nominal
                else tr("{name} has values of another type, which count as missing: {values}.", **facts)
            )
            notes.append(Note(text, warning=True))
        if self.respelled:
            notes.append(
                Note(
                    tr(
                        "{names} matched apart from capitals and spaces.",
                        names=listed(self.respelled),
                    )
                )
            )
        return tuple(notes)


def align(data: Dataset, schema: Schema, optional: Iterable[str] = ()) -> Alignment:
    """Columns may be in any order, and the class may be absent. Extra columns are dropped.

    Nothing is reported about the `optional` columns.
    """
    if data.schema.attributes == schema.attributes:
        return Alignment(data.with_class(schema.class_index).with_roles(schema.roles))
    matches = matching_names(data.schema.names, schema)
    columns: list[int | Column] = []
    absent, respelled = [], []
    unseen = {}
    unimportant = set(optional)
    for wanted in schema:
        name = matches.get(wanted.name)
        if name is None:
            absent += [] if wanted.name == schema.class_name or wanted.name in unimportant else [wanted.name]
            columns.append(Column(wanted, wanted.missing_column(len(data))))
        elif data.schema[name] == wanted:
            columns.append(data.schema.index(name))
        else:
            conversion = _Conversion(wanted)
            columns.append(Column(wanted, conversion.convert(data.schema[name], data.column(name))))
            respelled += conversion.respelled
            if conversion.unseen and wanted.name not in unimportant:
                unseen[wanted.name] = tuple(conversion.unseen)
        if name not in (None, wanted.name):
            respelled.append(str(name))
    if absent and len(absent) == len(set(schema.names) - unimportant - {schema.class_name}):
        raise WorkbenchError(
            tr("The new rows have none of the columns that the model was trained on."),
            tr(
                "It needs {absent}, and they have {names}.",
                absent=listed(absent),
                names=listed(data.schema.names),
            ),
        )
    aligned = data.select(columns).with_class(schema.class_index).with_roles(schema.roles)
    return Alignment(aligned, tuple(absent), unseen, tuple(respelled))


def matching_names(names: Iterable[str], schema: Schema) -> dict[str, str]:
    """For each attribute that has one, the name that is its own, or is but for capitals and spaces."""
    given = dict.fromkeys(names)
    loose = _unambiguous((name for name in given if name not in schema), _loosely)
    found = {name: name if name in given else loose.get(_loosely(name)) for name in schema.names}
    return {wanted: name for wanted, name in found.items() if name is not None}


class _Conversion:
    """Reads one column as another attribute, through the text of each distinct value."""

    def __init__(self, wanted: Attribute) -> None:
        self.wanted = wanted
        self.unseen: list[str] = []
        self.respelled: list[str] = []
        self._by_number = _unambiguous(wanted.labels, spelled_number)
        self._by_spelling = _unambiguous(wanted.labels, _loosely)

    def convert(self, given: Attribute, values: Array) -> Array:
        wanted = self.wanted
        if given.kind is wanted.kind is Kind.RELATIONAL and wanted.inner is not None:
            return object_array([None if bag is None else align(bag, wanted.inner).data for bag in values])
        if given.kind is wanted.kind and not given.is_nominal:
            return values
        blank = wanted.missing_column(1)[0]
        cells = values.tolist()
        known = (c for c in cells if c is not None and c == c and not (given.is_nominal and c < 0))
        read = {cell: self._read(cell_text(given, cell), blank) for cell in dict.fromkeys(known)}
        return np.array([read.get(cell, blank) for cell in cells], dtype=wanted.dtype)

    def _read(self, text: str, blank: Any) -> Any:
        value: Any = None
        match self.wanted.kind:
            case Kind.STRING:
                value = text
            case Kind.NOMINAL:
                value = self._code(text)
            case Kind.NUMERIC:
                value = spelled_number(text)
            case Kind.DATE:
                value = _iso_milliseconds(text)
        if value is None:
            self.unseen.append(text)
        return blank if value is None else value

    def _code(self, text: str) -> int | None:
        # A CSV file gives the labels 1 and 2 as numbers, so those match by value.
        label = text if text in self.wanted.codes else self._by_number.get(spelled_number(text))
        if label is None and (label := self._by_spelling.get(_loosely(text))) is not None:
            self.respelled.append(text)
        return None if label is None else self.wanted.codes[label]


def _unambiguous(texts: Iterable[str], key: Callable[[str], Hashable]) -> dict[Hashable, str]:
    groups: dict[Hashable, list[str]] = {}
    for text in texts:
        groups.setdefault(key(text), []).append(text)
    return {k: group[0] for k, group in groups.items() if len(group) == 1 and k is not None}


def _loosely(text: str) -> str:
    return " ".join(text.casefold().split())


def _iso_milliseconds(text: str) -> float | None:
    if text.count("-") != 2:
        return None
    try:
        return float(np.datetime64(text, "ms").astype(np.int64))
    except ValueError:
        return None
