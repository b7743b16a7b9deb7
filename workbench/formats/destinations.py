"""The one rule for where an output may go, for every command and every Save dialog.

An output replaces an input only as a new version of it: of the same kind, and where the file
holds no more than was read. It never replaces a read-only file, or another output.
"""

import os
from collections.abc import Callable, Iterable
from contextlib import closing
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path

from workbench.errors import FileError, WorkbenchError
from workbench.language import tr

from .content import format_suffix
from .files import check_writable
from .folders.reader import list_documents
from .opened import Opened
from .pictures.reader import loose_pictures
from .registry import formats
from .source import TableSource


class Holds(Enum):
    """`DATA` is the data that is worked on. Test sets, predictions, tables and reports are `OTHER`."""

    DATA = auto()
    MODEL = auto()
    PROJECT = auto()
    OTHER = auto()


@dataclass(frozen=True)
class Input:
    """A file or folder that is read. `read` gives what was read of `DATA`, and is seldom called."""

    path: Path
    holds: Holds = Holds.OTHER
    read: Callable[[], Opened] | None = None


def check_destination(
    path: Path, holds: Holds, inputs: Iterable[Input], other_outputs: Iterable[Path] = ()
) -> None:
    """Raises a `FileError` unless the file can be saved, and nothing is lost by it. Call it before the work."""
    check_writable(path)
    advice = tr("Choose another name.")
    if any(_is_same_file(path, other) or _is_same_name(path, other) for other in other_outputs):
        raise FileError(tr("{name} is named for two outputs.", name=path.name), advice)
    for source in inputs:
        if _is_document_in(source.path, path):
            cause = tr("{name} is not replaced, because it is in a folder that is read.", name=path.name)
            raise FileError(cause, advice)
        if any(_is_same_file(path, other) for other in formats().companions_of(source.path)):
            raise FileError(tr("{name} is not replaced, because it is an input.", name=path.name), advice)
        if not _is_same_file(path, source.path):
            continue
        if holds is Holds.OTHER or holds is not source.holds:
            raise FileError(tr("{name} is not replaced, because it is an input.", name=path.name), advice)
        if holds is Holds.DATA and not _was_read_whole(source, path):
            cause = tr(
                "{name} is not replaced, because it holds more than was read from it, "
                "such as other sheets, formulas, titles, units or rows that were left out.",
                name=path.name,
            )
            raise FileError(cause, advice)


def _was_read_whole(source: Input, path: Path) -> bool:
    # A link may have the ending of a format that holds less.
    if source.read is None or format_suffix(path) != format_suffix(source.path):
        return False
    opened = source.read()
    try:
        with closing(TableSource(source.path, opened.settings.encoding)) as file:
            return formats().reader_of(file).holds_only(file, opened)
    except WorkbenchError:
        return False


def _is_same_file(path: Path, other: Path) -> bool:
    try:
        # As a save does, this follows `missing/../name` too.
        return Path(os.path.realpath(path)).samefile(other)
    except OSError:
        return False


def _is_same_name(path: Path, other: Path) -> bool:
    """For files that are not there yet. Windows and macOS ignore case."""
    return os.path.realpath(path).casefold() == os.path.realpath(other).casefold()


def _is_document_in(folder: Path, path: Path) -> bool:
    # Path.is_dir raises for a text that is too long to be a name, as a generator's scheme may be.
    if not (os.path.isdir(folder) and (target := path.resolve()).exists()):  # noqa: PTH112
        return False
    return any(map(target.samefile, [*list_documents(folder), *loose_pictures(folder)]))
