"""A whole ARFF file from its text."""

import re
from dataclasses import replace

import numpy as np

from workbench.data import Column, Dataset, Note, concatenate
from workbench.data.arrays import check_cells

from ..opened import Opened
from ..pieces import GrowingColumn, count_of, read_ahead
from ..text import Text
from .header import read_header
from .plain_rows import read_plain_rows
from .rows import RowReader

_LENGTH_PER_COLUMN = 1_000
_WORTH_PANDAS = 100_000
_FIRST_ROW = re.compile(r"^[ \t]*([^%\s])", re.MULTILINE)


def read_arff(text: str | Text) -> Opened:
    text = Text.of(text) if isinstance(text, str) else text
    header = read_header(text)
    first_rows = (_FIRST_ROW.search(_with_line_feeds(piece)) for piece in text.pieces(header.data_offset))
    sparse = next((found[1] for found in first_rows if found), "") == "{"
    dense_columns = sum(not (sparse and attribute.is_numeric) for attribute in header.schema)

    def read_quickly(piece: str) -> Dataset | None:
        if sparse or text.length < _WORTH_PANDAS:
            return None
        return read_plain_rows(_with_line_feeds(piece), header.schema)

    notes: dict[str, Note] = {}
    tables: list[Dataset] = []
    line, offset, rows = header.data_line, header.data_offset, 0
    pieces = text.pieces(offset, len(header.schema) * _LENGTH_PER_COLUMN) if offset < text.length else [""]
    columns = [GrowingColumn() for _ in range(0 if sparse else len(header.schema) + 1)]
    for piece, table in read_ahead(read_quickly, pieces):
        lines = _with_line_feeds(piece)
        if table is None:
            table = RowReader(header.schema, notes, sparse).read(enumerate(lines.split("\n"), line))
        line, offset = line + count_of("\n", lines), offset + len(piece)
        check_cells(rows := rows + len(table), dense_columns)
        if sparse:
            tables.append(table)
        for column, part in zip(columns, (table.weights, *table.parts), strict=False):
            column.add(part, (offset + 1) / (text.length + 1))
    if sparse:
        data = replace(concatenate(tables), row_ids=np.arange(rows))
    else:
        weights, *parts = (column.finished() for column in columns)
        data = Dataset.of(map(Column, header.schema, parts), weights=weights)
    data = replace(data, name=header.name, description=header.description)
    return Opened(data, tuple(notes.values()))


def _with_line_feeds(piece: str) -> str:
    return piece.replace("\r\n", "\n").replace("\r", "\n") if "\r" in piece else piece
