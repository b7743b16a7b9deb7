"""The container of saved models and projects: a ZIP with a versioned JSON manifest and .npy arrays."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from workbench.data import Array
from workbench.errors import FileError, WorkbenchError
from workbench.formats.files import remove_leftovers, replacing_file
from workbench.language import tr, translated
from workbench.limits import MAX_UNPACKED_BYTES

FORMAT = "explorer-workbench"
VERSION = 1
_MANIFEST = "manifest.json"
_HEADER_BYTES, _SAMPLE_ITEMS = 256, 8192


def write_archive(path: Path, holds: str, content: Any, arrays: list[Array]) -> None:
    manifest = {
        "format": FORMAT,
        "version": VERSION,
        "holds": holds,
        "arrays": len(arrays),
        "content": content,
    }
    text = json.dumps(manifest, allow_nan=False)
    if len(text) + sum(array.nbytes + _HEADER_BYTES for array in arrays) > MAX_UNPACKED_BYTES:
        raise FileError(
            tr(
                "{name} was not saved, because it would be over the limit of {limit} GB.",
                name=path.name,
                limit=MAX_UNPACKED_BYTES // 1024**3,
            ),
            tr("Delete some results, or use less data."),
        )
    remove_leftovers(path.parent)
    with (
        replacing_file(path) as stream,
        zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        archive.writestr(_MANIFEST, text)
        for index, array in enumerate(arrays):
            archive.compression = zipfile.ZIP_DEFLATED if _is_worth_packing(array) else zipfile.ZIP_STORED
            with archive.open(f"arrays/{index}.npy", "w", force_zip64=True) as member:
                np.lib.format.write_array(member, array, allow_pickle=False)


def is_archive_of(path: Path, holds: str) -> bool:
    return held_by(path) == holds


def held_by(path: Path | io.BytesIO) -> str:
    """Going by the start of its manifest, which is quick enough for the window. Nothing for any other file."""
    try:
        with zipfile.ZipFile(path) as archive:
            start = read_member(archive, _MANIFEST, 200).decode("latin-1")
    except Exception:
        return ""
    found = re.search('"holds": "([^"]*)"', start)
    return found[1] if found and FORMAT in start else ""


@contextmanager
def read_archive(
    path: Path, holds: str, packed: bytes | None = None, most_bytes: int | None = None
) -> Iterator[tuple[Any, list[Array]]]:
    """The content and its arrays. A fault while the caller unpacks them counts as damage too.

    `packed` stands in for the file at `path`.
    """
    foreign = FileError(
        tr("It is not a {holds} saved by Explorer Workbench.", holds=translated(holds)),
        tr("Weka's own files cannot be opened."),
    )
    most_bytes = most_bytes or MAX_UNPACKED_BYTES
    try:
        with path.open("rb") if packed is None else io.BytesIO(packed) as stream:
            if stream.read(2) != b"PK":
                raise foreign
        with zipfile.ZipFile(path if packed is None else io.BytesIO(packed)) as archive:
            if sum(member.file_size for member in archive.infolist()) > most_bytes:
                raise _too_large(most_bytes)
            manifest = json.loads(read_member(archive, _MANIFEST)) if _MANIFEST in archive.namelist() else {}
            if manifest.get("format") != FORMAT or manifest.get("holds") != holds:
                raise foreign
            if manifest["version"] > VERSION:
                raise newer_version()
            names = (f"arrays/{index}.npy" for index in range(manifest["arrays"]))
            arrays = [_read_array(read_member(archive, name)) for name in names]
        yield manifest["content"], arrays
    except WorkbenchError as fault:
        raise FileError(f"{path.name}: {fault.message}", fault.advice) from fault
    except (FileNotFoundError, PermissionError, IsADirectoryError) as fault:
        raise FileError(f"{path.name}: {fault.strerror}.") from fault
    except RecursionError as fault:
        raise FileError(
            tr("{name}: It nests too deeply to be read.", name=path.name), tr("It may be damaged.")
        ) from fault
    except Exception as fault:
        # Damage can surface as any error of the ZIP, JSON and array readers, or of a plugin's check.
        raise FileError(
            tr("{name}: It is damaged.", name=path.name),
            tr("Use another copy, or save the {holds} again.", holds=translated(holds)),
        ) from fault


def read_member(archive: zipfile.ZipFile, member: str | zipfile.ZipInfo, first: int | None = None) -> bytes:
    """Asked for all of a member, or for any of bzip2 or LZMA, zipfile unpacks more than the size it declares."""
    member = archive.getinfo(member) if isinstance(member, str) else member
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise FileError(tr("It is packed in a way that is not read."))
    with archive.open(member) as stream:
        return stream.read(member.file_size + 1 if first is None else first)


def newer_version() -> FileError:
    return FileError(tr("It was saved by a newer version."), tr("Update Explorer Workbench to open it."))


def _too_large(most_bytes: int) -> FileError:
    if 1024**2 <= most_bytes < 1024**3:
        return FileError(tr("It unpacks to more than the limit of {limit} MB.", limit=most_bytes // 1024**2))
    return FileError(tr("It unpacks to more than the limit of {limit} GB.", limit=most_bytes // 1024**3))


def _is_worth_packing(array: Array) -> bool:
    """Measurements hardly shrink, and packing them would take most of the time of a save."""
    if array.size <= _SAMPLE_ITEMS:
        return True
    sample = array.flat[:_SAMPLE_ITEMS].tobytes()
    return len(zlib.compress(sample, 1)) < 0.8 * len(sample)


def _read_array(content: bytes) -> Array:
    return np.lib.format.read_array(io.BytesIO(content), allow_pickle=False)
