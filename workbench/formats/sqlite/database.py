"""A connection that can only read one file, and only for so long."""

import time
from itertools import islice
from pathlib import Path
from typing import Any, Self

from workbench.errors import FileError
from workbench.language import tr
from workbench.limits import MAX_FILE_BYTES, MAX_LINE_LENGTH, MAX_QUERY_SECONDS

from ..files import is_packed
from ..records import check_size
from ..source import TableSource

_TABLES = (
    r"SELECT name FROM sqlite_master WHERE type IN ('table', 'view') AND name NOT LIKE 'sqlite\_%' ESCAPE '\' "
    "ORDER BY type, rowid"
)
_STEPS_BETWEEN_CHECKS = 1_000


def journals_of(path: Path) -> list[Path]:
    return [path.with_name(path.name + ending) for ending in ("-wal", "-shm", "-journal")]


class Database:
    """`tables` names the tables and then the views."""

    def __init__(self, source: TableSource) -> None:
        import sqlite3

        if source.path is None or is_packed(source.path):
            raise FileError(tr("A database cannot be read while it is packed."), tr("Unpack it first."))
        path = source.path.resolve()
        # Even reading leaves a log beside a database that keeps one. With none there, nobody has it open.
        is_at_rest = source.first_bytes[18:19] == b"\2" and not journals_of(path)[0].exists()
        # SQLite takes a server's name only as a part of the path.
        address = (
            "file://"
            + ("//" if path.drive.startswith("\\\\") else "")
            + path.as_uri().removeprefix("file://")
        )
        try:
            self._connection = sqlite3.connect(f"{address}?mode=ro&immutable={int(is_at_rest)}", uri=True)
        except sqlite3.Error as fault:
            raise _refusal(fault) from fault
        reading = (
            sqlite3.SQLITE_SELECT,
            sqlite3.SQLITE_READ,
            sqlite3.SQLITE_FUNCTION,
            sqlite3.SQLITE_RECURSIVE,
        )
        self._connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, MAX_LINE_LENGTH)
        self._connection.setlimit(sqlite3.SQLITE_LIMIT_ATTACHED, 0)
        self._connection.set_authorizer(
            lambda action, *_: sqlite3.SQLITE_OK if action in reading else sqlite3.SQLITE_DENY
        )
        self.tables: tuple[str, ...] = ()

    def __enter__(self) -> Self:
        try:
            self.tables = tuple(str(name) for (name,) in self.ask(_TABLES)[1])
        except FileError:
            self._connection.close()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._connection.close()

    def ask(self, query: str, most_rows: int | None = None) -> tuple[list[str], list[tuple[Any, ...]]]:
        """The names of the columns, and the rows."""
        import sqlite3

        deadline, rows, size = time.monotonic() + MAX_QUERY_SECONDS, [], 0
        self._connection.set_progress_handler(lambda: time.monotonic() > deadline, _STEPS_BETWEEN_CHECKS)
        try:
            cursor = self._connection.execute(query)
            if cursor.description is None:
                raise _only_reading()
            for row in islice(cursor, most_rows):
                rows.append(row)
                check_size(len(rows), len(row))
                if (
                    size := size + sum(len(cell) for cell in row if type(cell) in (str, bytes))
                ) > MAX_FILE_BYTES:
                    cause = tr("It is over the limit of {limit:g} GB.", limit=MAX_FILE_BYTES / 1024**3)
                    raise FileError(cause, tr("Open a part of it."))
        except (sqlite3.Error, ValueError) as fault:
            raise _refusal(fault) from fault
        return [column[0] for column in cursor.description], rows


def _refusal(fault: Exception) -> FileError:
    code = getattr(fault, "sqlite_errorname", "")
    if code == "SQLITE_INTERRUPT":
        cause = tr("Reading it took longer than the limit of {limit:g} seconds.", limit=MAX_QUERY_SECONDS)
        return FileError(cause, tr("Ask for fewer rows with a query."))
    if code == "SQLITE_AUTH" or "not authorized" in str(fault):
        return _only_reading()
    if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
        return FileError(tr("The database is damaged."), tr("Copy or export it again."))
    if code.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return FileError(tr("Another program is writing to it."), tr("Try again when that is done."))
    return FileError(tr("The database answers: {reason}.", reason=str(fault)[:300].rstrip(".")))


def _only_reading() -> FileError:
    return FileError(tr("A query may only read."), tr("Begin it with SELECT or WITH."))
