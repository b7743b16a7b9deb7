"""Picks the attribute to predict. Every copy of it shows the same choice."""

from functools import lru_cache

from PySide6.QtWidgets import QWidget

from workbench.data import Kind
from workbench.language import tr, translated
from workbench.project import editing

from ..workspace import Workspace
from ..zoom import scaled
from .layout import column, combo, row
from .long_box import set_texts
from .outcome_chooser import OutcomeChooser
from .text import label, shortened, tip


@lru_cache(maxsize=1)
def _texts(attributes: tuple[tuple[str, Kind], ...]) -> tuple[str, ...]:
    """Written once for all copies, since there may be thousands."""
    return tuple(f"{shortened(name, 60)}  ({translated(kind)})" for name, kind in attributes)


class ClassChooser(QWidget):
    def __init__(self, workspace: Workspace, letters: int = 10, with_outcome: bool = False) -> None:
        super().__init__()
        self._workspace = workspace
        self._listed: object = None
        self.box = combo(tr("Class"), letters)
        self.box.setToolTip(tip(tr("The class is the attribute that you want to predict.")))
        self.box.setMinimumWidth(scaled(110))
        self.box.activated.connect(self._choose)
        layout = column(row(label(tr("Class to predict")), (self.box, 1)), gap=4)
        self.outcome = OutcomeChooser(self) if with_outcome else None
        if self.outcome is not None:
            self.outcome.chosen.connect(self._choose_outcome)
            layout.addWidget(self.outcome)
        self.setLayout(layout)
        workspace.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        schema = self._workspace.schema()
        self.setEnabled(schema is not None)
        if (attributes := tuple([(a.name, a.kind) for a in schema or ()])) != self._listed:
            self._listed = attributes
            set_texts(self.box, [tr("(no class)"), *_texts(attributes)] if attributes else [])
        if schema is not None:
            self.box.setCurrentIndex(0 if schema.class_index is None else schema.class_index + 1)
        if self.outcome is not None:
            self.outcome.show_for(state.prepared if (state := self._workspace.state) else None)

    def _choose_outcome(self, label: str | None) -> None:
        if (schema := self._workspace.schema()) is not None:
            self._workspace.change(editing.choose_outcome, schema.class_name, label)

    def _choose(self, position: int) -> None:
        if (schema := self._workspace.schema()) is not None:
            name = schema.names[position - 1] if position else None
            if name != schema.class_name:
                self._workspace.change(editing.choose_class, name)
