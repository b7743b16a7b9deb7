"""What a user can say about a file in place of our guesses."""

import codecs
from collections.abc import Mapping
from dataclasses import dataclass

from workbench.errors import FileError, WorkbenchError
from workbench.language import tr, translatable
from workbench.limits import MAX_PICTURE_SIZE
from workbench.wording import listed, quoted

LEAVE_OUT = "skip"
MAX_HEADER_ROWS = 6
COLUMN_TYPES = ("numeric", "nominal", "string", "date", LEAVE_OUT)
SEPARATORS = {
    ",": translatable("comma"),
    ";": translatable("semicolon"),
    "\t": translatable("tab"),
    "|": translatable("bar"),
    " ": translatable("space"),
}
"""The separators that are guessed, and their names. A space stands for any run of blanks."""


class UnknownColumnError(FileError):
    """A setting names a column that the file does not have."""


@dataclass(frozen=True)
class ImportSettings:
    """None asks for a guess. Lists and dictionaries, as JSON gives them, become tuples.

    `separator` is one character or a name in `SEPARATORS`, and `decimal` is "." or ",".
    `skip_rows` counts the lines above the table, empty ones too. `units_row` says that a row of
    units follows the header, and `totals_row` that the last row sums up the others.
    `missing` replaces the usual spellings of a missing value, and `column_missing` does so for
    the columns that it names; an empty cell is always missing. `types` pairs a column's name
    with one of `COLUMN_TYPES`.
    `encoding` is a codec's name and `sheet` a worksheet's. `header` says that a row names the columns, and
    `day_first` that 1/2/2024 is in February. `lists` says that each line of a text file is a list of items.
    `sheet` also names a table of a database or a file in a zip, and `query` is SQL in place of a table.
    A folder's pictures become `picture_size` pixels wide and high, and are grey unless `colour` is True.
    `header_rows` counts the rows that name and describe the
    columns, without that of units. `row_names` says that the header has no cell for the first column, and
    `single_quotes` that apostrophes enclose values.

    >>> _ = Path("towns.csv").write_text("zip;size\\n10115;3\\n20095;2\\n")
    >>> wb.open_table("towns.csv", ImportSettings(types={"zip": "nominal"})).data.schema["zip"].labels
    ('10115', '20095')
    """

    encoding: str | None = None
    separator: str | None = None
    decimal: str | None = None
    header: bool | None = None
    skip_rows: int | None = None
    sheet: str | None = None
    missing: tuple[str, ...] | None = None
    column_missing: tuple[tuple[str, tuple[str, ...]], ...] | None = None
    day_first: bool | None = None
    types: tuple[tuple[str, str], ...] | None = None
    units_row: bool | None = None
    totals_row: bool | None = None
    lists: bool | None = None
    query: str | None = None
    picture_size: int | None = None
    colour: bool | None = None
    header_rows: int | None = None
    row_names: bool | None = None
    single_quotes: bool | None = None

    def __post_init__(self) -> None:
        by_name = {name: mark for mark, name in SEPARATORS.items()} | {"\\t": "\t"}
        object.__setattr__(self, "separator", by_name.get(self.separator or "", self.separator))
        if self.missing is not None:
            object.__setattr__(self, "missing", tuple(self.missing))
        if self.column_missing is not None:
            pairs = tuple((name, tuple(words)) for name, words in dict(self.column_missing).items())
            object.__setattr__(self, "column_missing", pairs)
        if self.types is not None:
            object.__setattr__(self, "types", tuple(dict(self.types).items()))
        self._check()

    def check_names(self, columns: Mapping[str, object]) -> None:
        """Refuse a setting for a column that the file does not have."""
        for name, _ in (*(self.types or ()), *(self.column_missing or ())):
            if name not in columns:
                advice = tr("It has {columns}.", columns=listed(list(columns), 12))
                raise UnknownColumnError(tr("There is no column called {name}.", name=quoted(name)), advice)

    def _check(self) -> None:
        if self.separator is not None and (len(self.separator) != 1 or self.separator in '"\r\n\0'):
            advice = tr("Give one character, or one of {values}.", values=listed(list(SEPARATORS.values())))
            raise WorkbenchError(
                tr("{separator} cannot separate values.", separator=quoted(self.separator)), advice
            )
        if self.decimal not in (None, ".", ","):
            raise WorkbenchError(
                tr("{decimal} is not a decimal mark.", decimal=quoted(str(self.decimal))),
                tr("Choose '.' or ','."),
            )
        if self.skip_rows is not None and self.skip_rows < 0:
            raise WorkbenchError(tr("The number of rows to skip cannot be negative."))
        if self.picture_size is not None and not 2 <= self.picture_size <= MAX_PICTURE_SIZE:
            raise WorkbenchError(tr("A picture's size is from 2 to {most} pixels.", most=MAX_PICTURE_SIZE))
        if self.header_rows is not None and not 1 <= self.header_rows <= MAX_HEADER_ROWS:
            raise WorkbenchError(tr("A header has from 1 to {limit} rows.", limit=MAX_HEADER_ROWS))
        for _, kind in self.types or ():
            if kind not in COLUMN_TYPES:
                advice = tr("The types are {column_types}.", column_types=listed(COLUMN_TYPES))
                raise WorkbenchError(tr("{kind} is not a type of column.", kind=quoted(kind)), advice)
        if self.encoding is not None:
            try:
                codecs.lookup(self.encoding)
                "a".encode(self.encoding)
            except (LookupError, ValueError) as fault:
                advice = tr("Common ones are utf-8, utf-16, cp1250, cp1251, cp1252, shift_jis and gb18030.")
                raise WorkbenchError(
                    tr("{encoding} is not an encoding.", encoding=quoted(self.encoding)), advice
                ) from fault


GUESS_ALL = ImportSettings()
