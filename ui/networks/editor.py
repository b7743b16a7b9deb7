"""The window in which a network is built by hand."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QApplication, QStackedWidget, QWidget

from workbench.bayesnets import editing
from workbench.bayesnets.learning import learn_tables
from workbench.bayesnets.network import BayesianNetwork
from workbench.bayesnets.sampling import MAX_ROWS
from workbench.data import Note
from workbench.errors import WorkbenchError
from workbench.jobs import Failure
from workbench.language import tr
from workbench.project.document import State
from workbench.project.networks import sampled

from ..tasks import Task
from ..theme import GAP
from ..widgets.busy import Busy
from ..widgets.dialog import Dialog
from ..widgets.layout import button, column, row, side_by_side
from ..widgets.notice import EmptyPane, Notice
from ..widgets.schemes.fields import whole_number_box
from ..widgets.text import label
from ..workspace import Workspace
from .files import NetworkFiles
from .node_form import NodeForm
from .viewer import NetworkViewer

Keys = QKeySequence.StandardKey


class NetworkEditor(Dialog):
    """It stays open beside the main window. Its network is the workspace's, and stays when it closes."""

    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window, Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._workspace, self.draft, self._arrow_from = workspace, workspace.network, -1
        self._sample_offered: State | None = None
        self.notice, self.form = Notice(closable=True), NodeForm(self.change)
        self.files = files = NetworkFiles(self, self.notice, self._finish_typing, workspace)
        files.chosen.connect(self.start)
        files.saved.connect(self.refresh)
        self._sampling, self._learning = Task(workspace.pool, self), Task(workspace.pool, self)
        for task, then in ((self._sampling, self._show_sample), (self._learning, self._show_learned)):
            task.done.connect(then)
            task.failed.connect(self.notice.fail)
        hint = tr("Click a name to edit that node. Click a value to say that it is known.")
        self.viewer = NetworkViewer(workspace.pool, hint=hint, with_tables=False)
        self.viewer.node_picked.connect(self._pick)

        self.undo_button = button(tr("Undo"), lambda: self._step(self.draft.undo))
        self.redo_button = button(tr("Redo"), lambda: self._step(self.draft.redo))
        self.arrow_button = button(tr("Add arrow"), self._prompt, tr("Then click the cause, and its effect"))
        self.arrow_button.setCheckable(True)
        self.delete_button = button(
            tr("Delete node"), lambda: self.change(editing.remove_node, self._chosen, chosen=-1)
        )
        hint = tr("Fit the tables to the data in the Preprocess tab, by EM. A node that it lacks is hidden.")
        self.learn_button = button(tr("Learn tables from the open data"), self._learn, hint)
        self.rows, self.seed = whole_number_box(1_000, 1, MAX_ROWS), whole_number_box(1, 0, 999_999)
        self.rows.setAccessibleName(tr("Instances"))
        self.seed.setAccessibleName(tr("Seed"))
        hint = tr("Draw random instances, without the evidence, and open them in the Preprocess tab")
        self.sample_button = button(tr("Sample data"), self._sample, hint, "primary")
        top = row(
            *(button(tr("Add node"), self._add_node), self.arrow_button, self.delete_button),
            *(self.undo_button, self.redo_button, None),
            button(tr("New"), lambda: files.start(BayesianNetwork())),
            button(tr("Burglary example"), files.open_example),
            button(
                tr("Open network…"),
                files.ask_and_open,
                tr("Open an XMLBIF file, such as one of Weka's"),
            ),
            button(tr("Save network…"), files.ask_and_save, tr("Save the network as XMLBIF")),
        )
        bottom = row(
            *(self.learn_button, Busy(self._learning, button(tr("Stop"), self._learning.stop)), None),
            *(Busy(self._sampling, doing=tr("Sampling…")), label(tr("Instances")), self.rows),
            *(label(tr("Seed")), self.seed, self.sample_button),
        )
        self._side = QStackedWidget()
        advice = tr("Click a node's name to edit it, or press Add node. Or open the burglary example.")
        self._side.addWidget(EmptyPane(tr("No node is chosen"), advice))
        self._side.addWidget(self.form)
        self.setLayout(
            column(top, self.notice, (side_by_side(self._side, self.viewer, 400), 1), bottom, margin=GAP + 2)
        )
        for keys, action in (
            (Keys.Undo, self.undo_button.click),
            (Keys.Redo, self.redo_button.click),
            (Keys.Open, files.ask_and_open),
            (Keys.Save, files.ask_and_save),
        ):
            QShortcut(keys, self, action)
        self.resize(self.screen().availableSize().boundedTo(QSize(1200, 680)))
        window.installEventFilter(self)
        workspace.changed.connect(self.refresh)
        workspace.read.connect(self._report_sample)
        self._show(-1)

    @property
    def _chosen(self) -> int:
        return self.viewer.canvas.chosen

    def start(self, network: BayesianNetwork) -> None:
        self.draft.start(network)
        self.viewer.canvas.evidence, self.viewer.canvas.is_fitted = {}, True
        self._show(-1)

    def change(
        self, edit: Callable[..., BayesianNetwork], *arguments: Any, chosen: int | None = None
    ) -> bool:
        """A change that is refused leaves the network as it was, and says why."""
        try:
            self.draft.push(edit(self.draft.network, *arguments))
        except WorkbenchError as fault:
            self._show(self._chosen)
            self.notice.fail(Failure.of(fault))
            return False
        self._show(self._chosen if chosen is None else chosen)
        return True

    def refresh(self) -> None:
        draft = self.draft
        name = draft.network.name[:60].replace("[*]", "[*][*]")
        self.setWindowTitle(tr("{name} – Bayesian network editor", name=f"{name}[*]"))
        self.setWindowModified(draft.is_changed)
        self.undo_button.setEnabled(bool(draft.earlier))
        self.redo_button.setEnabled(bool(draft.later))
        self.arrow_button.setEnabled(len(draft.network.nodes) > 1)
        self.delete_button.setEnabled(self._chosen >= 0)
        self.sample_button.setEnabled(bool(draft.network.nodes))
        self.learn_button.setEnabled(bool(draft.network.nodes) and self._workspace.state is not None)
        if self._chosen >= 0:
            self.form.show_node(draft.network, self._chosen)
        self._side.setCurrentIndex(int(self._chosen >= 0))

    def reject(self) -> None:
        self._finish_typing()
        super().reject()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Escape ends the drawing of an arrow. Unlike in other dialogs, it does not close the window."""
        if event.key() == Qt.Key.Key_Escape and self.arrow_button.isChecked():
            self.arrow_button.click()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close and self.isVisible():
            self._finish_typing()
        return False

    def _show(self, chosen: int) -> None:
        # Tables that are still being learned belong to the network as it was.
        self._learning.stop()
        self.arrow_button.setChecked(False)
        self._prompt()
        self.viewer.show_network(self.draft.network, chosen if chosen < len(self.draft.network.nodes) else -1)
        self.refresh()
        self._workspace.edited.emit()

    def _step(self, move: Callable[[], None]) -> None:
        move()
        self._show(self._chosen)

    def _add_node(self) -> None:
        if self.change(editing.add_node, chosen=len(self.draft.network.nodes)):
            self.form.name.setFocus()
            self.form.name.selectAll()

    def _prompt(self) -> None:
        self._arrow_from, self.viewer.picks_only_nodes = -1, self.arrow_button.isChecked()
        self.notice.say(tr("Click the node where the arrow starts.") if self.arrow_button.isChecked() else "")

    def _finish_typing(self) -> None:
        """A field takes what was typed when it loses the focus."""
        self.viewer.canvas.setFocus()
        QApplication.sendPostedEvents(self.form)

    def _pick(self, node: int) -> None:
        if self.arrow_button.isChecked() and node >= 0:
            if self._arrow_from >= 0:
                self.change(editing.add_arrow, self._arrow_from, node)
            else:
                self._arrow_from = node
                self.notice.say(tr("Now click the node that it points to."))
        self.refresh()

    def _sample(self) -> None:
        self._sampling.start(sampled, self.draft.network, self.rows.value(), self.seed.value())

    def _show_sample(self, state: State) -> None:
        self._sample_offered = state
        self._workspace.accept(state)

    def _report_sample(self) -> None:
        offered, self._sample_offered, state = self._sample_offered, None, self._workspace.state
        if offered and state and offered.origin is state.origin:
            self.notice.say(tr("The sampled data is now open in the main window's Preprocess tab."))

    def _learn(self) -> None:
        if (state := self._workspace.state) is not None:
            self._learning.start(learn_tables, self.draft.network, state.data)

    def _show_learned(self, outcome: tuple[BayesianNetwork, Note]) -> None:
        self.change(lambda _: outcome[0])
        self.notice.say(outcome[1].text)
