"""An attribute's role, and the roles that outlive their columns."""

from functools import partial

from PySide6.QtWidgets import QWidget

from workbench.language import tr, translated
from workbench.models.recipe import Prepared
from workbench.project import editing
from workbench.project.roles import EFFECTS, TURNED_OFF, explain_role, removed_roles, roles_for

from ..tasks import Background
from ..widgets.layout import button, clear, column, combo, row
from ..widgets.schemes.fields import ignoring_wheel
from ..widgets.text import label, tip
from ..workspace import Workspace


class RoleChooser(QWidget):
    def __init__(self, workspace: Workspace, prepared: Prepared, name: str) -> None:
        super().__init__()
        self._workspace, self._name = workspace, name
        self._role, self._roles = prepared.data.schema.role(name), roles_for(prepared.data, name)
        self.box, self.reason = ignoring_wheel(combo(tr("Role"), 8)), label(role="muted", wrap=True)
        self.box.addItems([translated(role) for role in self._roles])
        self.box.setCurrentIndex(self._roles.index(self._role))
        self.box.setEnabled(len(self._roles) > 1)
        self.box.setToolTip(tip("\n".join(f"{translated(role)}: {text}" for role, text in EFFECTS.items())))
        self.box.activated.connect(self._choose)
        self.title = label(tr("Role"))
        self.setLayout(row(self.title, self.box, (self.reason, 1)))
        Background(self).run(partial(explain_role, prepared, name), self.reason.setText, len(prepared.data))

    def _choose(self, position: int) -> None:
        if (role := self._roles[position]) is not self._role:
            # The user may choose again before the change is done.
            self._role = role
            self._workspace.change(editing.choose_role, self._name, role)


class RemovedRoles(QWidget):
    """Hidden while there are none."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._lines = workspace, column(gap=2)
        self.setLayout(self._lines)
        workspace.changed.connect(self._refresh)
        self.hide()

    def _refresh(self) -> None:
        clear(self._lines)
        state = self._workspace.state
        for name, role, text in removed_roles(state.prepared) if state else ():
            turn_off = partial(self._workspace.change, editing.choose_role, name, TURNED_OFF[role])
            link = button(tr("Turn off"), turn_off, tr("Undo turns it on again."), "link")
            self._lines.addLayout(row((label(text, "muted", wrap=True), 1), link))
        self.setVisible(self._lines.count() > 0)
