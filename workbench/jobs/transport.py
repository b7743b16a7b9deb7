"""Messages between the application and its own workers. Large arrays cross once, as mapped files.

Pickles only ever travel through the private pipe of a worker that this process started.
"""

import io
import pickle
import secrets
import weakref
from contextlib import suppress
from multiprocessing import parent_process
from pathlib import Path
from typing import Any

import numpy as np

from workbench.data import Array

_WORTH_MAPPING = 256 * 1024
_RETRIES = 8

_file_of: dict[int, str] = {}
_array_in: weakref.WeakValueDictionary[str, Array] = weakref.WeakValueDictionary()


class _Pickler(pickle.Pickler):
    def __init__(self, stream: io.BytesIO, folder: Path) -> None:
        super().__init__(stream, pickle.HIGHEST_PROTOCOL)
        self._folder = folder

    def reducer_override(self, value: Any) -> Any:
        if type(value) is not np.ndarray or value.nbytes < _WORTH_MAPPING or value.dtype.hasobject:
            return NotImplemented
        file = _file_of.get(id(value))
        if file is None or Path(file).parent != self._folder:
            file = str(self._folder / f"{secrets.token_hex(8)}.npy")
            np.save(file, value)
            # The application deletes a file when it has done with it, so a worker cannot send that one again.
            if parent_process() is None:
                _remember(value, file)
        return _mapped, (file,)


def pack(message: object, folder: Path) -> bytes:
    # Another thread may fill in a cached property of the very object that is being packed, but each only once.
    for _ in range(_RETRIES):
        with suppress(RuntimeError):
            return _pickled(message, folder)
    return _pickled(message, folder)


def _pickled(message: object, folder: Path) -> bytes:
    stream = io.BytesIO()
    _Pickler(stream, folder).dump(message)
    return stream.getvalue()


def unpack(content: bytes) -> Any:
    return pickle.loads(content)  # noqa: S301


def _mapped(file: str) -> Array:
    """An array that comes back from a worker unchanged is the very one that was sent."""
    if (array := _array_in.get(file)) is None:
        array = np.load(file, mmap_mode="r").view(np.ndarray)
        _remember(array, file)
    return array


def _remember(array: Array, file: str) -> None:
    _file_of[id(array)], _array_in[file] = file, array
    weakref.finalize(array, _forget, id(array), file).atexit = False


def _forget(key: int, file: str) -> None:
    _file_of.pop(key, None)
    if parent_process() is None:
        # Windows keeps a file that is still mapped; it goes with the folder at the end.
        with suppress(OSError):
            Path(file).unlink()
