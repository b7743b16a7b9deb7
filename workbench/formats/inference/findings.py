"""The notes of one import, with the columns that share a guess named in one note."""

from workbench.data import Note
from workbench.language.retelling import replaced, retellable
from workbench.wording import listed

COLUMNS = "\udffe"
"""Stands in a note for the names of all the columns that share it. No decoded file holds this character."""
_MOST_ALIKE = 5


class Findings:
    def __init__(self) -> None:
        self._columns: dict[tuple[str, bool], list[str]] = {}
        self._topics: dict[str, int] = {}
        self.doubts: dict[str, None] = {}

    def add(self, text: str, warning: bool = False, doubt: str = "") -> None:
        """`doubt` names the setting that would settle an ambiguity, and makes the note a warning."""
        self._entry(text, warning, doubt)

    def about(self, column: str, text: str, warning: bool = False, doubt: str = "") -> None:
        """`text` has `COLUMNS` in place of the column's name."""
        self._entry(text, warning, doubt).append(column)

    def has_room(self, topic: str) -> bool:
        """Whether one more note with details of its own is bearable, in a table of many columns."""
        self._topics[topic] = self._topics.get(topic, 0) + 1
        return self._topics[topic] <= _MOST_ALIKE

    @property
    def notes(self) -> tuple[Note, ...]:
        return tuple(
            Note(replaced(text, COLUMNS, listed(names)), warning)
            for (text, warning), names in self._columns.items()
        )

    def _entry(self, text: str, warning: bool, doubt: str) -> list[str]:
        if doubt:
            self.doubts[doubt] = None
        return self._columns.setdefault((retellable(text), warning or bool(doubt)), [])
