"""Rows in any form that ARFF allows, with a message for each fault."""

import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from typing import Any

import numpy as np

from workbench.data import MISSING_LABEL, Array, Attribute, Column, Dataset, Kind, Note, Schema, SparseBlock
from workbench.data.arrays import check_cells
from workbench.errors import FileError, LineError, WorkbenchError, fault_at
from workbench.language import tr, trn
from workbench.wording import listed, quoted

from ..java_dates import date_pattern
from .header import read_weight
from .tokens import Token, split_line

_SHORTEST_BLOCK = 8
_NUMBER = re.compile(
    r"[+-]?(?:(?:\d++\.?+\d*+|\.\d++)(?:e[+-]?\d++)?|inf|infinity|nan)", re.IGNORECASE | re.ASCII
)
_NEEDS_TOKENS = re.compile(r"""['"%{}\x00-\x20]|,,|^,|,$""")


class RowReader:
    """Reads lines into a data set. With `sparse`, long runs of numeric attributes become blocks."""

    def __init__(self, schema: Schema, notes: dict[str, Note], sparse: bool = False) -> None:
        self.schema = schema
        self.notes = notes
        self.sparse = sparse
        self.line_numbers: list[int] = []
        self.weights: list[float] = []
        self.full_rows: list[int] = []
        self.full_cells: list[Sequence[str | None]] = []
        self.listed_cells: dict[int, dict[int, str | None]] = {}

    def read(self, lines: Iterable[tuple[int, str]]) -> Dataset:
        for number, line in lines:
            self._add_line(line.strip(" \t"), number)
        runs = list(self._runs())
        check_cells(len(self.weights), sum(len(indices) for is_block, indices in runs if not is_block))
        columns: list[Column | SparseBlock] = []
        for is_block, indices in runs:
            columns += [self._block(indices)] if is_block else [self._column(index) for index in indices]
        return Dataset.of(columns, weights=np.array(self.weights))

    def _runs(self) -> Iterator[tuple[bool, list[int]]]:
        """Neighbouring attributes that are held alike, and whether as a sparse block."""
        for numeric, run in groupby(range(len(self.schema)), lambda j: self.schema[j].kind is Kind.NUMERIC):
            indices = list(run)
            yield self.sparse and numeric and len(indices) >= _SHORTEST_BLOCK, indices

    def _add_line(self, line: str, number: int) -> None:
        cells: list[str | None] | None = None
        weight = 1.0
        if line and not _NEEDS_TOKENS.search(line):
            cells = [None if cell == "?" else cell for cell in line.split(",")]
        else:
            tokens, weight = _split_weight(split_line(line, number), number)
            if not tokens:
                return
            if tokens[0].kind == "{":
                self._add_sparse(tokens, number)
            else:
                cells = self._cells(line, tokens, number)
        if cells is not None:
            if len(cells) != len(self.schema):
                raise self._wrong_count(len(cells), line, number)
            self.full_rows.append(len(self.weights))
            self.full_cells.append(cells)
        self.weights.append(weight)
        self.line_numbers.append(number)

    def _cells(self, line: str, tokens: list[Token], number: int) -> list[str | None]:
        if any(token.kind in ("{", "}") for token in tokens):
            raise fault_at(
                number, tr("a brace stands among the values."), advice=tr("Put quotes around that value.")
            )
        if tokens[0].kind == "," or any(a.kind == b.kind == "," for a, b in pairwise(tokens)):
            text = tr(
                "Line {line} has a comma too many, which was passed over. A missing value is written ?.",
                line=number,
            )
            self.notes.setdefault("comma", Note(text, warning=True))
        commas = sum(token.kind == "," for token in tokens)
        cells = [token.cell for token in tokens if token.is_value]
        if len(cells) > commas + 1 and (
            commas + 1 == len(self.schema) or (commas and len(cells) != len(self.schema))
        ):
            # Spaces part values in ARFF, but people also type `New York` between commas.
            joined, _ = _split_weight(split_line(line, number, join_words=True), number)
            return [token.cell for token in joined if token.is_value]
        return cells

    def _wrong_count(self, found: int, line: str, number: int) -> FileError:
        declared = len(self.schema)
        cause = trn(
            "this row has {n} value, but the header declares {declared:,}.",
            "this row has {n} values, but the header declares {declared:,}.",
            found,
            declared=declared,
        )
        if found > declared:
            advice = tr("A value with a comma in it needs quotes, and decimals are written with a point.")
            return fault_at(number, cause, f"{declared + 1}", advice)
        empty = re.search(r",\s*,|^,|,$", line)
        advice = (
            tr("Write a missing value as ?.")
            if empty
            else tr("The file may be cut off, or a comma is missing.")
        )
        return fault_at(number, cause, "" if empty else self._place(found), advice)

    def _add_sparse(self, tokens: list[Token], number: int) -> None:
        inside = [token for token in tokens[1:-1] if token.kind != ","]
        if tokens[-1].kind != "}" or len(inside) % 2 or not all(token.is_value for token in inside):
            advice = tr(
                "It lists pairs of a position and a value, as in {example}.", example="{0 1.5, 3 yes}"
            )
            raise fault_at(number, tr("this sparse row is incomplete."), advice=advice)
        row = len(self.weights)
        for position, value in zip(inside[::2], inside[1::2], strict=True):
            index = int(position.text) if re.fullmatch(r"[0-9]{1,9}", position.text) else -1
            if not 0 <= index < len(self.schema):
                cause = tr(
                    "{text} is not a position from 0 to {last}.",
                    text=quoted(position.text),
                    last=len(self.schema) - 1,
                )
                raise fault_at(number, cause)
            cells = self.listed_cells.setdefault(index, {})
            if row in cells:
                raise fault_at(number, tr("this sparse row gives it two values."), self._place(index))
            cells[row] = value.cell

    def _given(self, index: int) -> tuple[list[int], Array]:
        """The rows that give this attribute a value, and those values."""
        attribute = self.schema[index]
        listed_cells = self.listed_cells.get(index, {})
        rows = self.full_rows + list(listed_cells)
        cells = [row[index] for row in self.full_cells] + list(listed_cells.values())
        if attribute.inner is not None:
            # Sparse rows inside the cells are held densely, so a short line can ask for any amount.
            check_cells(sum(cell.count("\n") + 1 for cell in cells if cell), len(attribute.inner))
        read = self._cell_reader(attribute)
        values = attribute.missing_column(len(rows))
        for position, cell in enumerate(cells):
            if cell is not None:
                line = self.line_numbers[rows[position]]
                try:
                    values[position] = read(cell, line)
                except WorkbenchError as fault:
                    raise fault_at(line, _cause(fault), self._place(index), fault.advice) from fault
        return rows, values

    def _column(self, index: int) -> Column:
        attribute = self.schema[index]
        rows, given = self._given(index)
        values = np.empty(len(self.weights), dtype=attribute.dtype)
        if len(rows) < len(values):
            values.fill(self._omitted_value(attribute))
        values[rows] = given
        return Column(attribute, values)

    def _block(self, indices: list[int]) -> SparseBlock:
        from scipy import sparse

        given = [self._given(index) for index in indices]
        matrix = sparse.csc_array(
            (
                np.concatenate([values for _, values in given]),
                np.concatenate([np.array(rows, dtype=np.int32) for rows, _ in given]),
                np.cumsum([0, *(len(rows) for rows, _ in given)]),
            ),
            shape=(len(self.weights), len(indices)),
        )
        matrix.eliminate_zeros()
        return SparseBlock(tuple(self.schema[index] for index in indices), matrix)

    def _omitted_value(self, attribute: Attribute) -> Any:
        if attribute.inner is not None:
            return RowReader(attribute.inner, self.notes).read([])
        if attribute.is_nominal and not attribute.labels:
            return MISSING_LABEL
        return "" if attribute.kind is Kind.STRING else 0

    def _cell_reader(self, attribute: Attribute) -> Callable[[str, int], Any]:
        if (inner := attribute.inner) is not None:
            return lambda cell, line: RowReader(inner, self.notes).read(
                (line, row) for row in cell.split("\n")
            )
        match attribute.kind:
            case Kind.NUMERIC:
                return self._number
            case Kind.NOMINAL:
                return lambda cell, _: _code(attribute, cell)
            case Kind.DATE:
                return lambda cell, _: date_pattern(attribute.date_format).parse(cell)
        return lambda cell, _: cell

    def _number(self, cell: str, line: int) -> float:
        if not _NUMBER.fullmatch(cell.strip()):
            advice = tr("Write decimals with a point, and a missing value as ?.")
            raise WorkbenchError(tr("{text} is not a number.", text=quoted(cell)), advice)
        number = float(cell.strip())
        if math.isinf(number):
            text = tr("Infinite numbers, the first on line {line}, are read as missing.", line=line)
            self.notes.setdefault("infinite", Note(text, warning=True))
            return math.nan
        return number

    def _place(self, index: int) -> str:
        return f"{index + 1} ({quoted(self.schema[index].name)})"


def _cause(fault: WorkbenchError) -> str:
    """Without the line, which a fault inside a relational value shares with its row."""
    if not isinstance(fault, LineError):
        return fault.message
    return (
        tr("column {column}: {cause}", column=fault.column, cause=fault.cause)
        if fault.column
        else fault.cause
    )


def _code(attribute: Attribute, label: str) -> int:
    if label not in attribute.codes:
        advice = (
            tr(
                "Correct it, or add it to the header, which declares {labels}.",
                labels=listed(attribute.labels),
            )
            if attribute.labels
            else tr("Correct it, or add it to the header, which declares none.")
        )
        raise WorkbenchError(tr("{label} is not a declared label.", label=quoted(label)), advice)
    return attribute.codes[label]


def _split_weight(tokens: list[Token], line: int) -> tuple[list[Token], float]:
    """The row's tokens without trailing commas and its weight, which ends the row in braces."""
    weight = 1.0
    _drop_trailing_commas(tokens)
    if len(tokens) > 3 and tokens[-3].kind == "{" and tokens[-1].kind == "}":
        weight = read_weight(tokens[-2].text, line)
        del tokens[-3:]
        _drop_trailing_commas(tokens)
    return tokens, weight


def _drop_trailing_commas(tokens: list[Token]) -> None:
    while tokens and tokens[-1].kind == ",":
        tokens.pop()
