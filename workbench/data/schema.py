"""What a table's columns are: their names, kinds and labels, and which one is the class."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property

import numpy as np

from workbench.errors import WorkbenchError
from workbench.language import tr, translatable
from workbench.wording import listed, quoted

from .arrays import MISSING_LABEL, Array

ISO_DATE_FORMAT = "yyyy-MM-dd'T'HH:mm:ss"


class Kind(StrEnum):
    """How a column's cells are held, and what stands for a missing one.

    >>> wb.open_sample("iris").schema["class"].kind is Kind.NOMINAL
    True
    """

    NUMERIC = translatable("numeric")  # finite float64; NaN
    NOMINAL = translatable("nominal")  # int32 positions in the labels; MISSING_LABEL
    STRING = translatable("string")  # str objects; None
    DATE = translatable("date")  # float64 milliseconds since 1970, without a time zone; NaN
    RELATIONAL = translatable("relational")  # Dataset objects; None


class Role(StrEnum):
    """What a column is for. One that is carried, as a group is too, is shown but never learned from.

    A test keeps each group on one side, and trains on the past where there is a time.

    >>> wb.prepare(wb.open_sample("iris"), roles={"sepalwidth": Role.CARRIED}).data.schema.inputs
    (0, 2, 3)
    """

    INPUT = translatable("input")
    CLASS = translatable("class")
    CARRIED = translatable("carried")
    GROUP = translatable("group")
    TIME = translatable("time")


Roles = tuple[tuple[str, str], ...]
"""Names of attributes, each with the value of a `Role`."""


def is_free_text(distinct: int, known: int) -> bool:
    """Whether a column of words is text rather than labels: it has many values, most of them distinct."""
    return distinct > 20 and distinct * 2 > known


_DTYPES: dict[Kind, np.dtype] = {
    Kind.NUMERIC: np.dtype(np.float64),
    Kind.DATE: np.dtype(np.float64),
    Kind.NOMINAL: np.dtype(np.int32),
    Kind.STRING: np.dtype(object),
    Kind.RELATIONAL: np.dtype(object),
}


@dataclass(frozen=True)
class Attribute:
    """One column: its `name`, its `kind`, and its `labels` if it is nominal.

    `date_format` is a Java pattern, `inner` describes a relational cell, and `weight` is kept for ARFF files.
    `unit` is what its numbers are measured in, and `description` a survey's question, where the file says.

    >>> Attribute.nominal("windy", ["no", "yes"]).codes
    {'no': 0, 'yes': 1}
    """

    name: str
    kind: Kind = Kind.NUMERIC
    labels: tuple[str, ...] = ()
    date_format: str = ISO_DATE_FORMAT
    inner: Schema | None = None
    weight: float = 1.0
    # Such as kg. It is not compared, because most formats cannot hold it.
    unit: str = field(default="", compare=False, kw_only=True)
    # Such as a survey's question.
    description: str = field(default="", compare=False, kw_only=True)

    @classmethod
    def nominal(cls, name: str, labels: Iterable[str]) -> Attribute:
        return cls(name, Kind.NOMINAL, tuple(labels))

    @property
    def is_nominal(self) -> bool:
        return self.kind is Kind.NOMINAL

    @property
    def is_numeric(self) -> bool:
        """True for dates too, which learners treat as numbers."""
        return self.kind in (Kind.NUMERIC, Kind.DATE)

    @property
    def dtype(self) -> np.dtype:
        return _DTYPES[self.kind]

    @cached_property
    def codes(self) -> dict[str, int]:
        """Each label's position."""
        return {label: code for code, label in enumerate(self.labels)}

    def missing_column(self, rows: int) -> Array:
        blank = MISSING_LABEL if self.is_nominal else np.nan if self.is_numeric else None
        return np.full(rows, blank, dtype=self.dtype)


@dataclass(frozen=True)
class Schema:
    """The `attributes` in order, with distinct names. `class_index` is the place of the class, if there is one.

    `roles` names those that are carried, the group or the time.

    >>> schema = wb.open_sample("weather.nominal").schema
    >>> schema.class_name, schema["outlook"].labels
    ('play', ('sunny', 'overcast', 'rainy'))
    """

    attributes: tuple[Attribute, ...]
    class_index: int | None = None
    roles: Roles = ()

    def __post_init__(self) -> None:
        if len(self.positions) < len(self.attributes):
            name = Counter(self.names).most_common(1)[0][0]
            raise WorkbenchError(
                tr("Two attributes would both be called {name}.", name=quoted(name)), tr("Rename one first.")
            )
        if self.class_index is not None and not 0 <= self.class_index < len(self.attributes):
            raise ValueError("The class is not among the attributes")

    def __len__(self) -> int:
        return len(self.attributes)

    def __iter__(self) -> Iterator[Attribute]:
        return iter(self.attributes)

    def __getitem__(self, key: int | str) -> Attribute:
        return self.attributes[key if type(key) is int else self.index(key)]

    def __contains__(self, name: object) -> bool:
        return name in self.positions

    @cached_property
    def names(self) -> tuple[str, ...]:
        return tuple(attribute.name for attribute in self.attributes)

    @cached_property
    def kinds(self) -> frozenset[Kind]:
        """Those that occur, the class's included."""
        return frozenset(attribute.kind for attribute in self.attributes)

    @cached_property
    def positions(self) -> dict[str, int]:
        return {name: index for index, name in enumerate(self.names)}

    @cached_property
    def inputs(self) -> tuple[int, ...]:
        """The positions of the attributes to learn from: all but the class and those carried."""
        others = {self.class_index, *self.carried}
        return tuple(index for index in range(len(self)) if index not in others)

    @cached_property
    def carried(self) -> tuple[int, ...]:
        """The positions of the attributes that are never learned from, the group's included."""
        return tuple(sorted(map(self.index, (*self.with_role(Role.CARRIED), *self.with_role(Role.GROUP)))))

    def role(self, name: str) -> Role:
        return Role.CLASS if name == self.class_name else Role(dict(self.roles).get(name, Role.INPUT))

    def with_role(self, role: Role) -> list[str]:
        """The names of the attributes that are carried, the group or the time."""
        return [name for name, own in self.roles if own == role and name != self.class_name]

    @property
    def class_attribute(self) -> Attribute:
        if self.class_index is None:
            raise WorkbenchError(tr("The data has no class."), tr("Choose the attribute to predict."))
        return self.attributes[self.class_index]

    @property
    def class_name(self) -> str | None:
        return None if self.class_index is None else self.names[self.class_index]

    def index(self, key: int | str) -> int:
        if not isinstance(key, str):
            return int(key)
        if key not in self.positions:
            raise WorkbenchError(
                tr("There is no attribute called {name}.", name=quoted(key)),
                tr("The data has {names}.", names=listed(self.names, 12)),
            )
        return self.positions[key]

    def unused_name(self, wanted: str) -> str:
        name, number = wanted, 1
        while name in self:
            number += 1
            name = f"{wanted}_{number}"
        return name
