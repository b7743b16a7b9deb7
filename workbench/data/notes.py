"""Remarks that travel with data and results."""

from collections.abc import Iterable
from dataclasses import dataclass

from workbench.language import tr
from workbench.language.retelling import retellable


@dataclass(frozen=True)
class Note:
    """Something the user should know. A warning means that the figures or values may mislead."""

    text: str
    warning: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "text", retellable(self.text))


def note_lines(notes: Iterable[Note]) -> list[str]:
    return [
        tr("Warning: {text}", text=note.text) if note.warning else tr("Note: {text}", text=note.text)
        for note in notes
    ]
