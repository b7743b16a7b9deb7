"""Values to and from a flat table in which equal ones stand once, and each can fail to load by itself."""

import hashlib
import json
from dataclasses import dataclass, replace
from datetime import datetime
from pathlib import Path, PurePath
from typing import Any

import numpy as np

from workbench.data import Array, Kind
from workbench.data.arrays import object_array
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins import Scheme
from workbench.plugins.packing import NAMED_TUPLES, Packer, Unpacker
from workbench.wording import quoted

from ..runs import Run
from .runs import saved_run

DAMAGED = tr("A part of it is damaged.")
_INLINE = (type(None), int, float, str, tuple, list, dict, np.generic, Kind, Scheme)


@dataclass(frozen=True, eq=False)
class Unread:
    """A value that could not be built, with its parts, so that it can be saved again as it was.

    Without a `type` it is a scheme, whose text is the field `scheme`.
    """

    type: str
    fields: dict[str, Any]
    reason: str


class TablePacker(Packer):
    """Goes by content, since equal values from two jobs are two objects. `digests` name the `arrays`."""

    def __init__(self) -> None:
        super().__init__()
        self.values: list[dict[str, Any]] = []
        self.digests: dict[str, int] = {}
        self._rows: dict[str, int] = {}

    def pack(self, value: Any) -> Any:
        if isinstance(value, _INLINE) and not isinstance(value, NAMED_TUPLES):
            return super().pack(value)
        match value:
            case PurePath():
                return {"path": str(value)}
            case datetime():
                return {"time": value.isoformat()}
            case Unread(type=""):
                return value.fields
        if (original := getattr(value, "as_saved", None)) is not None:
            return self.pack(original)
        if id(value) not in self._packed:
            row = self._pack_object(saved_run(value) if isinstance(value, Run) else value)
            number = self._rows.setdefault(json.dumps(row), len(self.values))
            if number == len(self.values):
                self.values.append(row)
            self._packed[id(value)] = (number, value)
        return {"same": self._packed[id(value)][0]}

    def _pack_object(self, value: Any) -> dict[str, Any]:
        if isinstance(value, Unread):
            return self._pack_fields(value.type, value.fields)
        if isinstance(value, np.ndarray) and value.dtype != object:
            return {"array": self._array_number(value)}
        if isinstance(value, np.ndarray) and set(map(type, cells := value.tolist())) <= {str, type(None)}:
            lengths = np.array([-1 if cell is None else len(cell) for cell in cells], np.int64)
            letters = np.frombuffer("".join(filter(None, cells)).encode(errors="surrogatepass"), np.uint8)
            return {"texts": self._array_number(letters), "lengths": self._array_number(lengths)}
        return super()._pack_object(value)

    def _array_number(self, array: Array) -> int:
        digest = hashlib.sha256(f"{array.dtype.str}{array.shape}".encode())
        digest.update(np.ascontiguousarray(array).reshape(-1).view(np.uint8).data)
        number = self.digests.setdefault(digest.hexdigest(), len(self.arrays))
        if number == len(self.arrays):
            self.arrays.append(array)
        return number


class TableUnpacker(Unpacker):
    """Gives an `Unread` for whatever cannot be built, and for whatever holds one."""

    def __init__(self, values: list[dict[str, Any]], arrays: list[Array]) -> None:
        super().__init__(arrays)
        self._schemes: dict[str, Scheme | Unread] = {}
        for number, row in enumerate(values):
            self._unpacked[number] = self._unpack_object(row)

    def unpack(self, value: Any) -> Any:
        match value:
            case {"path": str(text)}:
                return Path(text)
            case {"time": text}:
                return datetime.fromisoformat(text)
            case {"scheme": str(text)}:
                if text not in self._schemes:
                    self._schemes[text] = _scheme(text)
                return self._schemes[text]
        return super().unpack(value)

    def _unpack_object(self, value: dict[str, Any]) -> Any:
        if "texts" not in value:
            return super()._unpack_object(value)
        letters = self._arrays[value["texts"]].tobytes().decode(errors="surrogatepass")
        lengths = self._arrays[value["lengths"]]
        ends = np.cumsum(np.maximum(lengths, 0))
        if (ends[-1] if len(ends) else 0) != len(letters):
            raise ValueError("the lengths do not fit the texts")
        places = zip(lengths.tolist(), ends.tolist(), strict=True)
        return object_array([None if size < 0 else letters[end - size : end] for size, end in places])

    def _build(self, name: str, fields: dict[str, Any]) -> Any:
        if not (isinstance(name, str) and name):
            raise ValueError("no type")
        try:
            if (unread := first_unread(fields)) is None:
                return super()._build(name, fields)
            whole = Unread(name, fields, unread.reason)
            if name == "Origin" and unread is fields.get("generator"):
                # The data is all there, though it cannot be generated again.
                return replace(super()._build(name, fields | {"generator": None}), as_saved=whole)
            return whole
        except WorkbenchError as fault:
            return Unread(name, fields, f"{fault.message} {fault.advice}".strip())
        except Exception:
            return Unread(name, fields, DAMAGED)


def first_unread(value: Any) -> Unread | None:
    if isinstance(value, Unread):
        return value
    if type(value) in (tuple, dict):
        items = (*value, *value.values()) if isinstance(value, dict) else value
        return next(filter(None, map(first_unread, items)), None)
    return None


def part(value: Any, *names: str) -> Any:
    """A field's field, of a value that was built or that was not. None where there is none."""
    for name in names:
        value = value.fields.get(name) if isinstance(value, Unread) else getattr(value, name, None)
    return value


def _scheme(text: str) -> Scheme | Unread:
    try:
        return Scheme.parse(text)
    except WorkbenchError as fault:
        advice = tr("Install the plugin that has it, or update Explorer Workbench.")
        return Unread("", {"scheme": text}, f"{fault.message} {advice}")
    except Exception:
        return Unread("", {"scheme": text}, tr("The scheme {text} cannot be read.", text=quoted(text)))
