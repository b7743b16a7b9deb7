"""A whole ARFF file from its text."""

import os
import re
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np

from workbench.data import Dataset, Note, concatenate
from workbench.data.arrays import check_cells

from ..opened import Opened
from .header import Header, read_header
from .plain_rows import read_plain_rows
from .rows import RowReader

# In pieces, so that one unusual row slows only its own piece, and all cores can parse.
_PIECE_LENGTH = 2_000_000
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
        return None if sparse or len(text) < _WORTH_PANDAS else read_plain_rows(text[span], header.schema)

    notes: dict[str, Note] = {}
    tables: list[Dataset] = []
    spans = list(_pieces(text, header))
    line = header.data_line
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        for span, table in zip(spans, pool.map(read_quickly, spans), strict=True):
            if table is None:
                table = RowReader(header.schema, notes, sparse).read(enumerate(text[span].split("\n"), line))
            tables.append(table)
            line += text.count("\n", span.start, span.stop)
            check_cells(sum(map(len, tables)), dense_columns)
    finally:
        pool.shutdown(cancel_futures=True)
    data = concatenate(tables)
    data = replace(data, row_ids=np.arange(len(data)), name=header.name, description=header.description)
    return Opened(data, tuple(notes.values()))


def _pieces(text: str, header: Header) -> Iterator[slice]:
    start = header.data_offset
    while (end := text.find("\n", start + _PIECE_LENGTH) + 1) > 0:
        yield slice(start, end)
        start = end
    yield slice(start, len(text))
