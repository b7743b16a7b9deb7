"""The attributes, to look at one or to tick some for removal."""

from typing import Any

import numpy as np
from PySide6.QtCore import QAbstractTableModel, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QLineEdit, QTableView, QWidget

from workbench.data import Kind, Schema
from workbench.data import Role as AttributeRole
from workbench.language import tr, translated, trc
from workbench.project import editing, steps
from workbench.project.roles import EFFECTS

from ..theme import colours
from ..widgets.layout import button, column, row
from ..widgets.table import ROOT, Index, Role
from ..widgets.text import label, shortened, tip
from ..workspace import Workspace
from ..zoom import scaled
from .roles import RemovedRoles


class AttributeModel(QAbstractTableModel):
    ticks_changed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.show(Schema(()), "", keep_ticks=False)

    def show(self, schema: Schema, search: str, keep_ticks: bool) -> None:
        self.beginResetModel()
        self.schema = schema
        self.listed = [
            index for index, name in enumerate(schema.names) if search.casefold() in name.casefold()
        ]
        if not keep_ticks:
            self.ticked = np.zeros(len(schema), dtype=bool)
        self.endResetModel()
        self.ticks_changed.emit()

    def tick(self, indices: list[int], wanted: Any) -> None:
        self.ticked[indices] = wanted
        if len(self.listed):
            self.dataChanged.emit(self.index(0, 0), self.index(len(self.listed) - 1, 0))
        self.ticks_changed.emit()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.listed)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 2

    def flags(self, index: Index) -> Qt.ItemFlag:
        return super().flags(index) | (
            Qt.ItemFlag.NoItemFlags if index.column() else Qt.ItemFlag.ItemIsUserCheckable
        )

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        position = self.listed[index.row()]
        attribute = self.schema[position]
        own = self.schema.role(attribute.name)
        is_input = own is AttributeRole.INPUT
        if role == Role.ToolTipRole:
            return tip(f"{position + 1}. {attribute.name}" + ("" if is_input else f"\n{EFFECTS[own]}"))
        if index.column() == 0:
            state = Qt.CheckState.Checked if self.ticked[position] else Qt.CheckState.Unchecked
            return {
                Role.DisplayRole.value: shortened(attribute.name, 200),
                Role.CheckStateRole.value: state,
            }.get(role)
        if role == Role.DisplayRole:
            return translated(attribute.kind) if is_input else _role_and_kind(own, attribute.kind)
        return (
            QColor(colours().muted if is_input else colours().accent) if role == Role.ForegroundRole else None
        )

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        self.tick([self.listed[index.row()]], Qt.CheckState(value) == Qt.CheckState.Checked)
        return True


class AttributeList(QWidget):
    """`current` is the position of the attribute that is being looked at."""

    current_changed = Signal()
    clicked = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.current = 0
        self.model = model = AttributeModel(self)
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setMaximumWidth(scaled(170))
        self.search.setAccessibleName(tr("Search the attributes"))
        self.view = view = QTableView(showGrid=False, wordWrap=False)
        view.setTabKeyNavigation(False)
        view.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        view.setModel(model)
        view.setAccessibleName(tr("Attributes"))
        view.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        view.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        view.verticalHeader().setDefaultSectionSize(view.fontMetrics().height() + 7)
        view.horizontalHeader().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        texts = (
            _role_and_kind(role, kind) for role in AttributeRole for kind in (Kind.NOMINAL, Kind.NUMERIC)
        )
        view.setColumnWidth(1, max(map(view.fontMetrics().horizontalAdvance, texts)) + 14)
        view.horizontalHeader().hide()
        view.verticalHeader().hide()
        self.remove_button = button(
            "", self._remove, tr("Remove the ticked attributes. Undo brings them back.")
        )
        self.all_button = button(
            trc("what to tick", "All"), lambda: model.tick(model.listed, True), role="link"
        )
        self.none_button = button(
            trc("what to tick", "None"), lambda: model.tick(model.listed, False), role="link"
        )
        self.invert_button = button(
            tr("Invert"), lambda: model.tick(model.listed, ~model.ticked[model.listed]), role="link"
        )
        ticking = row(self.all_button, self.none_button, self.invert_button, None, self.remove_button, gap=12)
        heading = row(label(tr("Attributes"), "heading"), None, self.search)
        self.setLayout(column(heading, (view, 1), ticking, RemovedRoles(workspace), gap=4))

        self.search.textChanged.connect(lambda _: self._show(keep_ticks=True))
        view.selectionModel().currentRowChanged.connect(self._follow)
        view.clicked.connect(lambda _: self.clicked.emit())
        model.ticks_changed.connect(self._count_ticks)
        workspace.changed.connect(self._data_changed)
        workspace.opened.connect(self._start_afresh)
        self._count_ticks()

    def go_to(self, index: int) -> None:
        if index not in self.model.listed:
            self.search.clear()
        self.view.setCurrentIndex(self.model.index(self.model.listed.index(index), 0))

    def _start_afresh(self) -> None:
        self.search.clear()
        self.go_to(0)

    def _data_changed(self) -> None:
        if (schema := self._workspace.schema()) is not None:
            before = self.model.schema
            name = before.names[self.current] if before.attributes else None
            self.current = schema.positions.get(name or "", min(self.current, len(schema) - 1))
            self._show(keep_ticks=before.names == schema.names)

    def _show(self, keep_ticks: bool) -> None:
        self.model.show(self._workspace.schema() or Schema(()), self.search.text(), keep_ticks)
        if self.current in self.model.listed:
            # Until it has laid out the new rows, the view cannot scroll to one.
            self.view.doItemsLayout()
            self.go_to(self.current)

    def _follow(self, index: Index) -> None:
        if index.isValid() and self.model.listed[index.row()] != self.current:
            self.current = self.model.listed[index.row()]
            self.current_changed.emit()

    def _count_ticks(self) -> None:
        count = int(self.model.ticked.sum())
        self.remove_button.setText(
            tr("Remove {count:,} ticked", count=count) if count else tr("Remove ticked")
        )
        self.remove_button.setEnabled(count > 0)

    def _remove(self) -> None:
        names = [self.model.schema.names[index] for index in np.flatnonzero(self.model.ticked)]
        self._workspace.change(editing.add_step, steps.remove_attributes(names))


def _role_and_kind(role: AttributeRole, kind: Kind) -> str:
    return tr("{role}, {kind}", role=translated(role), kind=translated(kind))
