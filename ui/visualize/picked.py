"""How many instances are picked, and what can be done with them."""

from collections.abc import Callable, Iterable

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from workbench.data import Dataset
from workbench.errors import WorkbenchError
from workbench.jobs import Failure
from workbench.language import tr
from workbench.plugins import Scheme
from workbench.project import editing, steps

from ..files import Files
from ..widgets.layout import button, row
from ..widgets.text import ElidedLabel
from ..workspace import Workspace


class PickedBar(QWidget):
    def __init__(self, workspace: Workspace, files: Files) -> None:
        super().__init__()
        self._workspace, self._files = workspace, files
        self.count = ElidedLabel()
        undo = tr("This adds a step to the recipe. Undo takes it back.")
        self._buttons = (
            button(tr("Keep only these"), lambda: self._add_step(steps.keep_rows), undo),
            button(tr("Remove these"), lambda: self._add_step(steps.remove_rows), undo),
            button(tr("Save these…"), self._save, tr("Save the picked instances as a data file")),
        )
        self.setLayout(row((self.count, 1), *self._buttons, gap=6))
        workspace.selection.changed.connect(self._refresh)
        workspace.changed.connect(self._refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    @property
    def _data(self) -> Dataset:
        assert self._workspace.state is not None
        return self._workspace.state.data

    def _refresh(self) -> None:
        if self._workspace.state is None or not self.isVisible():
            return
        self._picked = self._workspace.link().mask(self._data.row_ids)
        count = int(self._picked.sum())
        self.count.setText(
            tr("{count:,} of {total:,} instances picked", count=count, total=len(self._data))
            if count
            else tr("Nothing is picked. What you pick in one view shows in the others.")
        )
        keep, remove, _ = self._buttons
        by_score = self._workspace.selection.is_by_score and count > 0
        keep.setText(tr("Train only on these") if by_score else tr("Keep only these"))
        remove.setText(tr("Remove from training") if by_score else tr("Remove these"))
        for each in self._buttons:
            each.setEnabled(bool(count))

    def _add_step(self, step: Callable[[Iterable[int], bool], Scheme]) -> None:
        try:
            scheme = step(self._data.row_ids[self._picked].tolist(), self._workspace.selection.is_by_score)
        except WorkbenchError as fault:
            self._workspace.failed.emit(Failure.of(fault))
            return
        self._workspace.change(editing.add_row_step, scheme)
        self._workspace.selection.clear()

    def _save(self) -> None:
        name = tr("{name} picked", name=self._data.name)
        self._files.ask_and_save_table(self._data.take(self._picked), tr("Save the picked instances"), name)
