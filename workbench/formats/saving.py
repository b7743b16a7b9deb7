"""Save a table in whichever format the file's name asks for."""

import gzip
from collections.abc import Iterable, Sequence
from os import PathLike
from pathlib import Path
from typing import Any

from workbench.data import Dataset, Kind, Note
from workbench.errors import FileError
from workbench.wording import listed, quoted

from .arff import write_arff
from .content import format_suffix
from .delimited.writer import rows_as_text, write_delimited
from .files import replacing_file
from .spreadsheets.writer import write_sheet, write_xlsx

SAVE_SUFFIXES = (".arff", ".csv", ".tsv", ".xlsx", ".arff.gz", ".csv.gz", ".tsv.gz")
ROW_SUFFIXES = (".csv", ".tsv", ".xlsx")
_SEPARATORS = {".csv": ",", ".tsv": "\t"}


def save_table(data: Dataset, path: str | PathLike[str]) -> tuple[Note, ...]:
    """Write the file whole or not at all. The notes say what its format could not hold."""
    path = Path(path)
    suffix = _checked_suffix(path, SAVE_SUFFIXES)
    if not len(data.schema):
        raise FileError("There are no attributes to save.")
    if suffix == ".arff":
        _save_text(write_arff(data), path)
        return ()
    if relational := [attribute.name for attribute in data.schema if attribute.kind is Kind.RELATIONAL]:
        cause = f"A {suffix} file cannot hold relational attributes, and the data has {listed(relational)}."
        raise FileError(cause, "Save it as ARFF, or remove them first.")
    if suffix == ".xlsx":
        with replacing_file(path) as stream:
            write_xlsx(data, stream)
    else:
        _save_text(write_delimited(data, _SEPARATORS[suffix]), path)
    weighted = {"instances": data.is_weighted, "attributes": any(a.weight != 1 for a in data.schema)}
    return tuple(
        Note(f"The weights of the {what} are not saved in a {suffix} file. ARFF keeps them.", warning=True)
        for what, lost in weighted.items()
        if lost
    )


def save_rows(headers: Sequence[str], rows: Iterable[Sequence[Any]], path: str | PathLike[str]) -> None:
    """Export a table as it is shown. Cells are numbers, text, or None for an empty one."""
    path = Path(path)
    suffix = _checked_suffix(path, ROW_SUFFIXES)
    if suffix == ".xlsx":
        with replacing_file(path) as stream:
            write_sheet(headers, rows, stream)
    else:
        text = rows_as_text([headers], _SEPARATORS[suffix]) + rows_as_text(rows, _SEPARATORS[suffix])
        _save_text(["" if text.isascii() else "\ufeff", text], path)


def _checked_suffix(path: Path, known: Sequence[str]) -> str:
    if not path.name.lower().endswith(tuple(known)) or not format_suffix(path):
        advice = f"The endings that can be saved are {listed(known, len(known))}."
        raise FileError(f"The name {quoted(path.name)} does not end in a known format.", advice)
    return format_suffix(path)


def _save_text(pieces: Iterable[str], path: Path) -> None:
    with replacing_file(path) as stream:
        if path.suffix.lower() == ".gz":
            with gzip.GzipFile("", "wb", fileobj=stream, mtime=0) as packed:
                packed.writelines(text.encode() for text in pieces)
        else:
            stream.writelines(text.encode() for text in pieces)
