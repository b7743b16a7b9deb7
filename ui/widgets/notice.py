"""Inline messages: notes, warnings, errors, and what to do with an empty pane."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLayout, QPlainTextEdit, QSizePolicy, QWidget

from workbench.data import Note
from workbench.jobs import Failure
from workbench.language import tr, trn

from ..theme import GAP
from ..zoom import scaled
from .layout import button, clear, column, flow, row
from .text import caption, info_mark, label

Action = tuple[str, Callable[[], object]]
_MOST_NOTES = 8


class Notice(QFrame):
    """Hidden until it has something to say. With `stacked`, its buttons go under the text."""

    def __init__(self, closable: bool = False, stacked: bool = False) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._closable = closable
        self._mark = label()
        self._mark.setAlignment(Qt.AlignmentFlag.AlignTop if stacked else Qt.AlignmentFlag.AlignVCenter)
        self._text = label(wrap=True)
        self._buttons = flow()
        self._details = QPlainTextEdit(readOnly=True)
        self._details.setMaximumHeight(scaled(140))
        self._details.setAccessibleName(tr("Details"))
        body = (
            column(self._text, row(self._buttons, None), gap=4)
            if stacked
            else flow((self._text, 1), self._buttons)
        )
        box = column(row(self._mark, (body, 1)), self._details)
        box.setContentsMargins(GAP + 2, GAP - 2, GAP, GAP - 2)
        self.setLayout(box)
        self.hide()

    def text(self) -> str:
        return "" if self.isHidden() else self._text.text()

    def say(self, text: str, role: str = "note", actions: Sequence[Action] = ()) -> None:
        """`role` is note, warning or error. No text hides the notice."""
        self._text.setText(text)
        self._mark.setText(info_mark() if role == "note" else "⚠")
        self._details.hide()
        clear(self._buttons)
        for title, action in [*actions, *([(tr("Close"), self.hide)] if self._closable else [])]:
            self._buttons.addWidget(button(caption(title), action))
        self.setProperty("role", role)
        self.style().unpolish(self)
        self.style().polish(self)
        self.setVisible(bool(text))

    def tell(self, notes: Sequence[Note]) -> None:
        """Many notes would leave no room for anything else, so the later ones wait behind a button."""
        texts = [*dict.fromkeys(note.text for note in notes)]
        first, rest = texts[:_MOST_NOTES], texts[_MOST_NOTES:]
        self._details.setPlainText("\n".join(rest))
        more = [(trn("{n} more", "{n} more", len(rest)), self._toggle_details)] if rest else []
        self.say("\n".join(first), "warning" if any(note.warning for note in notes) else "note", more)

    def fail(self, failure: Failure, actions: Sequence[Action] = ()) -> None:
        self._details.setPlainText(failure.details)
        details = [(tr("Details"), self._toggle_details)] if failure.details else []
        self.say(f"{failure.message} {failure.advice}".strip(), "error", [*actions, *details])

    def _toggle_details(self) -> None:
        self._details.setVisible(self._details.isHidden())


def notices(notes: Sequence[Note], actions: Sequence[Action] = ()) -> list[Notice]:
    """The warnings in one box and the rest in another, which has the `actions`."""
    boxes = []
    for warning in (True, False):
        if texts := [note.text for note in notes if note.warning is warning]:
            boxes.append(Notice())
            boxes[-1].say("\n".join(texts), "warning" if warning else "note", () if warning else actions)
    return boxes


def action_row(actions: Sequence[Action]) -> QLayout:
    return row(*(button(*action) for action in actions), None)


class EmptyPane(QWidget):
    """Says what to do next."""

    def __init__(self, title: str, text: str = "", action: Action | None = None) -> None:
        super().__init__()
        self.title, self.text = label(title, "heading", wrap=True), label(text, "muted", wrap=True)
        for each in (self.title, self.text):
            each.setAlignment(Qt.AlignmentFlag.AlignCenter)
        buttons = row(None, *([button(*action)] if action else []), None)
        self.setLayout(row(None, (column(None, self.title, self.text, buttons, None), 3), None))
