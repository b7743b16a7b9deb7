"""Messages between the application and its own workers. Large arrays cross once, as mapped files.

The files only save time. The system may delete them at any moment, so a missing one is written anew, and a
message whose file went on the way is sent again with its arrays inside.

Pickles only ever travel through the private pipe of a worker that this process started.
"""

import io
import os
import pickle
import secrets
import weakref
from contextlib import suppress
from multiprocessing import parent_process
from pathlib import Path
from typing import Any

import numpy as np

from workbench.data import Array
from workbench.temporary import make_private

_WORTH_MAPPING = 256 * 1024
_RETRIES = 8
_MAPPED_FILES_STAY = os.name == "nt"

_file_of: dict[int, str] = {}
_array_in: weakref.WeakValueDictionary[str, Array] = weakref.WeakValueDictionary()


class LostFile(Exception):
    """A message names a file that cannot be read."""


class _Pickler(pickle.Pickler):
    def __init__(self, stream: io.BytesIO, folder: Path) -> None:
        super().__init__(stream, pickle.HIGHEST_PROTOCOL)
        self._folder = folder

    def reducer_override(self, value: Any) -> Any:
        if type(value) is not np.ndarray or value.nbytes < _WORTH_MAPPING or value.dtype.hasobject:
            return NotImplemented
        try:
            return _mapped, (self._file_with(value),)
        except OSError:
            return NotImplemented

    def _file_with(self, array: Array) -> str:
        make_private(self._folder)
        if (known := _file_of.get(id(array))) and Path(known).parent == self._folder and Path(known).exists():
            return known
        file = self._folder / f"{secrets.token_hex(8)}.npy"
        try:
            np.save(file, array)
        except OSError:
            file.unlink(missing_ok=True)
            raise
        # The application deletes a file when it has done with it, so a worker cannot send that one again.
        if parent_process() is None:
            _remember(array, str(file))
        return str(file)


def pack(message: object, folder: Path | None = None) -> bytes:
    """Without a folder, or if that cannot be written, the arrays are inside the message."""
    # Another thread may fill in a cached property of the very object that is being packed, but each only once.
    for _ in range(_RETRIES):
        with suppress(RuntimeError):
            return _pickled(message, folder)
    return _pickled(message, folder)


def _pickled(message: object, folder: Path | None) -> bytes:
    if folder is None:
        return pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    stream = io.BytesIO()
    _Pickler(stream, folder).dump(message)
    return stream.getvalue()


def unpack(content: bytes) -> Any:
    return pickle.loads(content)  # noqa: S301


def _mapped(file: str) -> Array:
    """An array that comes back from a worker unchanged is the very one that was sent."""
    if (array := _array_in.get(file)) is None:
        # Windows cannot delete a mapped file, and the application still holds its arrays when it clears up.
        copied = _MAPPED_FILES_STAY and parent_process() is None
        try:
            array = np.load(file, mmap_mode=None if copied else "r").view(np.ndarray)
        except (OSError, EOFError, ValueError) as fault:
            raise LostFile(file) from fault
        array.flags.writeable = False
        _remember(array, file)
    return array


def _remember(array: Array, file: str) -> None:
    _file_of[id(array)], _array_in[file] = file, array
    weakref.finalize(array, _forget, id(array), file).atexit = False


def _forget(key: int, file: str) -> None:
    _file_of.pop(key, None)
    if parent_process() is None:
        # Windows keeps a file that a worker still maps; it goes with the folder at the end.
        with suppress(OSError):
            Path(file).unlink()
