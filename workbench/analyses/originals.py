"""Rows as they came, before any filter, to be shown beside a result's errors or clusters."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

import numpy as np

from workbench.data import Array, Column, Dataset, Kind, Role, Schema
from workbench.data.prose import is_prose
from workbench.language import tr
from workbench.plugins import TableView, View
from workbench.views.kinds import Cell
from workbench.views.nested import LazyView

MOST_ROWS = 1000
_LONGEST_TEXT = 1000


class Examples(NamedTuple):
    """The rows of a result that are worth a look, at `positions`. `facts` are columns that tell of each."""

    title: str
    caption: str
    positions: Array
    row_ids: Array
    facts: Mapping[str, Sequence[Cell]]


def texts_of(row_ids: Array, tables: Sequence[Dataset]) -> tuple[Column, ...]:
    """The text and carried attributes of these rows, each from the first table that has it."""
    columns: dict[str, Column] = {}
    for table in filter(len, tables):
        if attributes := [
            a for a in table.schema if _is_shown(a.name, table.schema) and a.name not in columns
        ]:
            order = np.argsort(table.row_ids)
            rows = order[np.minimum(np.searchsorted(table.row_ids, row_ids, sorter=order), len(table) - 1)]
            found = (table.row_ids[rows] == row_ids) & (row_ids >= 0)
            for attribute in attributes:
                texts = np.where(found, table.column(attribute.name)[rows], attribute.missing_column(1))
                columns[attribute.name] = Column(attribute, texts)
    return tuple(columns.values())


def used_texts(texts: Sequence[Column], learned: Schema) -> tuple[Column, ...]:
    """The columns of sentences, but for those that are only carried."""
    return tuple(
        column
        for column in texts
        if column.attribute.kind is Kind.STRING
        and learned.role(column.attribute.name) is Role.INPUT
        and is_prose(column.values)
    )


def original_views(texts: Sequence[Column], examples: Callable[[], Examples]) -> Iterator[View]:
    """A tab for each kind of original that the rows have."""
    if texts:
        yield LazyView(tr("Texts"), "texts", lambda: _table(texts, examples()))


def _table(texts: Sequence[Column], examples: Examples) -> TableView:
    shown = [[_cut(text) for text in column.values[examples.positions]] for column in texts]
    headers = [*examples.facts, *(column.attribute.name for column in texts)]
    rows = [list(row) for row in zip(*examples.facts.values(), *shown, strict=True)]
    return TableView(examples.title, headers, rows, row_ids=examples.row_ids, caption=examples.caption)


def _cut(text: str | None) -> str | None:
    return text and " ".join(text[:_LONGEST_TEXT].split()) + ("…" if len(text) > _LONGEST_TEXT else "")


def _is_shown(name: str, schema: Schema) -> bool:
    return schema[name].kind is Kind.STRING or schema.role(name) in (Role.CARRIED, Role.GROUP)
