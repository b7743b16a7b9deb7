"""Bytes and text in and out of files, for every format."""

import errno
import gzip
import locale
import math
import os
import re
import secrets
import shutil
import stat
import time
import zlib
from collections.abc import Generator, Iterator
from contextlib import contextmanager, suppress
from io import BufferedIOBase
from pathlib import Path
from typing import BinaryIO

import charset_normalizer

from workbench.errors import FileError, fault_at
from workbench.language import tr
from workbench.limits import MAX_FILE_BYTES

from .sealing import refuse_if_sealed

PACKED_SUFFIX = ".gz"
_UNICODE = ("utf_8", "utf_16")
_LATIN = ("cp1252", "cp1250", "cp1254", "cp1257", "cp1258")
_OTHER_SCRIPTS = ("cp1251", "cp932", "cp949", "gb18030", "cp950")
_ONLY_IF_OWN = ("cp874", "cp1253", "cp1255", "cp1256")
# Accents stand among Latin letters, and seldom three in a row.
_FOREIGN_WORD = re.compile(r"(?<![A-Za-z])(?:[\u0400-\u04ff]{3,}+|[\u3040-\ud7a3]{2,}+)(?![a-z])")


def is_packed(path: Path) -> bool:
    return path.suffix.lower() == PACKED_SUFFIX


def plain_name(name: str) -> str:
    """A stranger's name for a file as one that any system takes, and that leads to no other folder."""
    plain = re.sub(r'[\\/:*?"<>|\0-\x1f]', "_", name)[-60:].strip(". ")
    # Windows takes these for devices, whatever their ending.
    return re.sub(r"(?i)^(?=(?:con|prn|aux|nul|com\d|lpt\d) *(?:\.|$)|$)", "_", plain)


def read_bytes(path: Path, first: int | None = None) -> bytes:
    """The file's content, or its `first` bytes, unpacked if its name ends in .gz."""
    with _reading(path) as stream:
        if first is not None:
            return stream.read(first)
        if path.stat().st_size > MAX_FILE_BYTES:
            raise too_large()
        if is_packed(path):
            # Measured before it is kept, so that a small file cannot fill the memory.
            if stream.seek(MAX_FILE_BYTES + 1) > MAX_FILE_BYTES:
                raise too_large()
            stream.seek(0)
        return stream.read()


def read_blocks(path: Path, length: int) -> Generator[bytes, None, None]:
    """As `read_bytes`, a block at a time."""
    with _reading(path) as stream:
        size = path.stat().st_size
        while block := stream.read(length):
            if max(size, stream.tell()) > MAX_FILE_BYTES:
                raise too_large()
            yield block


@contextmanager
def _reading(path: Path) -> Iterator[BufferedIOBase]:
    refuse_if_sealed()
    try:
        with gzip.open(path) if is_packed(path) else path.open("rb") as stream:
            yield stream
    except (gzip.BadGzipFile, EOFError, zlib.error) as fault:
        raise FileError(
            tr("It is damaged, or is not a gzip file."), tr("Download or pack it again.")
        ) from fault
    except FileNotFoundError as fault:
        raise FileError(tr("There is no such file."), tr("It may have been moved or renamed.")) from fault
    except OSError as fault:
        raise FileError(f"{fault.strerror}.") from fault


def decode(content: bytes) -> str:
    """Text in the encoding that fits, without its byte-order mark."""
    return decode_as(content, None)[0]


def decode_as(content: bytes, encoding: str | None) -> tuple[str, str]:
    """The text in the user's encoding, or else in the one that fits, and that encoding's name."""
    if encoding is not None:
        try:
            return content.decode(encoding).removeprefix("\ufeff"), encoding
        except UnicodeError as fault:
            line = content.count(b"\n", 0, getattr(fault, "start", 0)) + 1
            raise fault_at(
                line,
                tr("this is not text in {encoding}.", encoding=encoding),
                advice=tr("Choose another encoding."),
            ) from fault
    usual = _usual_code_pages()
    offered = [*dict.fromkeys([*_UNICODE, *usual, *_OTHER_SCRIPTS])]
    matches = charset_normalizer.from_bytes(
        content, cp_isolation=offered, threshold=math.inf, preemptive_behaviour=False
    )
    fitting = [(name, match) for match in matches for name in match.could_be_from_charset]
    # The library's score alone would take UTF-8 with a − for a code page, and £5 for Japanese.
    fitting.sort(
        key=lambda fit: (
            -1 if fit[0] in _UNICODE else fit[1].chaos / (2 if fit[0] in usual else 1),
            offered.index(fit[0]),
        )
    )
    for name, match in fitting:
        if name in (*_UNICODE, *usual) or _FOREIGN_WORD.search(str(match)):
            return str(match), name.replace("_", "-")
    advice = tr("Choose its encoding, or save it again as UTF-8.")
    raise FileError(tr("It is not text in any of the usual encodings."), advice)


def _usual_code_pages() -> list[str]:
    """This computer's own, and one for Latin letters, since the library cannot tell those apart."""
    own = locale.getencoding().lower().replace("cp936", "gb18030")
    if own in _LATIN:
        return [own]
    return [own, _LATIN[0]] if own in (*_OTHER_SCRIPTS, *_ONLY_IF_OWN) else [_LATIN[0]]


@contextmanager
def replacing_file(path: Path) -> Iterator[BinaryIO]:
    """Write beside `path` and rename at the end, so that a failed save leaves the old file whole."""
    path = _replaceable(path)
    temporary = temporary_beside(path)
    try:
        with temporary.open("wb") as stream:
            yield stream
            stream.flush()
            os.fsync(stream.fileno())
        with suppress(OSError):
            shutil.copymode(path, temporary)
        temporary.replace(path)
    except OSError as fault:
        raise _not_saved(path, fault) from fault
    finally:
        with suppress(OSError):
            temporary.unlink()


def check_writable(path: Path) -> None:
    """Raise now what `replacing_file` would raise later."""
    temporary = temporary_beside(_replaceable(path))
    try:
        # Only trying tells, since os.access knows nothing of a folder's rights on Windows.
        temporary.touch()
        temporary.unlink()
    except OSError as fault:
        raise _not_saved(path, fault) from fault


def _replaceable(path: Path) -> Path:
    """The file behind any links. A rename heeds only the folder's rights, so the file's are looked at here."""
    target, advice = path, tr("Choose another name.")
    try:
        target = Path(os.path.realpath(path))  # On Windows this can fail too.
        mode = target.stat().st_mode
    except (FileNotFoundError, NotADirectoryError):
        if target.parent.is_dir():
            return target
        cause = tr(
            "{name} could not be saved: there is no folder {folder}.", name=path.name, folder=target.parent
        )
        raise FileError(cause, tr("Choose another folder.")) from None
    except OSError as fault:
        raise _not_saved(path, fault) from fault
    if not stat.S_ISREG(mode):
        raise FileError(
            tr("{name} is a folder or a device, and not a file.", name=target.name or target), advice
        )
    # The mode counts for root too, and holds the read-only mark of Windows.
    if not (mode & stat.S_IWUSR and os.access(target, os.W_OK)):
        raise FileError(tr("{name} is not replaced, because it is read-only.", name=path.name), advice)
    return target


def temporary_beside(path: Path) -> Path:
    return path.with_name(f".{secrets.token_hex(6)}.saving")


def _not_saved(path: Path, fault: OSError) -> FileError:
    advice = tr("Choose another folder, or close the file in other programs.")
    if fault.errno in (errno.ENOSPC, errno.EFBIG):
        advice = tr("Make room on the disk, or choose another. Any earlier file of this name is unchanged.")
    return FileError(
        tr("{name} could not be saved: {reason}.", name=path.name, reason=fault.strerror), advice
    )


def remove_leftovers(folder: Path) -> None:
    """Of saves that were killed. They are hidden and may be large, and one that is a day old is not under way."""
    for file in folder.glob(f".{'[0-9a-f]' * 12}.saving"):
        with suppress(OSError):
            if time.time() - file.stat().st_mtime > 24 * 3600:
                file.unlink()


def too_large() -> FileError:
    return FileError(
        tr("It is over the limit of {limit:g} GB.", limit=MAX_FILE_BYTES / 1024**3), tr("Open a part of it.")
    )
