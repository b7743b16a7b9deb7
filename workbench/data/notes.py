"""Remarks that travel with data and results."""

from collections.abc import Iterable
from dataclasses import dataclass

from workbench.language import tr


@dataclass(frozen=True)
class Note:
    """Something the user should know. A warning means that the figures or values may mislead."""

    text: str
    warning: bool = False


def note_lines(notes: Iterable[Note]) -> list[str]:
    return [
        tr("Warning: {text}", text=note.text) if note.warning else tr("Note: {text}", text=note.text)
        for note in notes
    ]
