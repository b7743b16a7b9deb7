"""The ways into the editor, and the page for a learned network."""

from PySide6.QtWidgets import QWidget

from workbench.bayesnets.network import BayesianNetwork, BayesNetView, Evidence
from workbench.jobs import WorkerPool

from ..widgets.layout import button
from ..widgets.text import translator
from ..workspace import Workspace
from .editor import NetworkEditor
from .viewer import NetworkViewer

tr = translator("networks")


def show_editor(
    source: QWidget, network: BayesianNetwork | None = None, evidence: Evidence | None = None
) -> None:
    """The main window that `source` is in has one editor, which comes to the front if it is open."""
    window = source
    while (above := window.parentWidget()) is not None:
        window = above
    editor = next((each for each in window.findChildren(NetworkEditor) if each.isVisible()), None)
    if editor is None and (workspace := window.findChild(Workspace)) is not None:
        editor = NetworkEditor(workspace, window, network or BayesianNetwork())
    elif editor is not None and network is not None:
        editor.files.start(network)
    if editor is not None:
        # The user may have chosen to keep the network that was there.
        if evidence and editor.draft.network is network:
            editor.viewer.set_evidence(evidence)
        editor.show()
        editor.raise_()
        editor.activateWindow()


def learned_network(view: BayesNetView, pool: WorkerPool) -> NetworkViewer:
    hint = tr("Open a copy in the editor, to change it, sample from it or save it as XMLBIF")
    edit = button(tr("Open in editor"), lambda: show_editor(edit, view.network), hint)
    viewer = NetworkViewer(pool, edit, caption=view.caption)
    viewer.show_network(view.network)
    return viewer
