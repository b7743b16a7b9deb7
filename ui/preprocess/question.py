"""The card that a user's own file opens with: what to find out, and the roles that were guessed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame, QSizePolicy

from workbench.analyses.classify.best import search_objection
from workbench.language import tr
from workbench.project.document import State
from workbench.project.question import about_two_numbers, is_asked_about
from workbench.project.roles import announce_guesses

from ..tasks import Background
from ..theme import GAP
from ..widgets.class_chooser import ClassChooser
from ..widgets.layout import button, column, flow, panel, row
from ..widgets.text import label
from ..workspace import Workspace


class QuestionCard(QFrame):
    """Of a sample it shows only the roles. It goes when it is answered or closed, or a step is added.

    `look` shows the attribute of a name, where its role is changed.
    """

    model_wanted = Signal()
    groups_wanted = Signal()
    rules_wanted = Signal()
    asking_changed = Signal(bool)

    def __init__(self, workspace: Workspace, look: Callable[[str], None]) -> None:
        super().__init__()
        self._workspace, self._origin_key = workspace, ""
        self._announcing = Background(self)
        self.setProperty("role", "card")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.chooser = ClassChooser(workspace, letters=14, with_outcome=True)
        self.find_button = button(
            tr("Find the best model"), self._answer(self.model_wanted.emit), role="primary"
        )
        self.remark, self.roles = label(role="muted", wrap=True), label(role="muted", wrap=True)
        others = row(
            button(tr("Or find groups of similar rows"), self._answer(self.groups_wanted.emit), role="link"),
            button(tr("Or find things that go together"), self._answer(self.rules_wanted.emit), role="link"),
            None,
            gap=2 * GAP,
        )
        self.heading = label(tr("What do you want to predict?"), "heading")
        predict = flow((self.chooser, 1), column(None, self.find_button))
        self._question = panel(column(predict, self.remark, others, gap=4))
        self._change = button(tr("Change…"), lambda: look(self._guessed[0]), tr("Change a role"), "link")
        self._roles_row = panel(row((self.roles, 1), self._change))
        self._guessed: list[str] = []
        body = column(self.heading, self._question, self._roles_row, gap=4)
        self.setLayout(
            row((body, 1), column(button(tr("Close"), self.dismiss, role="link"), None), margin=GAP)
        )
        workspace.read.connect(self._begin)
        workspace.changed.connect(self._refresh)
        self.hide()

    @property
    def is_asking(self) -> bool:
        return not (self.isHidden() or self._question.isHidden())

    def dismiss(self) -> None:
        self._origin_key = ""
        self._refresh()

    def _answer(self, tell: Callable[[], None]) -> Callable[[], None]:
        def answer() -> None:
            self.dismiss()
            tell()

        return answer

    def _begin(self) -> None:
        assert self._workspace.state is not None
        self._origin_key = self._workspace.state.origin.key
        self._roles_row.hide()
        self._refresh()

    def _refresh(self) -> None:
        state = self._workspace.state
        if state is None or state.origin.key != self._origin_key or state.prepared.recipe.steps:
            self._origin_key = ""
            self.hide()
        else:
            objection = search_objection(state.data.schema)
            self.find_button.setEnabled(objection is None)
            self.remark.setText(objection or about_two_numbers(state.data))
            self.remark.setVisible(bool(self.remark.text()))
            for each in (self.heading, self._question):
                each.setVisible(is_asked_about(state))
            self.setVisible(is_asked_about(state))
            lines = partial(announce_guesses, state.prepared)
            self._announcing.run(lines, partial(self._show_roles, state), len(state.data))
        self.asking_changed.emit(self.is_asking)

    def _show_roles(self, state: State, lines: list[str]) -> None:
        if state is self._workspace.state and self._origin_key:
            self._guessed = list(state.prepared.guessed_names)
            self.roles.setText("\n".join(lines))
            self._roles_row.setVisible(bool(lines))
            self.setVisible(bool(lines) or is_asked_about(state))
