"""What a part of an expression comes to, for all rows at once."""

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from workbench.data import Array, Dataset, Kind
from workbench.language import translatable

from .program import Instruction


class Type(StrEnum):
    NUMBER = translatable("a number")
    DATE = translatable("a date")
    CONDITION = translatable("a condition")
    LABEL = translatable("a label")
    TEXT = translatable("text")
    TABLE = translatable("a nested table")


@dataclass(frozen=True, eq=False)
class Value:
    """`cells` has a float per row, or one for all rows, with NaN for missing.

    A condition is 1 or 0. A label or text is its position in `labels`. `step` made the value.
    """

    type: Type
    cells: Array
    step: Instruction
    labels: tuple[str, ...] = ()

    @property
    def is_words(self) -> bool:
        return self.type in (Type.LABEL, Type.TEXT)

    def mapped(self, per_label: list[float]) -> Array:
        """For each row the figure of its label."""
        return np.array([*per_label, np.nan])[np.nan_to_num(self.cells, nan=-1).astype(np.intp)]


def attribute_value(data: Dataset, step: Instruction) -> Value:
    attribute = data.schema[step.word]
    if attribute.kind is Kind.RELATIONAL:
        return Value(Type.TABLE, np.array([np.nan if c is None else 0 for c in data.column(step.word)]), step)
    if attribute.kind is Kind.STRING:
        codes: dict[str, int] = {}
        cells = [np.nan if c is None else codes.setdefault(c, len(codes)) for c in data.column(step.word)]
        return Value(Type.TEXT, np.array(cells, dtype=float), step, tuple(codes))
    kind = {Kind.NOMINAL: Type.LABEL, Kind.DATE: Type.DATE}.get(attribute.kind, Type.NUMBER)
    return Value(kind, data.numbers(step.word), step, attribute.labels)


def shared_labels(first: Value, second: Value) -> tuple[tuple[str, ...], Array, Array]:
    """The labels of both, and each one's cells as positions in those."""
    codes = {label: code for code, label in enumerate(dict.fromkeys(first.labels + second.labels))}
    left, right = (value.mapped([codes[label] for label in value.labels]) for value in (first, second))
    return tuple(codes), left, right
