"""The ways into the editor, its part of the project, and the page for a learned network."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtWidgets import QWidget

from workbench.bayesnets.network import BayesianNetwork, Evidence, network_in
from workbench.jobs import WorkerPool
from workbench.language import tr
from workbench.project.saved.project import TYPED, VIEW
from workbench.views.bayes_net import BayesNetView

from ..widgets.layout import button
from ..workspace import Workspace

if TYPE_CHECKING:
    from .editor import NetworkEditor
    from .viewer import NetworkViewer


class NetworkKeeper:
    """The editor's network is in the project, whether or not its window is open."""

    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        self._workspace, self._window = workspace, window

    def keep(self) -> dict[str, Any]:
        draft = self._workspace.network
        shown = draft.network if draft.network.nodes else None
        view = {"network": shown, "is_open": _editor_of(self._window) is not None}
        return {TYPED: shown if draft.is_own else None, VIEW: view}

    def restore(self, kept: Mapping[str, Any]) -> None:
        if (editor := _editor_of(self._window)) is not None:
            editor.close()
        own, view = kept.get(TYPED), kept.get(VIEW, {})
        if not isinstance(network := own or view.get("network") or BayesianNetwork(), BayesianNetwork):
            raise ValueError("no network")
        self._workspace.network.start(network, is_own=bool(own))
        # With no data, nothing else would show that the project holds anything.
        if view.get("is_open") or (own and self._workspace.state is None):
            show_editor(self._window)


def show_editor(
    source: QWidget, network: BayesianNetwork | None = None, evidence: Evidence | None = None
) -> None:
    """The main window that `source` is in has one editor, which comes to the front if it is open."""
    from .editor import NetworkEditor

    window = source
    while (above := window.parentWidget()) is not None:
        window = above
    if (workspace := window.findChild(Workspace)) is None:
        return
    editor = _editor_of(window) or NetworkEditor(workspace, window)
    editor.show()
    editor.raise_()
    editor.activateWindow()
    if network is not None:
        editor.files.start(network)
    # The user may have chosen to keep the network that was there.
    if evidence and editor.draft.network is network:
        editor.viewer.set_evidence(evidence)


def learned_network(view: BayesNetView, pool: WorkerPool) -> "NetworkViewer":
    from .viewer import NetworkViewer

    network = network_in(view)
    hint = tr("Open a copy in the editor, to change it, sample from it or save it as XMLBIF")
    edit = button(tr("Open in editor"), lambda: show_editor(edit, network), hint)
    hint = tr(
        "Click a value to say that it is known. Click a name for its table. Drag to move, scroll to zoom."
    )
    viewer = NetworkViewer(pool, edit, caption=view.caption, hint=hint)
    viewer.show_network(network)
    return viewer


def _editor_of(window: QWidget) -> "NetworkEditor | None":
    """It is asked after each edit, so it does not search the whole window."""
    own = [cast("NetworkEditor", each) for each in window.children() if each.inherits("NetworkEditor")]
    return next((each for each in own if each.isVisible()), None)
