"""Opening and saving in the editor, with a question before work is lost."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox

from workbench.bayesnets.network import BayesianNetwork
from workbench.bayesnets.xmlbif import SUFFIXES, example, save_network
from workbench.errors import WorkbenchError
from workbench.jobs import Failure
from workbench.language import tr
from workbench.project.networks import from_file

from ..tasks import Task
from ..widgets.saving import ask_save_path
from ..workspace import Workspace

if TYPE_CHECKING:
    from .editor import NetworkEditor

Answers = QMessageBox.StandardButton


class NetworkFiles(QObject):
    def __init__(self, editor: "NetworkEditor", workspace: Workspace) -> None:
        super().__init__(editor)
        self._editor, self._settings = editor, workspace.settings
        self._edited = workspace.edited
        self._opening = Task(workspace.pool, self)
        self._opening.done.connect(self.start)
        self._opening.failed.connect(editor.notice.fail)

    def start(self, network: BayesianNetwork) -> None:
        if self.may_discard():
            self._editor.start(network)

    def open_example(self) -> None:
        self.start(example())

    def ask_and_open(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in SUFFIXES)
        kinds = f"XMLBIF ({patterns});;{tr('All files')} (*)"
        text, _ = QFileDialog.getOpenFileName(
            self._editor, tr("Open a network"), str(self._settings.folder), kinds
        )
        if text:
            self._opening.start(from_file, Path(text))

    def ask_and_save(self) -> bool:
        editor = self._editor
        self.finish_typing()
        path = ask_save_path(
            editor,
            tr("Save the network"),
            editor.draft.network.name,
            {".xml": "XMLBIF"},
            editor.notice.fail,
        )
        if path is None:
            return False
        network = editor.draft.network
        network = replace(network, name=path.stem) if network.name == BayesianNetwork().name else network
        try:
            save_network(network, path)
        except WorkbenchError as fault:
            editor.notice.fail(Failure.of(fault))
            return False
        editor.draft.network = editor.draft.saved = network
        editor.refresh()
        self._edited.emit()
        editor.notice.say(tr("Saved {name}.", name=path.name))
        return True

    def may_discard(self) -> bool:
        self.finish_typing()
        if not self._editor.draft.is_changed:
            return True
        answer = QMessageBox.question(
            self._editor,
            tr("Bayesian network editor"),
            tr("Another network is about to take this one's place. Save it as a file first?"),
            Answers.Save | Answers.Discard | Answers.Cancel,
            Answers.Save,
        )
        return self.ask_and_save() if answer == Answers.Save else answer == Answers.Discard

    def finish_typing(self) -> None:
        """A field takes what was typed when it loses the focus."""
        self._editor.viewer.canvas.setFocus()
        QApplication.sendPostedEvents(self._editor.form)
