"""Open a table in whichever format it has."""

from dataclasses import replace
from os import PathLike
from pathlib import Path

from workbench.data import Note
from workbench.errors import FileError, WorkbenchError

from .arff import read_arff
from .content import (
    format_suffix,
    is_arff,
    is_spreadsheet,
    refuse_endless_line,
    refuse_markup,
    text_of,
    usual_separator,
)
from .delimited.reader import read_delimited
from .fasta import is_fasta, read_fasta
from .files import read_bytes
from .folders import read_folder
from .opened import Opened
from .retyping import with_chosen_types
from .settings import GUESS_ALL, ImportSettings, UnknownColumnError
from .spreadsheets.reader import read_spreadsheet

_ENCODING_NAMES = {"utf-16": "UTF-16", "cp1252": "Windows-1252 (Western European)"}


def open_table(path: str | PathLike[str], settings: ImportSettings = GUESS_ALL) -> Opened:
    """Read a file, or a folder of text files with a sub-folder per class. The last attribute is the class."""
    path = Path(path)
    try:
        if path.is_dir():
            return _with_class(with_chosen_types(read_folder(path, settings), settings))
        return _with_class(_read_file(path, settings))
    except WorkbenchError as fault:
        raise _fault_in(path.name, fault) from fault
    except OSError as fault:
        raise FileError(f"{path.name}: {fault.strerror}.") from fault


def open_pasted(text: str, settings: ImportSettings = GUESS_ALL) -> Opened:
    """Read a table copied from a spreadsheet, or any text that a file could hold."""
    try:
        return _with_class(_read_text(pasted_text(text), "pasted", ".tsv", settings))
    except WorkbenchError as fault:
        raise _fault_in("The pasted text", fault) from fault


def pasted_text(text: str) -> str:
    """As if it came from a file: a clipboard may hold half a character."""
    return text.encode(errors="replace").decode().removeprefix("\ufeff")


def _fault_in(source: str, fault: WorkbenchError) -> FileError:
    kind = UnknownColumnError if isinstance(fault, UnknownColumnError) else FileError
    return kind(f"{source}: {fault.message}", fault.advice)


def _read_file(path: Path, settings: ImportSettings) -> Opened:
    name = Path(path.name.removesuffix(".gz")).stem
    content = read_bytes(path)
    if is_spreadsheet(content):
        return _named(read_spreadsheet(content, settings), name)
    text, encoding = text_of(content, settings.encoding)
    del content
    opened = _read_text(text, name, format_suffix(path), replace(settings, encoding=encoding))
    if settings.encoding is None and encoding in _ENCODING_NAMES and not text.isascii():
        note = Note(
            f"The text is read as {_ENCODING_NAMES[encoding]}. If letters look wrong, choose its encoding."
        )
        return replace(opened, notes=(note, *opened.notes))
    return opened


def _read_text(text: str, name: str, suffix: str, settings: ImportSettings) -> Opened:
    if is_arff(text, suffix):
        refuse_endless_line(text)
        return with_chosen_types(read_arff(text), settings)
    if is_fasta(text, suffix):
        return _named(with_chosen_types(read_fasta(text), settings), name)
    refuse_markup(text)
    refuse_endless_line(text)
    return _named(read_delimited(text, settings, usual_separator(suffix)), name)


def _named(opened: Opened, name: str) -> Opened:
    return replace(opened, data=replace(opened.data, name=name))


def _with_class(opened: Opened) -> Opened:
    return replace(opened, data=opened.data.with_class(-1))
