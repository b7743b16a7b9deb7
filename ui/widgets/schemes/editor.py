"""A scheme's form together with its text, each following the other."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from workbench.errors import WorkbenchError
from workbench.jobs import Failure
from workbench.language import tr
from workbench.plugins import Scheme
from workbench.plugins.scheme import MAX_LENGTH

from ..layout import button, column, row
from ..notice import Notice
from ..text import tip
from .chooser import SchemaSource
from .form import SchemeForm


class SchemeEditor(QWidget):
    """`edited` also tells of each key typed. `suggested` is the last scheme that was not the user's idea."""

    changed = Signal()
    edited = Signal()

    def __init__(self, kind: str, scheme: Scheme, schema: SchemaSource) -> None:
        super().__init__()
        self._kind = kind
        self._typed = False
        self._first = self.suggested = self.last_valid = scheme
        self.form = SchemeForm(kind, scheme, schema, summary=True)
        self.text = QLineEdit(maxLength=MAX_LENGTH + 1)
        self.text.setAccessibleName(tr("Scheme text"))
        self.text.setToolTip(
            tip(tr("The same settings as text. Paste a scheme from Weka or a book, and press Enter."))
        )
        self.fault = Notice(stacked=True)
        copy = button(
            tr("Copy"),
            self._copy,
            tr("Copy the scheme with its full name"),
            "link",
        )
        # Above the options, where a long form cannot push it out of sight.
        self.form.under_summary.addLayout(column(row((self.text, 1), copy), self.fault, gap=6))
        self.setLayout(column(self.form))
        self.form.changed.connect(self._form_changed)
        self.changed.connect(self.edited)
        self.text.textEdited.connect(self._note_typing)
        self.text.editingFinished.connect(self._read_text)
        self._form_changed()

    def scheme(self) -> Scheme:
        """Raises a WorkbenchError while the form or the text holds something that cannot be used."""
        return Scheme.parse(self.text.text(), self._kind) if self._typed else self.form.scheme()

    def valid_scheme(self) -> Scheme | None:
        try:
            return self.scheme()
        except WorkbenchError:
            return None

    def set_scheme(self, scheme: Scheme) -> None:
        self.form.set_scheme(scheme)

    def suggest(self, scheme: Scheme) -> None:
        self.suggested = scheme
        self.set_scheme(scheme)

    def unfinished(self) -> dict[str, Any] | None:
        """For a project: what is typed and not in `last_valid`, since it is not entered or makes no sense yet."""
        options = self.form.options
        fields = options.unfinished()
        if fields is None and not self._typed:
            return None
        return {
            "form": options.usable_scheme(),
            "fields": fields,
            "text": self.text.text() if self._typed else None,
        }

    def restore(self, kept: Scheme | None, unfinished: dict[str, Any] | None = None) -> None:
        """A project's scheme, or without one the first."""
        scheme = Scheme.parse(kept or self._first, self._kind)
        if self.unfinished() or scheme != self.valid_scheme():
            self.set_scheme(scheme)
        if unfinished:
            self.set_scheme(Scheme.parse(unfinished["form"], self._kind))
            self.form.options.resume(unfinished["fields"])
            if unfinished["text"] is not None:
                self.text.setText(unfinished["text"])
                self._note_typing()
                self.changed.emit()

    def _note_typing(self) -> None:
        self._typed = True
        self.edited.emit()

    def _form_changed(self) -> None:
        self._typed = False
        if (scheme := self._checked()) is not None:
            self.text.setText(str(scheme))
            self.text.setCursorPosition(0)
        self.changed.emit()

    def _read_text(self) -> None:
        if not self._typed:
            return
        if (scheme := self._checked()) is not None:
            self.set_scheme(scheme)
        else:
            self.changed.emit()

    def _checked(self) -> Scheme | None:
        try:
            scheme = self.scheme()
        except WorkbenchError as fault:
            self.fault.fail(Failure.of(fault))
            return None
        self.fault.hide()
        self.last_valid = scheme
        return scheme

    def _copy(self) -> None:
        if (scheme := self._checked()) is not None:
            QGuiApplication.clipboard().setText(scheme.full_text)
