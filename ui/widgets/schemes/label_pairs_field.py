"""A table of old labels, with a cell for each one's new name."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from workbench.errors import WorkbenchError
from workbench.language import tr, trn
from workbench.plugins.label_pairs import pairs_text, read_pairs
from workbench.plugins.ranges import pick

from ..layout import column, panel
from ..text import label, tip
from .fields import Field

_MOST_ROWS = 500
_SHOWN_ROWS = 9


class LabelPairsField(Field):
    """It lists the labels of the attributes that its form picks. What was typed stays when those change."""

    wide = True

    def build(self, value: str) -> QWidget:
        self._text, self._olds = value, list[str]()
        self.table = QTableWidget(0, 2)
        self.table.setAccessibleName(self.option.label)
        self.table.setHorizontalHeaderLabels([tr("Old label"), tr("New label")])
        self.table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.table.verticalHeader().hide()
        self.table.setWordWrap(False)
        self.table.setTabKeyNavigation(False)
        self.table.setEditTriggers(QAbstractItemView.EditTrigger.AllEditTriggers)
        self.table.itemChanged.connect(self._take)
        self._more = label(role="muted", wrap=True)
        return panel(column(self.table, self._more, gap=2))

    def value(self) -> str:
        return self._text

    def siblings_ready(self) -> None:
        self._fill()

    def sibling_changed(self) -> None:
        self._fill()

    def _pairs(self) -> dict[str, str]:
        try:
            return read_pairs(self._text)
        except WorkbenchError:
            # The preview tells why, and the first edit here replaces it.
            return {}

    def _labels(self) -> list[str]:
        if (schema := self.context.schema()) is None:
            return []
        try:
            picked = set(pick(self.context.sibling("attributes"), schema))
        except WorkbenchError:
            return []
        invert = self.context.sibling("invert")
        return [
            *dict.fromkeys(old for j, a in enumerate(schema) if (j in picked) != invert for old in a.labels)
        ]

    def _fill(self) -> None:
        pairs, labels = self._pairs(), self._labels()
        self._olds = [*dict.fromkeys([*labels[:_MOST_ROWS], *pairs])]
        with QSignalBlocker(self.table):
            self.table.setRowCount(len(self._olds))
            for line, old in enumerate(self._olds):
                item = QTableWidgetItem(old)
                item.setFlags(Qt.ItemFlag.ItemIsEnabled)
                item.setToolTip(tip(old))
                self.table.setItem(line, 0, item)
                self.table.setItem(line, 1, QTableWidgetItem(pairs.get(old, "")))
        rows = min(max(len(self._olds), 1), _SHOWN_ROWS) * self.table.verticalHeader().defaultSectionSize()
        self.table.setFixedHeight(rows + self.table.horizontalHeader().sizeHint().height() + 4)
        hidden = len(labels) - _MOST_ROWS
        self._more.setText(
            trn("{n} more label is not listed.", "{n} more labels are not listed.", max(hidden, 0))
        )
        self._more.setVisible(hidden > 0)

    def _take(self, item: QTableWidgetItem) -> None:
        pairs = self._pairs() | {self._olds[item.row()]: item.text().strip()}
        self._text = pairs_text({old: new for old, new in pairs.items() if new})
        self.announce()
