"""The calls to pyreadstat."""

import io
import warnings
from pathlib import Path
from typing import Any, NamedTuple

from workbench.errors import FileError
from workbench.language import tr
from workbench.limits import MAX_STATISTICS_CELLS

from ..files import read_bytes
from ..records import check_size
from ..source import TableSource

_FAULTS_OF_VALUES = (ValueError, OverflowError, LookupError, TypeError)


class Loaded(NamedTuple):
    """`frame` has NaN for each declared missing code. `about` is pyreadstat's metadata."""

    frame: Any
    about: Any
    missing_ranges: dict[str, list[dict[str, Any]]]


def load(source: TableSource, kind: str | None, title: str, encoding: str | None, rows: int = 0) -> Loaded:
    """The first `rows`, or all. Files go in as bytes, since the library cannot open every name on Windows."""
    import pyreadstat

    damaged = FileError(
        tr("It is damaged, or is not a file of {program}.", program=title),
        tr("Save it again, or export it as CSV. If its letters are the trouble, choose their encoding."),
    )
    if kind is None:
        raise damaged
    content, read = source.content(), getattr(pyreadstat, f"read_{kind}")
    given = {"encoding": encoding} if encoding and kind != "por" else {}
    try:
        with warnings.catch_warnings(action="ignore"):
            codes = {"user_missing": True} if kind == "sav" else {}
            head = read(io.BytesIO(content), metadataonly=True, **given, **codes)[1]
            width = head.number_columns
            check_size(head.number_rows or 0, width, MAX_STATISTICS_CELLS)
            # Some files do not say how many rows they have.
            most = 0 if head.number_rows else MAX_STATISTICS_CELLS // max(width, 1) + 1
            frame, about = read(io.BytesIO(content), row_limit=rows or most, **given)
            if kind in ("sas7bdat", "xport"):
                about.variable_value_labels = _catalogue_labels(source, about, given)
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError, *_FAULTS_OF_VALUES) as fault:
        raise damaged from fault
    check_size(len(frame), width, MAX_STATISTICS_CELLS)
    if not len(frame.columns) or (not rows and len(frame) < (head.number_rows or 0)):
        raise damaged
    return Loaded(frame, about, head.missing_ranges)


def _catalogue_labels(source: TableSource, about: Any, given: dict[str, str]) -> dict[str, Any]:
    """SAS keeps its value labels in a file of their own."""
    import pyreadstat

    if (path := next(filter(Path.is_file, catalogues_of(source.path) if source.path else ()), None)) is None:
        return {}
    try:
        sets = pyreadstat.read_sas7bcat(io.BytesIO(read_bytes(path)), **given)[1].value_labels
    except (pyreadstat.ReadstatError, pyreadstat.PyreadstatError) as fault:
        cause = tr("{name}, which holds its labels, is damaged.", name=path.name)
        raise FileError(cause, tr("Move that file away to read the codes alone.")) from fault
    return {name: sets[own] for name, own in about.variable_to_label.items() if own in sets}


def catalogues_of(path: Path) -> list[Path]:
    return [path.with_suffix(".sas7bcat"), path.with_name("formats.sas7bcat")]
