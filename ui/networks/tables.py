"""A node's table of probabilities."""

from collections.abc import Callable
from typing import Any

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractItemView

from workbench.bayesnets.network import BayesianNetwork
from workbench.language import tr
from workbench.views.kinds import Cell

from ..widgets.table import Index, Role, Table, TableModel, TablePanel
from ..widgets.text import ElidedLabel

Edit = Callable[[int, int, str], None]
"""Takes a row and a column of the node's table, and what was typed there."""


class ProbabilityModel(TableModel):
    """The parents' values, and then the probability of each of the node's own."""

    def __init__(self, network: BayesianNetwork, node: int, edit: Edit | None) -> None:
        own = network.nodes[node]
        headers = [
            *(network.names[parent] for parent in own.parents),
            *(f"P({value})" for value in own.values),
        ]
        super().__init__(headers, len(own.table))
        self.network, self.node, self._edit, self._first = network, node, edit, len(own.parents)

    def follow(self, network: BayesianNetwork) -> None:
        """Other probabilities in the same rows and columns, so the cursor stays where it is."""
        self.network = network
        self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1))

    def cell(self, source_row: int, column: int) -> Cell:
        if column < self._first:
            return self.network.conditions(self.node, source_row)[column]
        return float(self.network.nodes[self.node].table[source_row, column - self._first])

    def text(self, source_row: int, column: int) -> str:
        cell = self.cell(source_row, column)
        return cell if isinstance(cell, str) else f"{cell:.6g}" if self._edit else f"{cell:.4g}"

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        rows = np.arange(len(self.order))
        if column >= 0:
            rows = np.argsort(np.array([self.cell(row, column) for row in rows.tolist()]), kind="stable")
        self.reorder(rows[::-1] if column >= 0 and order == Qt.SortOrder.DescendingOrder else rows)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if self._edit and index.column() >= self._first else flags

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        return super().data(index, Role.DisplayRole if role == Role.EditRole else role)

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if self._edit and value != self.data(index):
            self._edit(int(self.order[index.row()]), index.column() - self._first, value)
        return True


def table_panel(network: BayesianNetwork, node: int, edit: Edit | None = None) -> TablePanel:
    title = tr("Table of {name}", name=network.names[node])
    table = Table(ProbabilityModel(network, node, edit), title, widest=170)
    if edit:
        triggers = QAbstractItemView.EditTrigger
        table.setEditTriggers(triggers.DoubleClicked | triggers.AnyKeyPressed | triggers.EditKeyPressed)
    return TablePanel(table, (ElidedLabel(title, "heading"), 1))
