"""A result's Python script and command line, to read, copy and save."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication, QTextOption
from PySide6.QtWidgets import QCheckBox, QPlainTextEdit, QWidget

from workbench.errors import WorkbenchError
from workbench.export.repeating import Repetition, repetition
from workbench.export.shared_result import SharedResult
from workbench.export.shells import SHELLS, python_program
from workbench.jobs import WorkerPool
from workbench.language import tr

from ..tasks import Task
from ..theme import GAP
from ..widgets.busy import Busy
from ..widgets.dialog import Dialog
from ..widgets.layout import button, column, combo, row
from ..widgets.notice import Notice
from ..widgets.saving import ask_save_path
from ..widgets.text import fixed_font, label, tip


class ScriptDialog(Dialog):
    def __init__(self, item: SharedResult, shell: str, pool: WorkerPool, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Script and command line"))
        self._item, self.task = item, Task(pool, self)
        self._found: Repetition | None = None
        self.script, self.command = self._box(tr("Python script")), self._box(tr("Command line"))
        self.command.setFixedHeight(4 * self.command.fontMetrics().lineSpacing() + 12)
        self.notice, self.no_command, self.shell = Notice(), Notice(), combo(tr("Shell"), 14)
        for key, each in SHELLS.items():
            self.shell.addItem(each.title, key)
        self.shell.setCurrentIndex(self.shell.findData(shell))
        self.shell.setToolTip(tip(tr("Each shell has its own way of quoting")))
        self.with_copy = QCheckBox(tr("Save a copy of the data beside it"))
        self.with_copy.setToolTip(tip(tr("So that it also runs on another computer")))
        self._copy_script = button(tr("Copy the script"), lambda: self._copy(self.script))
        self._save = button(tr("Save the script…"), self._ask_and_save, role="primary")
        self._copy_command = button(tr("Copy the command"), lambda: self._copy(self.command))
        self.setLayout(
            column(
                row(
                    label(tr("Python script"), "heading"),
                    None,
                    self.with_copy,
                    self._copy_script,
                    self._save,
                ),
                (self.script, 1),
                self.notice,
                row(
                    label(tr("Command line"), "heading"),
                    None,
                    label(tr("for")),
                    self.shell,
                    self._copy_command,
                ),
                self.command,
                self.no_command,
                row(Busy(self.task), None, button(tr("Close"), self.reject)),
                margin=GAP + 4,
            )
        )
        self.resize(820, 560)
        self.with_copy.setVisible(any(source.path for source in self._item.inputs))
        self.with_copy.toggled.connect(lambda: self._write(None))
        self.shell.currentIndexChanged.connect(self._refresh)
        self.task.running_changed.connect(self._refresh)
        self.task.done.connect(self._show)
        self.task.failed.connect(self.notice.fail)
        self._write(None)

    def _box(self, name: str) -> QPlainTextEdit:
        box = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        box.setFont(fixed_font())
        box.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        box.setAccessibleName(name)
        return box

    def _write(self, path: Path | None) -> None:
        self.notice.hide()
        self.task.start(repetition, self._item, path, self.with_copy.isChecked())

    def _ask_and_save(self) -> None:
        name = tr(
            "{algorithm} on {data}", algorithm=self._item.method.title.split()[0], data=self._item.data_title
        ).replace(".", " ")
        if path := ask_save_path(
            self, tr("Save the script"), name, {".py": tr("Python script")}, self.notice.fail
        ):
            self._write(path)

    def _show(self, found: Repetition) -> None:
        self._found = found
        self.script.setPlainText(found.script)
        lines = [*found.beside]
        if found.saved_as:
            lines.insert(
                0,
                tr(
                    "Saved {saved_as}. Run it with {python_program}.",
                    saved_as=found.saved_as.name,
                    python_program=python_program(),
                ),
            )
        elif lines:
            lines = [tr("This script needs files beside it, as its first lines say. Save it to write them.")]
        self.notice.say("\n".join(lines))
        self._refresh()

    def _refresh(self, *_: object) -> None:
        found, is_idle, self._line, reason = self._found, not self.task.running, "", ""
        try:
            self._line = found.command(self.shell.currentData()) if found else ""
        except WorkbenchError as fault:
            reason = tr("There is no command line for this result. {fault}", fault=fault)
        self.command.setPlainText(self._line)
        self.command.setVisible(not reason)
        self.no_command.say(reason, "warning")
        self._save.setEnabled(is_idle and found is not None)
        self._copy_script.setEnabled(is_idle and found is not None and not found.beside)
        self._copy_command.setEnabled(is_idle and bool(self._line))

    def _copy(self, box: QPlainTextEdit) -> None:
        assert self._found is not None
        # The box would give a plain space for a no-break one in a name.
        QGuiApplication.clipboard().setText(self._found.script if box is self.script else self._line)
        self.notice.say(tr("{accessiblename} copied.", accessiblename=box.accessibleName()))
