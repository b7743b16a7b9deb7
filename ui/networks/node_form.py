"""The chosen node's name, values, parents and table, to edit."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from workbench.bayesnets import editing
from workbench.bayesnets.network import BayesianNetwork
from workbench.language import tr

from ..widgets.layout import Holder, button, column, row
from ..widgets.text import label, tip
from .tables import ProbabilityModel, table_panel


class NodeForm(QWidget):
    """`change` takes a function of `editing` and its arguments after the network."""

    def __init__(self, change: Callable[..., Any]) -> None:
        super().__init__()
        self._change, self._network, self._node = change, BayesianNetwork(), -1
        self._shape: object = None
        self.name = QLineEdit()
        self.name.editingFinished.connect(self._rename)
        self.values, self.parents, self.table = QListWidget(), QListWidget(), Holder()
        # Queued, since a change may rebuild the list that is still reporting it.
        self.values.itemChanged.connect(self._rename_values, Qt.ConnectionType.QueuedConnection)
        self.parents.itemChanged.connect(self._tick, Qt.ConnectionType.QueuedConnection)
        self.values.setToolTip(tip(tr("Double-click a value to rename it.")))
        self.parents.setToolTip(tip(tr("A tick is an arrow from that node to this one.")))
        for field, name in (
            (self.name, tr("Name")),
            (self.values, tr("Values")),
            (self.parents, tr("Parents")),
        ):
            field.setAccessibleName(name)
        for box in (self.values, self.parents):
            box.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.remove_button = button(tr("Remove value"), self._remove_value)
        values = column(
            label(tr("Values")),
            self.values,
            row(button(tr("Add value"), self._add_value), self.remove_button, gap=4),
            gap=4,
        )
        lists = row((values, 1), (column(label(tr("Parents")), self.parents, gap=4), 1))
        hint = label(
            tr("Click a probability and type. The rest of its row makes up the difference."),
            "muted",
            wrap=True,
        )
        self.setLayout(column(row(label(tr("Name")), self.name), (lists, 2), (self.table, 3), hint))

    def show_node(self, network: BayesianNetwork, index: int) -> None:
        self._network, self._node, node = network, index, network.nodes[index]
        self.name.setText(node.name)
        self.name.setCursorPosition(0)
        self.remove_button.setEnabled(len(node.values) > 1)
        self._fill(self.values, node.values)
        self._fill(self.parents, network.names, node.parents)
        shape = [(m, network.names[m], network.nodes[m].values) for m in network.family(index)]
        model = self.table.content.findChild(ProbabilityModel) if self.table.content else None
        if model is not None and shape == self._shape:
            model.follow(network)
        else:
            self.table.hold(table_panel(network, index, self._type))
        self._shape = shape

    def _fill(self, box: QListWidget, texts: tuple[str, ...], ticked: tuple[int, ...] | None = None) -> None:
        """Items are reused, so that the list keeps its place."""
        with QSignalBlocker(box):
            while box.count() > len(texts):
                box.takeItem(len(texts))
            for number, text in enumerate(texts):
                item = box.item(number) or QListWidgetItem(box)
                item.setText(text)
                if ticked is None:
                    item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
                else:
                    item.setCheckState(Qt.CheckState.Checked if number in ticked else Qt.CheckState.Unchecked)
                    item.setHidden(number == self._node)

    def _rename(self) -> None:
        if self.name.isModified():
            self.name.setModified(False)
            self._change(editing.rename, self._node, self.name.text())

    def _rename_values(self) -> None:
        values = tuple(self.values.item(number).text().strip() for number in range(self.values.count()))
        if values != self._network.nodes[self._node].values:
            self._change(editing.set_values, self._node, values)

    def _add_value(self) -> None:
        values = self._network.nodes[self._node].values
        number = len(values) + 1
        while (value := tr("value {number}", number=number)) in values:
            number += 1
        if self._change(editing.set_values, self._node, (*values, value)):
            self.values.setCurrentRow(len(values))
            self.values.editItem(self.values.currentItem())

    def _remove_value(self) -> None:
        values = list(self._network.nodes[self._node].values)
        del values[self.values.currentRow()]
        self._change(editing.set_values, self._node, values)

    def _tick(self) -> None:
        for parent in range(self.parents.count()):
            wanted = self.parents.item(parent).checkState() == Qt.CheckState.Checked
            if wanted != (parent in self._network.nodes[self._node].parents):
                self._change(editing.add_arrow if wanted else editing.remove_arrow, parent, self._node)
                return

    def _type(self, table_row: int, value: int, text: str) -> None:
        def typed(network: BayesianNetwork) -> BayesianNetwork:
            return editing.set_probability(
                network, self._node, table_row, value, editing.read_probability(text)
            )

        self._change(typed)
