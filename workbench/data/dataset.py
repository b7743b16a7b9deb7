"""The immutable table that everything works on."""

from __future__ import annotations

import math
from bisect import bisect_right
from collections.abc import Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import accumulate, groupby, starmap
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from .arrays import MISSING_LABEL, Array, check_cells, is_missing, read_only
from .schema import Attribute, Role, Roles, Schema
from .ties import RowTies

if TYPE_CHECKING:
    import pandas as pd

INVENTED_ROW = -1
"""The row id of an instance that a filter made up."""


class Column(NamedTuple):
    """An `attribute` with its `values`, one for each row, held as its `Kind` says.

    >>> Dataset.of([Column(Attribute("age"), [31, 58])]).column("age").tolist()
    [31.0, 58.0]
    """

    attribute: Attribute
    values: Array


class SparseBlock(NamedTuple):
    """A run of numeric `attributes` in one scipy sparse array, `matrix`, as word counts are held.

    >>> from scipy import sparse
    >>> Dataset.of([SparseBlock((Attribute("cat"), Attribute("dog")), sparse.eye_array(2))]).is_sparse
    True
    """

    attributes: tuple[Attribute, ...]
    matrix: Any


@dataclass(frozen=True, eq=False, repr=False)
class Dataset:
    """Instances with `weights` and stable `row_ids`. Derived data sets share the columns that they keep.

    Each of `parts` is one column of `schema` (see `Kind`) or a CSC array for a run of them. The arrays
    given become read-only. `name` and `description` are shown to users. Build one with `of` or
    `from_pandas`. `ties` are set while a learner is tested, so that folds within its training rows are honest.

    >>> wb.open_sample("iris").take([0, 50]).column("petalwidth").tolist()
    [0.2, 1.4]
    """

    schema: Schema
    parts: tuple[Any, ...]
    weights: Array
    row_ids: Array
    name: str = "data"
    description: str = ""
    ties: RowTies | None = field(default=None, metadata={"saved": False})

    def __post_init__(self) -> None:
        rows = len(self.weights)
        if self._starts[-1] != len(self.schema) or len(self.row_ids) != rows:
            raise ValueError("The columns do not match the schema")
        for part in (*self.parts, self.weights, self.row_ids):
            if part.shape[0] != rows:
                raise ValueError("The columns differ in length")
            if part.ndim == 1:
                read_only(part)

    @classmethod
    def of(
        cls, columns: Iterable[Column | SparseBlock], name: str = "data", weights: Array | None = None
    ) -> Dataset:
        """A data set without a class, whose rows are numbered from 0."""
        attributes, parts = _unpack(columns)
        rows = parts[0].shape[0] if parts else 0
        weights = np.ones(rows) if weights is None else np.asarray(weights, dtype=np.float64)
        return cls(Schema(attributes), parts, weights, np.arange(len(weights), dtype=np.int64), name)

    @classmethod
    def from_pandas(
        cls,
        frame: pd.DataFrame,
        class_name: Hashable = None,
        weights: Any = None,
        text: Collection[Hashable] = (),
    ) -> Dataset:
        """A copy of `frame` without its index. `class_name` is by default the last column.

        `weights` is a column's name, or a number for each row. Words become labels unless most
        are distinct, or their column is among `text`.

        >>> import pandas as pd
        >>> data = Dataset.from_pandas(pd.DataFrame({"age": [31, 58], "smokes": ["yes", "no"]}))
        >>> data.schema.class_attribute.labels
        ('yes', 'no')
        """
        from .frames.reading import fields_of

        return cls(**fields_of(frame, class_name, weights, text, cls.from_pandas))

    def to_pandas(self) -> pd.DataFrame:
        """A copy whose index is the row ids. Weights other than 1 become a first column, `weight`.

        >>> wb.open_sample("iris").to_pandas().groupby("class")["petalwidth"].max().tolist()
        [0.6, 1.8, 2.5]
        """
        from .frames.writing import frame_of

        return frame_of(self.schema, self.parts, self.weights, self.row_ids, self.name)

    def __len__(self) -> int:
        return len(self.weights)

    def __repr__(self) -> str:
        return f"<Dataset {self.name!r}: {len(self)} instances, {len(self.schema)} attributes>"

    @cached_property
    def _starts(self) -> tuple[int, ...]:
        if not self.is_sparse:
            return tuple(range(len(self.parts) + 1))
        return (0, *accumulate(1 if part.ndim == 1 else part.shape[1] for part in self.parts))

    @cached_property
    def is_sparse(self) -> bool:
        return 2 in map(attrgetter("ndim"), self.parts)

    @property
    def sparse_columns(self) -> Array:
        """For each attribute, whether it lies in a sparse block."""
        return np.repeat(np.array([part.ndim == 2 for part in self.parts], bool), np.diff(self._starts))

    @property
    def stored_counts(self) -> Array:
        """For each attribute, how many of its cells are stored. The others are 0."""
        counts = ([len(self)] if part.ndim == 1 else np.diff(part.indptr) for part in self.parts)
        return np.concatenate([np.zeros(0, np.int64), *counts])

    @property
    def is_weighted(self) -> bool:
        return bool((self.weights != 1).any())

    def size_in_bytes(self, dense: bool = False) -> int:
        """At 8 bytes a cell, and 12 for each value that a sparse block stores."""
        return sum(
            12 * part.nnz if part.ndim == 2 and not dense else 8 * math.prod(part.shape)
            for part in self.parts
        )

    def column(self, key: int | str) -> Array:
        """One attribute's cells, dense and read-only."""
        index = self.schema.index(key)
        if not self.is_sparse and 0 <= index < len(self.parts):
            return self.parts[index]
        number = self._part_of(index)
        part = self.parts[number]
        if part.ndim == 1:
            return part
        offset = index - self._starts[number]
        stored = slice(part.indptr[offset], part.indptr[offset + 1])
        values = np.zeros(len(self))
        values[part.indices[stored]] = part.data[stored]
        return read_only(values)

    def cell(self, row: int, index: int) -> Any:
        """One cell, without making a sparse column dense."""
        number = self._part_of(index)
        part = self.parts[number]
        return part[row] if part.ndim == 1 else float(part[row, index - self._starts[number]])

    @property
    def class_values(self) -> Array:
        return self.column(self.schema.class_attribute.name)

    def numbers(self, key: int | str) -> Array:
        """A numeric, date or nominal column as floats, with NaN for missing."""
        values = self.column(key)
        return np.where(values == MISSING_LABEL, np.nan, values) if values.dtype.kind == "i" else values

    def matrix(self, indices: Sequence[int] | None = None) -> Array:
        """A new array of `numbers`, a column per attribute (default: the inputs), in Fortran order."""
        indices = self.schema.inputs if indices is None else indices
        check_cells(len(self), len(indices))
        if len(indices) and not self.is_sparse:
            # In one call, since wide tables have thousands of short columns.
            parts = list(map(self.column, indices))
            rows = np.array(parts, dtype=np.float64)
            for position in (place for place, part in enumerate(parts) if part.dtype.kind == "i"):
                rows[position, parts[position] == MISSING_LABEL] = np.nan
            return rows.T
        matrix = np.empty((len(self), len(indices)), order="F")
        for position, index in enumerate(indices):
            matrix[:, position] = self.numbers(index)
        return matrix

    def sparse_matrix(self, indices: Sequence[int] | None = None) -> Any:
        """`matrix` as a scipy CSR array, without making sparse blocks dense."""
        from scipy import sparse

        blocks = [
            self._narrowed(number, run)
            if self.parts[number].ndim == 2
            else sparse.csc_array(self.numbers(run[0])[:, None])
            for number, run in self._runs(self.schema.inputs if indices is None else indices)
        ]
        return sparse.hstack(blocks, format="csr") if blocks else sparse.csr_array((len(self), 0))

    def take(self, rows: Array | Sequence[int] | slice) -> Dataset:
        """These rows (positions, a mask or a slice), with their weights and ids."""
        index: Any = rows if isinstance(rows, np.ndarray | slice) else np.asarray(rows, dtype=np.intp)
        if isinstance(index, np.ndarray) and index.dtype == bool and index.shape == (len(self),):
            # Found once, and not again for each column.
            index = np.flatnonzero(index)
        parts = tuple(part[index] if part.ndim == 1 else part[index, :].tocsc() for part in self.parts)
        return replace(self, parts=parts, weights=self.weights[index], row_ids=self.row_ids[index])

    def labelled(self) -> Dataset:
        """The rows whose class is known."""
        unknown = is_missing(self.class_values)
        return self.take(~unknown) if unknown.any() else self

    def without_weightless(self) -> Dataset:
        """The rows whose weight is above 0."""
        return self if self.weights.all() else self.take(self.weights > 0)

    def select(self, columns: Iterable[int | Column | SparseBlock]) -> Dataset:
        """The same rows with these columns: positions of ones to keep, or new ones.

        The class and the roles are followed by name, and are gone if no column has that name.
        """
        pieces: list[Column | SparseBlock] = []
        for kind, group in groupby(columns, type):
            items: list[Any] = list(group)
            pieces += items if issubclass(kind, tuple) else starmap(self._kept, self._runs(items))
        attributes, parts = _unpack(pieces)
        if (dense := sum(part.ndim == 1 for part in parts)) > len(self.parts):
            check_cells(len(self), dense)
        names = [attribute.name for attribute in attributes]
        class_name = self.schema.class_name
        class_index = names.index(class_name) if class_name in names else None
        roles = tuple(pair for pair in self.schema.roles if pair[0] in names)
        return replace(self, schema=Schema(attributes, class_index, roles), parts=parts)

    def without(self, indices: Iterable[int]) -> Dataset:
        dropped = set(indices)
        return self.select(index for index in range(len(self.schema)) if index not in dropped)

    def replacing(self, changes: Mapping[int, Sequence[Column | SparseBlock]]) -> Dataset:
        """Each listed attribute gives way to any number of new ones, in its place."""
        return self.select(
            piece for index in range(len(self.schema)) for piece in changes.get(index, [index])
        )

    def appending(self, columns: Iterable[Column | SparseBlock]) -> Dataset:
        return self.select([*range(len(self.schema)), *columns])

    def with_class(self, key: int | str | None) -> Dataset:
        index = None if key is None else range(len(self.schema))[self.schema.index(key)]
        if index == self.schema.class_index:
            return self
        return replace(self, schema=replace(self.schema, class_index=index))

    def with_roles(self, roles: Mapping[str, str] | Roles) -> Dataset:
        """With these roles in place of all that it had. Names that it lacks are passed over.

        >>> data = wb.open_sample("iris").with_roles({"sepalwidth": "carried"})
        >>> len(data.schema.inputs)
        3
        """
        given = dict(roles).items()
        kept = tuple(
            (name, Role(role).value) for name, role in given if name in self.schema and role != Role.INPUT
        )
        return self if kept == self.schema.roles else replace(self, schema=replace(self.schema, roles=kept))

    def with_class_hidden(self) -> Dataset:
        """The class column all missing, so that nothing can peek at the answers."""
        if self.schema.class_index is None:
            return self
        target = self.schema.class_attribute
        blank, index = target.missing_column(len(self)), self.schema.class_index
        if self.is_sparse:
            return self.replacing({index: [Column(target, blank)]})
        return replace(self, parts=(*self.parts[:index], blank, *self.parts[index + 1 :]))

    def with_weights(self, weights: Array) -> Dataset:
        return replace(self, weights=np.array(weights, dtype=np.float64))

    def equals(self, other: Dataset) -> bool:
        """The same attributes, cells and weights. The name, the class and row ids do not count."""
        return (
            self.schema.attributes == other.schema.attributes
            and np.array_equal(self.weights, other.weights)
            and all(same_cells(self.column(j), other.column(j)) for j in range(len(self.schema)))
        )

    def has_class_of(self, other: Dataset) -> bool:
        """Whether both have a class, with the same attribute and cells."""
        return (
            None not in (self.schema.class_index, other.schema.class_index)
            and self.schema.class_attribute == other.schema.class_attribute
            and same_cells(self.class_values, other.class_values)
        )

    def _part_of(self, index: int) -> int:
        if not 0 <= index < len(self.schema):
            raise IndexError(f"No attribute {index}")
        return bisect_right(self._starts, index) - 1

    def _runs(self, indices: Sequence[int]) -> Iterator[tuple[int, list[int]]]:
        """Neighbours in `indices` that lie in the same part, with its number."""
        if len(indices) and not 0 <= min(indices) <= max(indices) < len(self.schema):
            raise IndexError("No such attribute")
        for after, run in groupby(indices, partial(bisect_right, self._starts)):
            yield after - 1, list(run)

    def _kept(self, number: int, indices: list[int]) -> Column | SparseBlock:
        part, start = self.parts[number], self._starts[number]
        if part.ndim == 1:
            return Column(self.schema.attributes[start], part)
        return SparseBlock(
            tuple(map(self.schema.attributes.__getitem__, indices)), self._narrowed(number, indices)
        )

    def _narrowed(self, number: int, indices: list[int]) -> Any:
        part, offsets = self.parts[number], np.array(indices) - self._starts[number]
        return part if np.array_equal(offsets, np.arange(part.shape[1])) else part[:, offsets]


def same_cells(first: Array, second: Array) -> bool:
    if first.dtype != object:
        return np.array_equal(first, second, equal_nan=True)
    return len(first) == len(second) and all(
        a.equals(b) if isinstance(a, Dataset) and isinstance(b, Dataset) else a == b
        for a, b in zip(first, second, strict=True)
    )


def concatenate(tables: Sequence[Dataset]) -> Dataset:
    """The rows of tables that have the same attributes and sparse blocks. Row ids are kept."""
    parts = []
    for same in zip(*(table.parts for table in tables), strict=True):
        if same[0].ndim == 1:
            parts.append(np.concatenate(same))
        else:
            from scipy import sparse

            parts.append(sparse.vstack(same, format="csc"))
    return replace(
        tables[0],
        parts=tuple(parts),
        weights=np.concatenate([table.weights for table in tables]),
        row_ids=np.concatenate([table.row_ids for table in tables]),
    )


def _unpack(columns: Iterable[Column | SparseBlock]) -> tuple[tuple[Attribute, ...], tuple[Any, ...]]:
    attributes: list[Attribute] = []
    parts = []
    for column in columns:
        if isinstance(column, Column):
            attributes.append(column.attribute)
            parts.append(np.asarray(column.values, dtype=column.attribute.dtype))
        elif column.attributes:
            attributes += column.attributes
            matrix = column.matrix.tocsc().astype(np.float64, copy=False)
            matrix.sum_duplicates()
            parts.append(matrix)
    return tuple(attributes), tuple(parts)
