"""The user's choice of types for a file that declares its own, as ARFF does."""

from dataclasses import replace

from workbench.data import Column, Dataset, Kind
from workbench.data.cells import plain_values
from workbench.errors import FileError, LineError
from workbench.language import tr
from workbench.wording import exact, quoted

from .inference.columns import type_columns
from .inference.conventions import Conventions
from .inference.findings import Findings
from .inference.grid import Texts
from .inference.raw_columns import RawColumn
from .inference.spelling import VERBATIM
from .opened import Opened
from .settings import LEAVE_OUT, ImportSettings


def with_chosen_types(opened: Opened, settings: ImportSettings) -> Opened:
    data, types = opened.data, dict(settings.types or ())
    settings.check_names(data.schema.positions)
    kinds = tuple(
        (attribute.name, types.get(attribute.name, str(attribute.kind))) for attribute in data.schema
    )
    if all(kind == LEAVE_OUT for _, kind in kinds):
        raise FileError(tr("Every column is left out."), tr("Keep at least one."))
    findings = Findings()
    changes = {
        data.schema.index(name): [] if kind == LEAVE_OUT else [_converted(data, name, settings, findings)]
        for name, kind in types.items()
        if kind != data.schema[name].kind
    }
    data = data.replacing(changes) if changes else data
    return replace(opened, data=data, notes=opened.notes + findings.notes, settings=settings, columns=kinds)


def _converted(data: Dataset, name: str, settings: ImportSettings, findings: Findings) -> Column:
    if data.schema[name].kind is Kind.RELATIONAL:
        raise FileError(tr("{name} is relational, and cannot have another type.", name=quoted(name)))
    values = plain_values(data.schema[name], data.column(name))
    cells = ["" if v is None else VERBATIM + (v if isinstance(v, str) else exact(v)) for v in values]
    raw = RawColumn(name, Texts.of(cells), Conventions(settings), findings, lambda row: row + 1)
    try:
        return type_columns([raw], settings.day_first)[0][0]
    except LineError as fault:
        raise fault_in_instance(fault) from fault


def fault_in_instance(fault: LineError) -> FileError:
    """The same fault, where its number counts instances and not lines."""
    place = {"number": fault.line, "column": fault.column, "cause": fault.cause}
    return FileError(tr("instance {number}, column {column}: {cause}", **place), fault.advice)
