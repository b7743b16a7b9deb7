"""Tables that sort, copy and export."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import (
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QPersistentModelIndex,
    QSize,
    Qt,
)
from PySide6.QtGui import QGuiApplication, QKeyEvent, QKeySequence, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableView, QWidget

from workbench.data import Array
from workbench.data.ranges import with_local_cuts
from workbench.formats import formats, rows_as_text, save_rows
from workbench.language import tr, with_local_point
from workbench.views.kinds import Cell
from workbench.wording import readable

from ..tasks import Background
from ..zoom import scaled
from .cut_figures import veil_cut_figures
from .layout import Part, button, column, row
from .notice import Notice
from .saving import ask_save_path
from .text import label_text, shortened, tip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_MEASURED_ROWS, _MEASURED_COLUMNS, _FIRST_COLUMNS = 60, 80, 16
_MOST_WRAPPED_CELLS = 1_000


class TableModel(QAbstractTableModel):
    """`order` lists the source's rows as they are shown."""

    def __init__(self, headers: Sequence[str], count: int, hints: Mapping[str, str] | None = None) -> None:
        super().__init__()
        self.headers = headers
        self.hints = hints or {}
        self.order: Array = np.arange(count)

    def cell(self, source_row: int, column: int) -> Cell:
        raise NotImplementedError

    def text(self, source_row: int, column: int) -> str:
        cell = self.cell(source_row, column)
        return "" if cell is None else cell if isinstance(cell, str) else readable(cell)

    def shown_text(self, source_row: int, column: int) -> str:
        return with_local_cuts(with_local_point(self.text(source_row, column)))

    def is_number(self, column: int) -> bool:
        return any(isinstance(self.cell(each, column), int | float | np.number) for each in self.order[:3])

    def cells(self, source_rows: Array, columns: Sequence[int]) -> Iterable[Sequence[Cell]]:
        return ([self.cell(each, column) for column in columns] for each in source_rows)

    def reorder(self, order: Array) -> None:
        self.beginResetModel()
        self.order = order
        self.endResetModel()

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.order)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.headers)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole:
            return label_text(self.shown_text(self.order[index.row()], index.column()), 400)
        if role == Role.TextAlignmentRole:
            return RIGHT if self.is_number(index.column()) else LEFT
        if role == Role.ToolTipRole:
            return tip(self.shown_text(self.order[index.row()], index.column()))
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical:
            return None
        name = self.headers[section]
        if role == Role.DisplayRole:
            return shortened(name, 80)
        if role == Role.TextAlignmentRole:
            return RIGHT if self.is_number(section) else LEFT
        return tip(self.hints.get(name, name)) if role == Role.ToolTipRole else None


class RowsModel(TableModel):
    def __init__(
        self, headers: Sequence[str], rows: Sequence[Sequence[Cell]], hints: Mapping[str, str] | None = None
    ) -> None:
        super().__init__(headers, len(rows), hints)
        self._rows = rows

    def cell(self, source_row: int, column: int) -> Cell:
        cells = self._rows[source_row]
        return cells[column] if column < len(cells) else None

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        descending = order == Qt.SortOrder.DescendingOrder

        def key(source_row: int) -> tuple[bool, bool, Any]:
            cell = self.cell(source_row, column) if column >= 0 else source_row
            if cell is None or cell != cell:
                return not descending, False, 0
            return descending, isinstance(cell, str), cell.casefold() if isinstance(cell, str) else cell

        self.reorder(
            np.array(sorted(range(len(self._rows)), key=key, reverse=descending and column >= 0), dtype=int)
        )


class _Header(QHeaderView):
    """Qt would measure 200 sections for its thickness, each time that the table gets a parent or a size."""

    def __init__(self, orientation: Qt.Orientation, table: QTableView) -> None:
        super().__init__(orientation, table)
        self.setProperty("role", "columns" if orientation == Qt.Orientation.Horizontal else "rows")
        self.setSectionsClickable(True)
        self.setHighlightSections(True)

    def sizeHint(self) -> QSize:
        if self.count() <= _FIRST_COLUMNS:
            return super().sizeHint()
        return self.sectionSizeFromContents(0).expandedTo(self.sectionSizeFromContents(self.count() - 1))


class Table(QTableView):
    """A third click on a header brings back the first order."""

    _yielding: tuple[int, int] | None = None

    def __init__(self, model: TableModel, name: str, widest: int = 320) -> None:
        super().__init__(wordWrap=False)
        self.setAlternatingRowColors(True)
        self.setTabKeyNavigation(False)
        self.setHorizontalHeader(_Header(Qt.Orientation.Horizontal, self))
        self.setVerticalHeader(_Header(Qt.Orientation.Vertical, self))
        self.horizontalHeader().setSortIndicator(-1, Qt.SortOrder.AscendingOrder)
        # Before there is a model to sort. It also stops a click on a header from selecting every row.
        self.setSortingEnabled(True)
        self.source = model
        model.setParent(self)
        self.setModel(model)
        self.setAccessibleName(name)
        self.setHorizontalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        header = self.horizontalHeader()
        # With the table's own selection, the header would ask about each of a million rows.
        header.setSelectionModel(QItemSelectionModel(model, self))
        header.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        header.setSectionsClickable(True)
        header.setSortIndicatorClearable(True)
        metrics = self.fontMetrics()
        for number in range(min(len(model.headers), _MEASURED_COLUMNS)):
            rows = model.order[: _MEASURED_ROWS if number < _FIRST_COLUMNS else _MEASURED_ROWS // 6]
            texts = {model.headers[number] + "  ", *(model.text(each, number) for each in rows.tolist())}
            longest = max(metrics.horizontalAdvance(text[:200]) for text in texts)
            self.setColumnWidth(number, min(scaled(widest), longest + scaled(26)))
        self._background = Background(self)

    def wrap_long_cells(self) -> None:
        """So that a long rule can be read whole. Measuring every row is only quick in a short table."""
        model = self.source
        columns = range(len(model.headers))
        if len(model.order) * len(columns) > _MOST_WRAPPED_CELLS:
            return
        if any(len(model.text(each, number)) > 60 for each in model.order for number in columns):
            self.setWordWrap(True)
            self.setVerticalScrollMode(QAbstractItemView.ScrollMode.ScrollPerPixel)
            self.verticalHeader().setMinimumSectionSize(self.verticalHeader().defaultSectionSize())
            model.modelReset.connect(self.resizeRowsToContents)
            self.resizeRowsToContents()

    def show_two_lines(self) -> None:
        """For cells that hold sentences, in a table of any length."""
        self.setWordWrap(True)
        rows = self.verticalHeader()
        rows.setDefaultSectionSize(rows.defaultSectionSize() + self.fontMetrics().lineSpacing())

    def give_rest_to(self, column: int, least: int) -> None:
        """This column of text takes the width that the others leave. Below `least` the table scrolls."""
        self._yielding = column, least
        self._yield()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._yield()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.horizontalScrollBar().maximum():
            veil_cut_figures(self)

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        if across:
            self.viewport().update()

    def _yield(self) -> None:
        if self._yielding is not None:
            column, least = self._yielding
            others = self.horizontalHeader().length() - self.columnWidth(column)
            self.setColumnWidth(column, max(scaled(least), self.viewport().width() - others))

    def selected_rows(self) -> Array:
        """The source's rows, in the order shown."""
        chosen = np.zeros(len(self.source.order), dtype=bool)
        for span in self._spans():
            chosen[span.top() : span.bottom() + 1] = True
        return self.source.order[chosen]

    def copy(self) -> None:
        """The selected cells, or with none selected the whole table with its headers."""
        model, rows = self.source, self.selected_rows()
        columns = sorted(
            {number for span in self._spans() for number in range(span.left(), span.right() + 1)}
        )
        if not len(rows):
            rows, columns = model.order, list(range(len(model.headers)))
        headers = [[model.headers[number] for number in columns]] if len(rows) == len(model.order) else []
        self._background.run(
            lambda: rows_as_text(headers) + rows_as_text(model.cells(rows, columns)),
            QGuiApplication.clipboard().setText,
            len(rows) * len(columns),
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        else:
            super().keyPressEvent(event)

    def _spans(self) -> Iterator[Any]:
        selection = self.selectionModel().selection()
        return (selection.at(number) for number in range(selection.count()))


class TablePanel(QWidget):
    """A table under a row of controls that ends in Copy and Export."""

    def __init__(self, table: Table, *controls: Part) -> None:
        super().__init__()
        self.table = table
        self.notice = Notice(closable=True)
        self._background = Background(self)
        self._background.failed.connect(self.notice.fail)
        copy = button(tr("Copy"), table.copy, tr("Copy the selected cells, or the whole table"))
        export = button(tr("Export…"), self._export, tr("Save the table as shown, as CSV or for Excel"))
        self.setLayout(column(row(*(controls or [None]), copy, export), self.notice, (table, 1)))

    def _export(self) -> None:
        kinds = formats().save_kinds(rows=True)
        if path := ask_save_path(
            self, tr("Export the table"), self.table.accessibleName(), kinds, self.notice.fail
        ):
            model = self.table.source
            rows = model.cells(model.order, range(len(model.headers)))
            saved = tr("Saved {name}.", name=path.name)
            self._background.run(
                lambda: save_rows(model.headers, rows, path), lambda _: self.notice.say(saved)
            )
