"""Finding and unpacking the tables in a zip file."""

import errno
import io
import re
import shutil
import zipfile
import zlib
from pathlib import Path, PurePosixPath

from workbench.errors import FileError
from workbench.language import tr
from workbench.limits import MAX_FILE_BYTES, MAX_FILES
from workbench.wording import listed

from ..content import format_suffix
from ..files import is_packed, plain_name
from ..registry import formats
from ..source import TableSource

_OF_DOCUMENTS = {"[Content_Types].xml", "mimetype", "content.xml", "xl/workbook.xml", "xl/workbook.bin"}
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError, OSError)
_ENCRYPTED = 0x1


def is_plain_zip(source: TableSource) -> bool:
    """Workbooks are zip files too."""
    if not source.first_bytes.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return False
    try:
        with opened_zip(source) as archive:
            return _OF_DOCUMENTS.isdisjoint(archive.namelist())
    except FileError:
        return source.suffix == ".zip"


def opened_zip(source: TableSource) -> zipfile.ZipFile:
    path = source.path
    try:
        is_plain_file = path is not None and path.is_file() and not is_packed(path)
        return zipfile.ZipFile(path if path and is_plain_file else io.BytesIO(source.content()))
    except _DAMAGE as fault:
        raise _damaged() from fault


def tables_in(archive: zipfile.ZipFile) -> list[str]:
    """The likeliest first: the largest, with .txt files last, since those are mostly notes."""
    if len(archive.infolist()) > MAX_FILES:
        raise FileError(tr("It holds more than the limit of {limit:,} files.", limit=MAX_FILES))
    sizes = {
        each.filename: each.file_size
        for each in archive.infolist()
        if not re.search(r"(?:^|/)(?:\.[^./]|__MACOSX/)|/$|^$", each.filename)
    }
    endings = set(formats().open_suffixes()) - {".zip", ".names"}
    tables = [name for name in sizes if format_suffix(Path(name)) in endings]
    if not tables and len(sizes) == 1:
        tables = list(sizes)
    if not tables:
        advice = tr("If it is a folder of pictures or texts, unpack it and open the folder.")
        if not sizes:
            raise FileError(tr("It is empty."))
        raise FileError(tr("It holds no table, only {names}.", names=listed(list(sizes), 4)), advice)
    return sorted(tables, key=lambda name: (name.lower().endswith(".txt"), -sizes[name]))


def unpack(archive: zipfile.ZipFile, name: str, folder: Path) -> Path:
    """With the files that its format reads beside it. Nothing of a member's path but a plain name is used."""
    member = PurePosixPath(name)
    path = folder / plain_name(member.name)
    _copy(archive, name, path)

    if is_plain_zip(TableSource(path)):
        raise FileError(tr("It holds another zip file."), tr("Unpack it first."))
    inside = formats().companions_of(Path(member.name or path.name))
    for own, target in zip(inside, formats().companions_of(path), strict=False):
        if (beside := str(member.parent / own.name)) in archive.namelist() and target != path:
            _copy(archive, beside, target)
    return path


def _copy(archive: zipfile.ZipFile, name: str, target: Path) -> None:
    member = archive.getinfo(name)
    if member.flag_bits & _ENCRYPTED:
        raise FileError(tr("It is protected by a password."), tr("Unpack it first."))
    # zipfile gives no more than the size that is declared, but it holds all that a block of bzip2 or LZMA
    # unpacks to.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise FileError(tr("It is packed in a way that is not read."), tr("Unpack it first."))
    if member.file_size > MAX_FILE_BYTES:
        cause = tr("Unpacked, it is over the limit of {limit:g} GB.", limit=MAX_FILE_BYTES / 1024**3)
        raise FileError(cause, tr("Open a part of it."))
    with target.open("wb") as copy:
        try:
            with archive.open(member) as stream:
                shutil.copyfileobj(stream, copy)
        except _DAMAGE as fault:
            if isinstance(fault, OSError) and fault.errno == errno.ENOSPC:
                raise
            raise _damaged() from fault


def _damaged() -> FileError:
    return FileError(tr("It is damaged, or is not a zip file."), tr("Download or pack it again."))
