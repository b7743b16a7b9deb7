"""The button that makes a selection a step of the recipe."""

from PySide6.QtWidgets import QWidget

from workbench.analyses.select.result import Selection
from workbench.language import tr, trc, trn
from workbench.project import editing
from workbench.project.runs import Run

from ..widgets.layout import button, row
from ..widgets.schemes.fields import whole_number_box
from ..widgets.text import label
from ..workspace import Workspace

_MOST_KEPT_AT_FIRST = 10


class AddToRecipe(QWidget):
    def __init__(self, run: Run, workspace: Workspace) -> None:
        super().__init__()
        assert isinstance(run.result, Selection)
        self._run, self._result, self._workspace = run, run.result, workspace
        ranked, kept = len(run.result.found.ranking), len(run.result.selected)
        # A step that keeps a whole ranking would change nothing.
        self._kept = kept if 0 < kept < ranked else None
        self.keep = whole_number_box(
            self._kept or min(_MOST_KEPT_AT_FIRST, max(1, ranked // 2)), 1, max(1, ranked)
        )
        self.keep.setPrefix(trc("before their number", "Keep the best") + " ")
        self.keep.setAccessibleName(tr("Attributes to keep"))
        self.keep.setFixedWidth(self.fontMetrics().horizontalAdvance(f"{self.keep.prefix()}{ranked:,}") + 44)
        hint = tr("Add the filter AttributeSelection with these settings. Undo takes it out again.")
        self.button = button(tr("Add to the recipe"), self._add, hint, "primary")
        self.status = label(role="muted", wrap=True)
        self.setLayout(row(self.keep, self.button, (self.status, 1)))
        if not ranked:
            self.keep.hide()
        workspace.changed.connect(self._refresh)
        workspace.task.running_changed.connect(self._refresh)
        self._refresh()

    def _add(self) -> None:
        is_changed = self._result.found.ranking and self.keep.value() != self._kept
        self._workspace.change(
            editing.add_step, self._result.as_filter(self.keep.value() if is_changed else None)
        )

    def _refresh(self, *_: object) -> None:
        state, can_add = self._workspace.state, False
        if state is None:
            return
        recipe, is_same_file = state.prepared.recipe, self._run.origin_key == state.origin.key
        if is_same_file and self._result.is_next_step_of(recipe):
            text = trn(
                "It is in the recipe, and {n} attribute is left besides the class. Now try Classify.",
                "It is in the recipe, and {n} attributes are left besides the class. Now try Classify.",
                len(state.data.schema.inputs),
            )
        elif not (is_same_file and self._result.recipe == recipe):
            text = tr("The data has changed since this run. Press Start to select on what is there now.")
        elif not (self._result.selected or self._result.found.ranking):
            text = tr("There is nothing to add, since no attribute was chosen.")
        else:
            text, can_add = (
                tr("Classify then selects anew in each fold, so that its score stays honest."),
                True,
            )
        self.status.setText(text)
        for control in (self.keep, self.button):
            control.setEnabled(can_add and not self._workspace.task.running)
