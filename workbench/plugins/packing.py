"""`Stored` values to and from JSON with plain arrays beside it."""

import importlib
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any

import numpy as np

from workbench.data import Array, Attribute, Column, Dataset, Kind, Note, Schema
from workbench.data.arrays import object_array
from workbench.errors import WorkbenchError
from workbench.formats import ImportSettings, Opened
from workbench.language import tr
from workbench.language.retelling import retold, wordings_in
from workbench.storage.field_types import check_types
from workbench.storage.soundness import is_sound
from workbench.storage.stored import STORED_TYPES, Stored
from workbench.wording import quoted

from .association import Item
from .contracts import Fitted
from .other_table import SchemeWithTables, tables_in
from .registry import registry
from .scheme import Scheme

# These lie below `Stored` in the layers, or are tuples, so they cannot be subclasses of it.
NAMED_TUPLES = (Column, Item)
_TYPED_CORE = (Note, ImportSettings, Opened, *NAMED_TUPLES)
_CORE_NAMES = {kind: kind.__name__ for kind in (Attribute, Schema, Dataset, *_TYPED_CORE)}
_CORE_NAMES[Item] = "AssociationItem"  # English on purpose: a saved name.
_CORE_TYPES: dict[str, Any] = {name: kind for kind, name in _CORE_NAMES.items()}
_PLAIN_DTYPES = "biufcU"


class Packer:
    """Gives JSON values and collects their arrays. An object that is met twice is packed once."""

    def __init__(self) -> None:
        self.arrays: list[Array] = []
        # Holding each object keeps its id from being used again.
        self._packed: dict[int, tuple[int, object]] = {}

    def pack(self, value: Any) -> Any:
        if isinstance(value, np.generic):
            value = value.item()
        if isinstance(value, Kind):
            return {"kind": value.value}
        if isinstance(value, float) and not np.isfinite(value):
            return {"float": repr(value)}
        if value is None or isinstance(value, bool | int | float | str):
            return value
        if isinstance(value, tuple | list) and not isinstance(value, NAMED_TUPLES):
            return [self.pack(item) for item in value]
        if isinstance(value, dict):
            return {"dict": [[self.pack(key), self.pack(item)] for key, item in value.items()]}
        if isinstance(value, Scheme):
            return self.pack(SchemeWithTables.of(value)) if tables_in(value) else {"scheme": value.full_text}
        if id(value) in self._packed:
            return {"same": self._packed[id(value)][0]}
        number = len(self._packed)
        self._packed[id(value)] = (number, value)
        return {"id": number, **self._pack_object(value)}

    def _pack_object(self, value: Any) -> dict[str, Any]:
        if isinstance(value, np.ndarray):
            if value.dtype == object:
                return {"cells": self.pack(value.tolist())}
            self.arrays.append(value)
            return {"array": len(self.arrays) - 1}
        if getattr(value, "format", None) in ("csc", "csr"):
            parts = self.pack((value.data, value.indices, value.indptr))
            return {"sparse": value.format, "shape": self.pack(value.shape), "parts": parts}
        value = value.to_save() if isinstance(value, Stored) else value
        name = (
            value.stored_as
            if isinstance(value, Stored)
            else _CORE_NAMES.get(type(value), type(value).__name__)
        )
        if not isinstance(value, Stored) and _CORE_TYPES.get(name) is not type(value):
            raise WorkbenchError(
                tr("This cannot be saved, because it holds a {name}, which is not plain data.", name=name)
            )
        return self._pack_fields(name, {key: getattr(value, key) for key in _saved_fields(value)})

    def _pack_fields(self, name: str, parts: dict[str, Any]) -> dict[str, Any]:
        packed = {"type": name, "fields": {key: self.pack(part) for key, part in parts.items()}}
        wordings = {key: found for key, part in parts.items() if (found := wordings_in(part))}
        return packed | {"wordings": wordings} if wordings else packed


def load_stored_types() -> None:
    """A type is known once its module is imported, and a command starts with few."""
    importlib.import_module("workbench.api")
    registry().load_all()


class Unpacker:
    """Builds only the types that `Packer` writes, so a file can run no code."""

    def __init__(self, arrays: list[Array]) -> None:
        self._arrays = arrays
        self._unpacked: dict[int, Any] = {}
        load_stored_types()

    def unpack(self, value: Any) -> Any:
        match value:
            case list():
                return tuple(self.unpack(item) for item in value)
            case {"kind": kind}:
                return Kind(kind)
            case {"float": text}:
                return float(text)
            case {"dict": pairs}:
                return dict(self.unpack(pairs))
            case {"scheme": text}:
                return Scheme.parse(text)
            case {"same": number}:
                return self._unpacked[number]
            case {"id": number}:
                self._unpacked[number] = self._unpack_object(value)
                return self._unpacked[number]
            case dict():
                raise ValueError("unknown value")
        return value

    def _unpack_object(self, value: dict[str, Any]) -> Any:
        match value:
            case {"array": index}:
                if self._arrays[index].dtype.kind not in _PLAIN_DTYPES:
                    raise ValueError("not a plain array")
                return self._arrays[index]
            case {"cells": cells}:
                return object_array(self.unpack(cells))
            case {"sparse": layout, "shape": shape, "parts": parts}:
                from scipy import sparse

                build = {"csc": sparse.csc_array, "csr": sparse.csr_array}[layout]
                matrix = build(self.unpack(parts), shape=tuple(shape))
                matrix.check_format(full_check=True)
                return matrix
        return self._build(value["type"], self._fields(value))

    def _fields(self, value: dict[str, Any]) -> dict[str, Any]:
        parts = {key: self.unpack(item) for key, item in value["fields"].items()}
        wordings = value.get("wordings", {})
        return parts | {key: retold(parts[key], wordings[key]) for key in wordings if key in parts}

    def _build(self, name: str, fields: dict[str, Any]) -> Any:
        if (kind := _CORE_TYPES.get(name) or STORED_TYPES.get(name)) is None:
            raise WorkbenchError(
                tr("It holds a {name}, which this version does not know.", name=quoted(name)),
                tr("Install the plugin that made it, or update Explorer Workbench."),
            )
        if not set(fields) <= set(_saved_fields(kind)):
            raise _unknown_parts(name)
        if kind in _TYPED_CORE or getattr(kind, "is_typed", False):
            check_types(kind, fields)
        built = kind(**fields)
        if not is_sound(built) or (isinstance(built, Fitted) and not isinstance(built.schema, Schema)):
            raise ValueError(f"not a sound {name}")
        if isinstance(built, Stored):
            built.check()
        return built.whole() if isinstance(built, SchemeWithTables) else built


def _unknown_parts(name: str) -> WorkbenchError:
    return WorkbenchError(
        tr("Its {name} has parts that this version does not know.", name=quoted(name)),
        tr("If a newer version saved it, update Explorer Workbench. Otherwise it is damaged."),
    )


def holds_training_rows(value: Any) -> bool:
    """Whether instances would be written with it."""
    if isinstance(value, Dataset):
        return len(value) > 0
    if isinstance(value, Stored):
        return value.keeps_rows() or any(holds_training_rows(getattr(value, f)) for f in _saved_fields(value))
    if isinstance(value, tuple | list | dict):
        return any(map(holds_training_rows, value.values() if isinstance(value, dict) else value))
    return False


def _saved_fields(value_or_type: Any) -> tuple[str, ...]:
    return _fields_of_type(value_or_type if isinstance(value_or_type, type) else type(value_or_type))


@cache
def _fields_of_type(kind: Any) -> tuple[str, ...]:
    if not is_dataclass(kind):
        return tuple(kind._fields)
    return tuple(field.name for field in fields(kind) if field.metadata.get("saved", True))
