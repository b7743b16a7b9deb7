"""The line over a result's pages that says which result they show, and the dialog that renames it."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QDialogButtonBox, QLineEdit, QPlainTextEdit, QWidget

from workbench.language import tr
from workbench.project.document import State
from workbench.project.runs import Run
from workbench.wording import quoted

from ..theme import GAP
from .dialog import Dialog
from .layout import button, column, row
from .notice import Notice
from .text import ElidedLabel, label, shortened

_LONGEST_NAME = 200


class ResultTitle(QWidget):
    """`renamed` gives the run with its new name and note."""

    renamed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._run: Run | None = None
        self.name, self.facts = ElidedLabel(role="heading"), label(role="muted", wrap=True)
        self.remark, self.caution = ElidedLabel(), Notice()
        rename = button(tr("Rename…"), self.ask, tr("Give this result a name and a note (F2)"), "link")
        self.setLayout(column(row(self.name, (self.facts, 1), rename), self.remark, self.caution, gap=2))
        self.hide()

    def show_run(self, run: Run | None, state: State | None) -> None:
        self._run = run
        self.setVisible(run is not None)
        if run is None:
            return
        earlier = tr("before your latest changes") if run.is_of_other_steps(state) else ""
        self.name.setText(run.title)
        self.facts.setText(" · ".join(filter(None, (shortened(run.data_title, 40), earlier, run.how_tested))))
        self.remark.setText(run.remark)
        self.remark.setVisible(bool(run.remark))
        self.caution.say(_about_other_data(run, state), "warning")

    def ask(self) -> None:
        if self._run is not None:
            dialog = RenameDialog(self._run, self)
            dialog.accepted.connect(lambda: self.renamed.emit(dialog.run()))
            dialog.open()


class RenameDialog(Dialog):
    def __init__(self, run: Run, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Rename the result"))
        self._run = run
        self.name = QLineEdit(run.name, maxLength=_LONGEST_NAME, placeholderText=run.method.title)
        self.name.setAccessibleName(tr("Name"))
        self.remark = QPlainTextEdit(run.remark, tabChangesFocus=True)
        self.remark.setAccessibleName(tr("Note"))
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        self.setLayout(
            column(label(tr("Name")), self.name, label(tr("Note")), self.remark, buttons, margin=GAP + 8)
        )
        self.name.selectAll()
        self.resize(440, 240)

    def run(self) -> Run:
        return replace(self._run, name=self.name.text().strip(), remark=self.remark.toPlainText().strip())


def _about_other_data(run: Run, state: State | None) -> str:
    if state is None or not run.is_of_other_data(state):
        return ""
    old, now = (quoted(shortened(title, 40)) for title in (run.data_title, state.origin.title))
    if run.data_title == state.origin.title:
        return tr("This result is from an earlier opening of {old}.", old=old)
    return tr("This result is of {old}, not of {now}, which is open now.", old=old, now=now)
