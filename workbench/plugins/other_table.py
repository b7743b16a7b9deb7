"""An option that names a second table. Once the step is added, the table's rows are part of it."""

from __future__ import annotations

import hashlib
from dataclasses import field
from os import PathLike, fspath
from pathlib import Path, PureWindowsPath
from typing import Any

from workbench.data import Dataset, Note, Schema
from workbench.data.cells import plain_values
from workbench.errors import WorkbenchError
from workbench.formats import open_table
from workbench.language import tr
from workbench.storage.stored import Stored

from .options import Option, Text
from .scheme import Scheme


class OtherTable(Stored, stored_as="OtherTable", eq=True, typed=True):
    """`path` is all that a scheme's text holds. `data` is what was read there, and `digest` stands for it."""

    path: str = ""
    digest: str = ""
    data: Dataset | None = field(default=None, compare=False, repr=False)
    warnings: tuple[Note, ...] = field(default=(), compare=False, repr=False)

    @property
    def title(self) -> str:
        # A project's path may be of another system.
        return PureWindowsPath(self.path).name

    def read(self) -> OtherTable:
        """With its rows. The file is read only the first time."""
        if self.data is not None:
            return self
        if not self.path:
            raise WorkbenchError(tr("No other table is chosen yet."), tr("Choose its file (-T)."))
        path = Path(self.path).absolute()
        opened = open_table(path)
        notes = tuple(Note(f"{path.name}: {note.text}", True) for note in opened.notes if note.warning)
        return OtherTable(str(path), _digest(opened.data), opened.data.with_class(None), notes)

    @property
    def rows(self) -> Dataset:
        data = self.read().data
        assert data is not None
        return data


class TableOption(Option[OtherTable]):
    def __init__(self, flag: str, label: str, help: str) -> None:
        super().__init__(flag, OtherTable(), label, help)

    def parse(self, text: str) -> OtherTable:
        return OtherTable(text)

    def checked(self, value: Any) -> OtherTable:
        if isinstance(value, str | PathLike):
            return OtherTable(fspath(value))
        if not isinstance(value, OtherTable):
            raise self.refusal(value, tr("the name of a file"))
        return value

    def text(self, value: OtherTable) -> str:
        return value.path

    def bound(self, value: OtherTable, schema: Schema) -> OtherTable:
        return value.read()


class OtherAttributes(Text):
    """Picks attributes as `Attributes` does, but of the option `table`. `blank` says what none means."""

    def __init__(self, flag: str, label: str, help: str, blank: str) -> None:
        super().__init__(flag, "", label, help)
        self.blank = blank


class SchemeWithTables(Stored, stored_as="SchemeWithTables", typed=True):
    """How a scheme is saved whose text does not hold all of it."""

    scheme: Scheme
    tables: dict[str, OtherTable]

    @classmethod
    def of(cls, scheme: Scheme) -> SchemeWithTables:
        tables = tables_in(scheme)
        return cls(scheme.with_options(**{name: table.path for name, table in tables.items()}), tables)

    def whole(self) -> Scheme:
        return self.scheme.with_options(**self.tables)


def tables_in(scheme: Scheme) -> dict[str, OtherTable]:
    """By option, those whose rows it holds."""
    return {name: v for name, v in scheme.changed if isinstance(v, OtherTable) and v.data is not None}


def _digest(data: Dataset) -> str:
    digest = hashlib.sha256(repr(data.schema.attributes).encode() + data.weights.tobytes())
    for index, attribute in enumerate(data.schema):
        values = data.column(index)
        is_plain = values.dtype != object
        digest.update(values.tobytes() if is_plain else repr(plain_values(attribute, values)).encode())
    return digest.hexdigest()[:32]
