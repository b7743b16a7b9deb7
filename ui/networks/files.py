"""Opening and saving in the editor, with a question before work is lost."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from workbench.bayesnets.network import BayesianNetwork
from workbench.bayesnets.xmlbif import SUFFIXES, example, save_network
from workbench.errors import WorkbenchError
from workbench.jobs import Failure
from workbench.language import tr
from workbench.project.networks import from_file

from ..tasks import Task
from ..widgets.notice import Notice
from ..widgets.opening import ask_file
from ..widgets.saving import ask_save_path
from ..workspace import Workspace

Answers = QMessageBox.StandardButton


class NetworkFiles(QObject):
    """`chosen` gives the network that the editor is to start on. `finish_typing` has its fields hand in their text."""

    chosen = Signal(object)
    saved = Signal()

    def __init__(
        self, editor: QWidget, notice: Notice, finish_typing: Callable[[], None], workspace: Workspace
    ) -> None:
        super().__init__(editor)
        self._editor = editor
        self._notice, self._draft, self._finish_typing = notice, workspace.network, finish_typing
        self.saved.connect(workspace.edited)
        self._opening = Task(workspace.pool, self)
        self._opening.done.connect(self.start)
        self._opening.failed.connect(self._notice.fail)

    def start(self, network: BayesianNetwork) -> None:
        if self.may_discard():
            self.chosen.emit(network)

    def open_example(self) -> None:
        self.start(example())

    def ask_and_open(self) -> None:
        if path := ask_file(self._editor, tr("Open a network"), "XMLBIF", *SUFFIXES):
            self._opening.start(from_file, path)

    def ask_and_save(self) -> bool:
        self._finish_typing()
        path = ask_save_path(
            self._editor,
            tr("Save the network"),
            self._draft.network.name,
            {".xml": "XMLBIF"},
            self._notice.fail,
        )
        if path is None:
            return False
        network = self._draft.network
        network = replace(network, name=path.stem) if network.name == BayesianNetwork().name else network
        try:
            save_network(network, path)
        except WorkbenchError as fault:
            self._notice.fail(Failure.of(fault))
            return False
        self._draft.network = self._draft.saved = network
        self.saved.emit()
        self._notice.say(tr("Saved {name}.", name=path.name))
        return True

    def may_discard(self) -> bool:
        self._finish_typing()
        if not self._draft.is_changed:
            return True
        answer = QMessageBox.question(
            self._editor,
            tr("Bayesian network editor"),
            tr("Another network is about to take this one's place. Save it as a file first?"),
            Answers.Save | Answers.Discard | Answers.Cancel,
            Answers.Save,
        )
        return self.ask_and_save() if answer == Answers.Save else answer == Answers.Discard
