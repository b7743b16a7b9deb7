"""The steps that turned the opened file into the data on screen."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QWidget

from workbench.language import tr
from workbench.project import editing
from workbench.project.changes import stranded_steps

from ..widgets.layout import button, column, row
from ..widgets.text import label, shortened, tip
from ..workspace import Workspace
from ..zoom import scaled


class RecipeList(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.list = QListWidget()
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setMinimumHeight(scaled(60))
        self.list.setAccessibleName(tr("Recipe"))
        self.add_button = button(
            tr("Add a filter…"),
            lambda: self._open_dialog(None),
            tr("Fill gaps, scale, make bins, resample and more"),
        )
        self.edit_button = button(tr("Edit…"), lambda: self._open_dialog(self.list.currentRow()), role="link")
        self.delete_button = button(
            tr("Delete"),
            lambda: workspace.change(editing.remove_step, self.list.currentRow()),
            role="link",
        )
        heading = row(
            label(tr("Recipe"), "heading"),
            None,
            self.edit_button,
            self.delete_button,
            self.add_button,
            gap=12,
        )
        self.setLayout(column(heading, (self.list, 1), gap=4))
        self.list.itemChanged.connect(self._switch)
        self.list.itemDoubleClicked.connect(lambda _: self.edit_button.click())
        self.list.currentRowChanged.connect(self._enable)
        workspace.task.running_changed.connect(self._enable)
        workspace.changed.connect(self._refresh)

    def _refresh(self) -> None:
        if (state := self._workspace.state) is None:
            return
        steps, before = state.prepared.recipe.steps, (self.list.count(), self.list.currentRow())
        self.list.clear()
        stranded = stranded_steps(state.prepared)
        for position, step in enumerate(steps):
            mark = "⚠ " if position in stranded else ""
            item = QListWidgetItem(f"{position + 1}. {mark}{shortened(str(step.scheme), 300)}")
            item.setCheckState(Qt.CheckState.Checked if step.enabled else Qt.CheckState.Unchecked)
            about = stranded.get(position, step.scheme.plugin.summary)
            item.setToolTip(tip(f"{about}\n{tr('Untick it to switch it off.')}\n\n{step.scheme}"))
            self.list.addItem(item)
        if steps:
            self.list.setCurrentRow(
                before[1] if before[0] == len(steps) and before[1] >= 0 else len(steps) - 1
            )
        else:
            placeholder = QListWidgetItem(tr("Each change to the data is listed here."))
            placeholder.setFlags(Qt.ItemFlag.NoItemFlags)
            self.list.addItem(placeholder)
        self._enable()

    def _enable(self, *_: object) -> None:
        state, is_idle = self._workspace.state, not self._workspace.task.running
        self.add_button.setEnabled(is_idle)
        for action in (self.edit_button, self.delete_button):
            action.setEnabled(
                is_idle
                and state is not None
                and 0 <= self.list.currentRow() < len(state.prepared.recipe.steps)
            )

    def _switch(self, item: QListWidgetItem) -> None:
        self._workspace.change(
            editing.switch_step, self.list.row(item), item.checkState() == Qt.CheckState.Checked
        )

    def _open_dialog(self, position: int | None) -> None:
        from .filter_dialog import FilterDialog

        FilterDialog(self._workspace, position, self).open()
