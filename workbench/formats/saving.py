"""Save a table in whichever format the file's name asks for."""

import gzip
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import Any, BinaryIO, cast

from workbench.data import Dataset, Kind, Note
from workbench.data.arrays import exceeds_cells
from workbench.errors import FileError
from workbench.language import grouped, tr
from workbench.limits import MAX_CELLS
from workbench.wording import listed, quoted

from .content import format_suffix
from .files import is_packed, replacing_file
from .registry import formats


def save_table(data: Dataset, path: str | PathLike[str]) -> tuple[Note, ...]:
    """Write `data` to `path`, whole or not at all. The notes say what the ending's format could not hold.

    >>> save_table(wb.open_sample("iris"), "iris.arff")
    ()
    """
    path = Path(path)
    suffix = _checked_suffix(path, formats().save_suffixes())
    writer = formats().writer_of(suffix)
    if not len(data.schema):
        raise FileError(tr("There are no attributes to save."))
    if not writer.holds_relational:
        _refuse_relational(data, suffix)
    if not writer.holds_sparse:
        _refuse_too_many_values(data, suffix)
    with _writing(path) as stream:
        writer.write(data, stream, suffix)
    lost = () if writer.holds_weights else _lost_weights(data, suffix)
    return lost if writer.holds_units else (*lost, *_lost_units(data, suffix))


def save_rows(headers: Sequence[str], rows: Iterable[Sequence[Any]], path: str | PathLike[str]) -> None:
    """Export a table as it is shown. Cells are numbers, text, or None for an empty one."""
    path = Path(path)
    suffix = _checked_suffix(path, formats().row_suffixes())
    with _writing(path) as stream:
        formats().writer_of(suffix).write_rows(headers, rows, stream, suffix)


def _checked_suffix(path: Path, known: Sequence[str]) -> str:
    if not path.name.lower().endswith(tuple(known)) or not format_suffix(path):
        advice = tr("The endings that can be saved are {endings}.", endings=listed(known, len(known)))
        raise FileError(tr("The name {name} does not end in a known format.", name=quoted(path.name)), advice)
    return format_suffix(path)


def _refuse_relational(data: Dataset, suffix: str) -> None:
    if names := [attribute.name for attribute in data.schema if attribute.kind is Kind.RELATIONAL]:
        cause = tr(
            "A {ending} file cannot hold relational attributes, and the data has {names}.",
            ending=suffix,
            names=listed(names),
        )
        other = formats().first_title(lambda each: each.holds_relational)
        raise FileError(cause, tr("Save it as {format}, or remove them first.", format=other))


def _refuse_too_many_values(data: Dataset, suffix: str) -> None:
    if exceeds_cells(len(data), len(data.schema)):
        cause = tr(
            "A {ending} file spells out every zero, which is more than the limit of {limit} values.",
            ending=suffix,
            limit=grouped(MAX_CELLS),
        )
        other = formats().first_title(lambda each: each.holds_sparse)
        raise FileError(cause, tr("Save it as {format}, which keeps it sparse.", format=other))


def _lost_weights(data: Dataset, suffix: str) -> tuple[Note, ...]:
    other, lost = formats().first_title(lambda each: each.holds_weights), []
    if data.is_weighted:
        lost.append(
            tr(
                "The weights of the instances are not saved in a {ending} file. {format} keeps them.",
                ending=suffix,
                format=other,
            )
        )
    if any(attribute.weight != 1 for attribute in data.schema):
        lost.append(
            tr(
                "The weights of the attributes are not saved in a {ending} file. {format} keeps them.",
                ending=suffix,
                format=other,
            )
        )
    return tuple(Note(text, warning=True) for text in lost)


def _lost_units(data: Dataset, suffix: str) -> tuple[Note, ...]:
    if not (names := [attribute.name for attribute in data.schema if attribute.unit]):
        return ()
    text = tr(
        "The numbers of {names} are saved without their units in a {ending} file. {format} keeps them.",
        names=listed(names),
        ending=suffix,
        format=formats().first_title(lambda each: each.holds_units),
    )
    return (Note(text),)


@contextmanager
def _writing(path: Path) -> Iterator[BinaryIO]:
    with replacing_file(path) as stream:
        if is_packed(path):
            with gzip.GzipFile("", "wb", fileobj=stream, mtime=0) as packed:
                yield cast(BinaryIO, packed)
        else:
            yield stream
