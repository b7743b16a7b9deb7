"""Rules as sentences, in a table that filters and sorts."""

import numpy as np
from PySide6.QtCore import QItemSelection, QItemSelectionModel, Qt, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QAbstractItemView, QLineEdit

from workbench.analyses.associate.rule_table import SIDES, RuleTable
from workbench.data import Array
from workbench.language import tr
from workbench.views.kinds import Cell

from ..selection import Link
from ..tasks import Background
from ..widgets.layout import combo
from ..widgets.table import Table, TableModel, TablePanel
from ..widgets.text import label

_MOST_ROWS_FITTED = 200


class RulesModel(TableModel):
    """The list sorts it, since that goes together with filtering."""

    sort_wanted = Signal()

    def __init__(self, rules: RuleTable) -> None:
        super().__init__(rules.headers, len(rules.rules), rules.hints)
        self._rules, self.sorting = rules, (-1, False)

    def cell(self, source_row: int, column: int) -> Cell:
        return self._rules.cell(source_row, column)

    def text(self, source_row: int, column: int) -> str:
        style = self._rules.style(column)
        return format(self.cell(source_row, column), style) if style else super().text(source_row, column)

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.sorting = (column, order == Qt.SortOrder.DescendingOrder)
        self.sort_wanted.emit()


class RuleList(TablePanel):
    """`picked` holds positions of rules."""

    def __init__(self, rules: RuleTable, picked: Link) -> None:
        self._model = RulesModel(rules)
        table, self.words, self.side = (
            Table(self._model, tr("Rules")),
            QLineEdit(clearButtonEnabled=True),
            combo("", 11),
        )
        self.count = label(role="muted")
        super().__init__(table, (self.words, 1), self.side, self.count)
        self._rules, self._picked, self._arranging, self._is_following = (
            rules,
            picked,
            Background(self),
            False,
        )
        self.words.setPlaceholderText(tr("Show only rules with these words"))
        self.words.setAccessibleName(tr("Filter the rules"))
        self.side.setAccessibleName(tr("Side to look on"))
        self.side.addItems([tr("on either side"), tr("after “if”"), tr("after “then”")])
        table.setWordWrap(True)
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.give_rest_to(1, least=220)
        table.verticalHeader().setMinimumSectionSize(table.verticalHeader().defaultSectionSize())
        table.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().lineSpacing() + 7)
        # A column's new width is only in force once its signal has been handled.
        self._fitting = QTimer(self, singleShot=True)
        self._fitting.timeout.connect(self._fit_rows)
        table.horizontalHeader().sectionResized.connect(lambda: self._fitting.start(0))
        table.selectionModel().selectionChanged.connect(self._pick)
        for signal in (self.words.textChanged, self.side.currentIndexChanged, self._model.sort_wanted):
            signal.connect(self._arrange)
        self._arrange()

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_picked()

    def _arrange(self, *_: object) -> None:
        wanted = (
            self.words.text(),
            [SIDES, SIDES[:1], SIDES[1:]][self.side.currentIndex()],
            *self._model.sorting,
        )
        self._arranging.run(lambda: self._rules.order(*wanted), self._show, 20 * len(self._rules.rules))

    def _show(self, order: Array) -> None:
        self._model.reorder(order)
        self.count.setText(tr("{count:,} of {total:,}", count=len(order), total=len(self._rules.rules)))
        self._fit_rows()
        self._follow_picked()

    def _fit_rows(self) -> None:
        if len(self._model.order) <= _MOST_ROWS_FITTED:
            self.table.resizeRowsToContents()

    def _pick(self) -> None:
        if not self._is_following:
            self._picked.pick(self.table.selected_rows())

    def _follow_picked(self) -> None:
        edges = np.flatnonzero(np.diff(self._picked.mask(self._model.order), prepend=False, append=False))
        selection, last = QItemSelection(), len(self._model.headers) - 1
        for start, stop in edges.reshape(-1, 2).tolist():
            selection.select(self._model.index(start, 0), self._model.index(stop - 1, last))
        self._is_following = True
        self.table.selectionModel().select(selection, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self._is_following = False
