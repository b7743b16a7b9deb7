"""Machine code on disk: a file for each key, shared by all of this user's installations and processes."""

import hashlib
import os
import secrets
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from pathlib import Path

from workbench.locations import cache_folder
from workbench.temporary import is_private, make_private

MOST_BYTES = 100 * 2**20
"""Room for several versions of every kernel. Beyond it, those go that were not used for longest."""

SHIPPED = Path(__file__).with_name("shipped")
"""What an installer brings. The running program only reads it."""

_CHECKSUM_BYTES = hashlib.sha256().digest_size


def read(key: str) -> bytes | None:
    """Nothing if the file is missing or damaged."""
    for folder in chain([SHIPPED], _folders(to_write=False)):
        with suppress(OSError):
            file = folder / _name(key)
            stored = file.read_bytes()
            content = stored[_CHECKSUM_BYTES:]
            if stored[:_CHECKSUM_BYTES] == hashlib.sha256(content).digest():
                if folder != SHIPPED:
                    with suppress(OSError):
                        os.utime(file)
                return content
    return None


def write(key: str, content: bytes) -> None:
    """Does nothing if no folder can be written."""
    for folder in _folders(to_write=True):
        # Not from `tempfile`, which on Windows retries a forbidden folder two billion times before Python 3.13.
        unfinished = folder / f"{secrets.token_hex(8)}.kernel"
        try:
            folder.mkdir(parents=True, exist_ok=True)
            unfinished.write_bytes(_with_checksum(content))
            unfinished.replace(folder / _name(key))
        except OSError:
            with suppress(OSError):
                unfinished.unlink()
        else:
            _drop_least_used(folder)
            return


def ship(key: str) -> None:
    """Copies a stored file into the installation."""
    if (content := read(key)) is None:
        raise FileNotFoundError(_name(key))
    SHIPPED.mkdir(exist_ok=True)
    (SHIPPED / _name(key)).write_bytes(_with_checksum(content))


def _with_checksum(content: bytes) -> bytes:
    return hashlib.sha256(content).digest() + content


def _folders(to_write: bool) -> Iterator[Path]:
    yield cache_folder() / "kernels"
    # For a home that is read-only. What is stored gets run, so nobody else may be able to write there.
    with suppress(OSError):
        user = "" if os.name == "nt" else f"-{os.getuid()}"
        spare = Path(tempfile.gettempdir(), f"explorer-workbench.kernels{user}")
        if to_write:
            make_private(spare)
        if is_private(spare):
            yield spare


def _name(key: str) -> str:
    return f"{hashlib.sha256(key.encode()).hexdigest()[:32]}.kernel"


def _drop_least_used(folder: Path) -> None:
    files = []
    for file in folder.glob("*.kernel"):
        with suppress(OSError):
            facts = file.stat()
            files.append((facts.st_mtime, facts.st_size, file))
    total = 0
    for _, size, file in sorted(files, reverse=True):
        total += size
        if total > MOST_BYTES:
            with suppress(OSError):
                file.unlink()
