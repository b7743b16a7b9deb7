"""What a diagnostic leaves behind."""

from collections.abc import Mapping
from dataclasses import field
from typing import Any

from workbench.data import Note
from workbench.errors import WorkbenchError
from workbench.language import localised, tr
from workbench.language.retelling import retellable
from workbench.plugins import View
from workbench.storage.stored import Stored

_WORDED = ("reading", "title", "caption", "x_label", "y_label", "value_label", "name")


class Diagnosis(Stored, stored_as="Diagnosis", typed=True):
    """`reading` says what `view` shows for this model. `columns` is the table behind it, and `figures` the rest.

    It takes many fits, so its picture is saved, where a model's is drawn again.
    """

    view: View
    reading: str
    notes: tuple[Note, ...]
    columns: Mapping[str, Any] = field(default_factory=dict)
    figures: Mapping[str, Any] = field(default_factory=dict)
    more_views: tuple[View, ...] = ()

    def __post_init__(self) -> None:
        for part in (self, self.view, *self.more_views, *getattr(self.view, "series", ())):
            for name in _WORDED:
                if hasattr(part, name):
                    object.__setattr__(
                        part, name, retellable(getattr(part, name), name.endswith(("label", "name")))
                    )


def check_count(count: int, setting: str, least: int, most: int) -> None:
    if not least <= count <= most:
        raise WorkbenchError(
            tr(
                "{setting} must be from {least} to {most:,}, not {count:,}.",
                setting=setting,
                least=least,
                most=most,
                count=count,
            )
        )


def brief(number: float) -> str:
    """Three significant digits, without an exponent for everyday sizes."""
    return localised(float(f"{number:.3g}"), ",.10g")
