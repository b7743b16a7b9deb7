"""Tick the results and plots that a report has."""

from collections.abc import Collection, Mapping, Sequence

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem

from workbench.export.parts import Reported, key_of
from workbench.export.shared_result import SharedResult
from workbench.language import tr

from ..widgets.text import shortened, tip

ByTab = Mapping[str, Sequence[Reported]]
_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class ItemList(QTreeWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setRootIsDecorated(False)
        self.setIndentation(12)
        self._lines: dict[str, QTreeWidgetItem] = {}
        self.setAccessibleName(tr("Results to include"))
        self.setColumnCount(2)
        self.setHeaderHidden(True)
        self.header().setStretchLastSection(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)

    @property
    def ticked(self) -> list[str]:
        return [key for key, line in self._lines.items() if line.checkState(0) == _TICKED]

    def fill(self, by_tab: ByTab, ticked: Collection[str]) -> None:
        with QSignalBlocker(self):
            self.clear()
            self._lines = {}
            for title, items in by_tab.items():
                group = QTreeWidgetItem(self, [title])
                for item in items:
                    line = self._lines[key_of(item)] = QTreeWidgetItem(group, [shortened(item.title, 200)])
                    line.setCheckState(0, _TICKED if key_of(item) in ticked else _UNTICKED)
                    if isinstance(item, SharedResult):
                        line.setText(1, item.reading.score)
                        line.setToolTip(0, tip("\n".join([item.data_title, *item.method.facts.values()])))
            self.expandAll()
        if first := next(iter(self.ticked), None):
            self.scrollToItem(self._lines[first])
