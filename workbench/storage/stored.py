"""The base of everything that a saved file can hold."""

from dataclasses import dataclass, field
from typing import ClassVar, Self, dataclass_transform

STORED_TYPES: dict[str, type["Stored"]] = {}
UNSAVED = {"saved": False}
"""The `metadata` of a field that is not written, and holds its default until it is worked out again."""


@dataclass_transform(frozen_default=True, eq_default=False, field_specifiers=(field,))
class Stored:
    """A subclass is a frozen dataclass that is saved field by field, with no pickle.

    Fields may hold None, numbers, text, arrays, tuples, dicts, attributes, schemas, data sets,
    schemes and other `Stored` values. Saved files name the type by `stored_as` and its fields by
    their names, so neither may change; a field that is added later needs a default.
    With `typed=True`, loading holds each field to its annotation.
    """

    stored_as: ClassVar[str]
    is_typed: ClassVar[bool] = False

    def __init_subclass__(cls, stored_as: str = "", eq: bool = False, typed: bool = False) -> None:
        dataclass(frozen=True, eq=eq)(cls)
        cls.stored_as = stored_as or f"{cls.__module__}.{cls.__qualname__}"
        cls.is_typed = typed or cls.is_typed
        STORED_TYPES[cls.stored_as] = cls

    def to_save(self) -> Self:
        """What is written in its place. Override it where a field is only worth working out for a file."""
        return self

    def keeps_rows(self) -> bool:
        """Whether its arrays hold training instances, so that users can be told. Data sets are found unasked."""
        return False

    def check(self) -> None:
        """Called after loading. Raise ValueError for a state that a kernel must not be given."""
