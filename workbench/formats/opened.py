"""What a reader returns."""

from dataclasses import dataclass

from workbench.data import Dataset, Note


@dataclass(frozen=True)
class Opened:
    """A file's data, and a note for each guess that reading it took."""

    data: Dataset
    notes: tuple[Note, ...] = ()
