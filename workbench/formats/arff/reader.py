"""A whole ARFF file from its text."""

import re
from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from workbench.data import Column, Dataset, Note, concatenate
from workbench.data.arrays import check_cells

from ..opened import Opened
from ..scanning import WORTH_A_KERNEL, GrowingColumn, read_ahead
from .header import Header, read_header
from .plain_rows import read_plain_rows, scan_plain_rows
from .rows import RowReader

# In pieces, so that one unusual row slows only its own piece, and all cores can parse.
_PIECE_LENGTH = 1_000_000
_LENGTH_PER_COLUMN = 1_000
_WORTH_PANDAS = 100_000
_FIRST_ROW = re.compile(r"^[ \t]*([^%\s])", re.MULTILINE)


def read_arff(text: str) -> Opened:
    if "\r" in text:
        text = text.replace("\r\n", "\n").replace("\r", "\n")
    header = read_header(text)
    first_row = _FIRST_ROW.search(text, header.data_offset)
    sparse = first_row is not None and first_row.group(1) == "{"
    dense_columns = sum(not (sparse and attribute.is_numeric) for attribute in header.schema)

    def read_quickly(span: slice) -> Dataset | None:
        if sparse or len(text) < _WORTH_PANDAS:
            return None
        scanned = scan_plain_rows(text[span], header.schema) if len(text) >= WORTH_A_KERNEL else None
        return read_plain_rows(text[span], header.schema) if scanned is None else scanned

    notes: dict[str, Note] = {}
    tables: list[Dataset] = []
    spans = list(_pieces(text, header))
    line, counted_to, rows = header.data_line, header.data_offset, 0
    columns = [GrowingColumn() for _ in range(0 if sparse else len(header.schema) + 1)]
    for span, table in zip(spans, read_ahead(read_quickly, spans), strict=True):
        if table is None:
            line, counted_to = line + text.count("\n", counted_to, span.start), span.start
            table = RowReader(header.schema, notes, sparse).read(enumerate(text[span].split("\n"), line))
        check_cells(rows := rows + len(table), dense_columns)
        if sparse:
            tables.append(table)
        for column, part in zip(columns, (table.weights, *table.parts), strict=False):
            column.add(part, (span.stop + 1) / (len(text) + 1))
    if sparse:
        data = replace(concatenate(tables), row_ids=np.arange(rows))
    else:
        weights, *parts = (column.finished() for column in columns)
        data = Dataset.of(map(Column, header.schema, parts), weights=weights)
    data = replace(data, name=header.name, description=header.description)
    return Opened(data, tuple(notes.values()))


def _pieces(text: str, header: Header) -> Iterator[slice]:
    start, length = header.data_offset, max(_PIECE_LENGTH, len(header.schema) * _LENGTH_PER_COLUMN)
    while (end := text.find("\n", start + length) + 1) > 0:
        yield slice(start, end)
        start = end
    yield slice(start, len(text))
