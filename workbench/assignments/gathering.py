"""The files of a folder or a zip, as course websites pack them. Nothing is unpacked to the disk."""

import io
import os
import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from workbench.errors import FileError, WorkbenchError
from workbench.export.bounding import showable
from workbench.language import tr
from workbench.limits import MAX_FILES, MAX_HAND_IN_BYTES
from workbench.storage.archive import held_by, is_archive_of, read_member

from .files import ASSIGNMENT, HAND_IN, KEY, MARKS, PRACTICE

_LITTER = re.compile(r"(?:^|/)(?:__MACOSX/|\._[^/]*$|(?:\.DS_Store|Thumbs\.db|desktop\.ini)$)", re.IGNORECASE)
_MOST_IN_OWN_ZIP = 50
_NOT_ONE = tr("It is not a hand-in.")
_TOO_LARGE = tr("It is over the limit of {limit} MB.", limit=MAX_HAND_IN_BYTES // 1024**2)
_MISTAKEN = {
    "project": tr("It is a project. The student has to press Hand in, and send the file that this saves."),
    ASSIGNMENT.holds: tr("It is an assignment, with no answers."),
    PRACTICE.holds: tr("It is an assignment, with no answers."),
}


@dataclass(frozen=True)
class Found:
    """`name` is the path within the folder or zip. It has a hand-in's `content`, or else a `fault`."""

    name: str
    content: bytes = b""
    fault: str = ""

    @property
    def file_name(self) -> str:
        return showable(self.name[-300:])


def gathered(source: Path) -> Iterator[Found]:
    """Hand-ins are told by what they hold, whatever they are called."""
    try:
        if source.is_dir():
            yield from _in_folder(source)
        elif is_archive_of(source, HAND_IN.holds):
            yield from _on_disk(source, source.name)
        else:
            with zipfile.ZipFile(source) as archive:
                if len(archive.infolist()) > MAX_FILES:
                    raise FileError(tr("It holds more than the limit of {limit:,} files.", limit=MAX_FILES))
                yield from (found for each in _members(archive) for found in _in_zip(archive, each))
    except (zipfile.BadZipFile, NotImplementedError, ValueError) as fault:
        text = tr("{name} is neither a folder nor a whole zip file.", name=source.name)
        raise FileError(text, tr("Download or pack it again.")) from fault
    except OSError as fault:
        raise FileError(f"{source.name}: {fault.strerror}.") from fault


def _in_folder(folder: Path) -> Iterator[Found]:
    faults: list[OSError] = []
    for place, inner, names in os.walk(folder, onerror=faults.append):
        inner.sort()
        links = [name for name in inner if Path(place, name).is_symlink()]
        for path in (Path(place, name) for name in sorted([*names, *links])):
            if not _LITTER.search(name := path.relative_to(folder).as_posix()):
                yield from [Found(name, fault=_NOT_ONE)] if path.is_symlink() else _on_disk(path, name)
    yield from (Found(Path(fault.filename).name, fault=f"{fault.strerror}.") for fault in faults)


def _on_disk(path: Path, name: str) -> Iterator[Found]:
    try:
        # A pipe would never end.
        if not path.is_file():
            yield Found(name, fault=_NOT_ONE)
        elif path.stat().st_size > MAX_HAND_IN_BYTES:
            yield Found(name, fault=_TOO_LARGE)
        else:
            yield from _sorted_out(name, path.read_bytes(), False)
    except OSError as fault:
        yield Found(name, fault=f"{fault.strerror}.")


def _members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    files = (each for each in archive.infolist() if not each.filename.endswith(("/", "\\")))
    return [each for each in files if not _LITTER.search(each.filename.replace("\\", "/"))]


def _in_zip(archive: zipfile.ZipFile, member: zipfile.ZipInfo, above: str = "") -> Iterator[Found]:
    name = above + member.filename
    try:
        if member.file_size > MAX_HAND_IN_BYTES:
            raise FileError(_TOO_LARGE)
        if member.flag_bits & 1:
            raise FileError(tr("It is protected by a password."))
        content = read_member(archive, member)
    except Exception as fault:
        # Damage can surface as any error of the ZIP reader.
        yield Found(name, fault=fault.message if isinstance(fault, WorkbenchError) else tr("It is damaged."))
    else:
        yield from _sorted_out(name, content, bool(above))


def _sorted_out(name: str, content: bytes, is_inner: bool) -> Iterator[Found]:
    holds = held_by(io.BytesIO(content))
    if holds == HAND_IN.holds:
        yield Found(name, content)
    elif holds in _MISTAKEN:
        yield Found(name, fault=_MISTAKEN[holds])
    elif holds not in (KEY.holds, MARKS.holds):
        inside = [] if is_inner else _in_own_zip(name, content)
        fault = tr("It is damaged.") if name.lower().endswith(HAND_IN.suffix) else _NOT_ONE
        yield from inside if any(each.fault != _NOT_ONE for each in inside) else [Found(name, fault=fault)]


def _in_own_zip(name: str, content: bytes) -> list[Found]:
    """Students zip their file, and the website zips those. All that one student's zip holds has one limit."""
    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
    except Exception:
        return []
    with archive:
        members = _members(archive)
        if len(members) > _MOST_IN_OWN_ZIP or sum(each.file_size for each in members) > MAX_HAND_IN_BYTES:
            text = tr("It holds too much for one student. If it is the zip of the class, open it by itself.")
            return [Found(name, fault=text)]
        return [found for member in members for found in _in_zip(archive, member, f"{name}/")]
