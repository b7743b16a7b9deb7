"""What a reader returns."""

from dataclasses import dataclass, replace

from workbench.data import Dataset, Note

from .settings import GUESS_ALL, ImportSettings


@dataclass(frozen=True)
class Opened:
    """A file's data, and a note for each guess that reading it took.

    `settings` holds what was given and what was guessed for the whole file; opening with them
    gives the same data. `columns` pairs every column's name with the type it got, also where it
    was left out. `doubts` names the settings whose guess could as well have gone the other way.
    """

    data: Dataset
    notes: tuple[Note, ...] = ()
    settings: ImportSettings = GUESS_ALL
    sheets: tuple[str, ...] = ()
    columns: tuple[tuple[str, str], ...] = ()
    doubts: tuple[str, ...] = ()

    @property
    def is_ambiguous(self) -> bool:
        """Whether the import preview is worth showing unasked."""
        return bool(self.doubts)

    def named(self, name: str) -> "Opened":
        return replace(self, data=replace(self.data, name=name))


@dataclass(frozen=True)
class Preview:
    """The start of a file as it stands, titles and empty rows included.

    `rows[i]` starts on line `line_numbers[i]`. Only text has `lines`. `settings` holds the
    encoding, separator and sheet that were used, and `fault` says why there is nothing to show.
    `coded` names the columns whose numbers have labels, and `choices` are the format's `import_choices`.
    """

    lines: tuple[str, ...] = ()
    rows: tuple[tuple[str, ...], ...] = ()
    line_numbers: tuple[int, ...] = ()
    settings: ImportSettings = GUESS_ALL
    sheets: tuple[str, ...] = ()
    fault: str = ""
    coded: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()
