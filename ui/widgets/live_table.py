"""A table that is filled in while it is being looked at."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor

from workbench.plugins import TableView

from ..zoom import scaled
from .layout import Holder, button
from .table import Index, Role, RowsModel, Table, TablePanel
from .text import label

Tint = Callable[[int, int], QColor | None]
_MOST_FITTED_ROWS, _WIDEST = 200, 260


class _Model(RowsModel):
    def __init__(self, view: TableView, tint: Tint | None) -> None:
        super().__init__(view.headers, view.rows, view.hints)
        self._tint = tint

    def renew(self, view: TableView) -> None:
        self._rows, self.hints = view.rows, view.hints
        if view.rows:
            self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, self.columnCount() - 1))

    def is_number(self, column: int) -> bool:
        """The baseline's rows are empty where the others have figures."""
        return any(isinstance(self.cell(each, column), int | float) for each in self.order[:12])

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.BackgroundRole and self._tint:
            return self._tint(int(self.order[index.row()]), index.column())
        return super().data(index, role)


class LiveTable(Holder):
    """While its shape stays, so do its order, its selection and its place. `picked` has a source row."""

    picked = Signal(int, int)

    def __init__(
        self,
        tint: Tint | None = None,
        beside: tuple[str, Callable[[], object]] | None = None,
        widest: int = _WIDEST,
    ) -> None:
        super().__init__()
        self._tint, self._beside, self._widest = tint, beside, widest
        self._shape: object = None

    def show_view(self, view: TableView) -> None:
        if self._shape != (shape := (tuple(view.headers), len(view.rows))):
            self._shape = shape
            self._build(view)
        self._model.renew(view)
        self._caption.setText(view.caption)
        if len(view.rows) < _MOST_FITTED_ROWS:
            for column in range(len(view.headers)):
                self._fit(column)

    def go_to(self, source_row: int) -> None:
        self.table.selectRow(self._model.order.tolist().index(source_row))

    def _fit(self, column: int) -> None:
        """Cells shrink when their last run ends. A width that the user has dragged stays."""
        if self.table.columnWidth(column) != self._fitted.get(column, self.table.columnWidth(column)):
            return
        texts = [
            self._model.headers[column] + "  ",
            *(self._model.text(n, column) for n in self._model.order),
        ]
        widest = max(self.table.fontMetrics().horizontalAdvance(text[:60]) for text in texts)
        self.table.setColumnWidth(column, min(widest + scaled(22), scaled(self._widest)))
        self._fitted[column] = self.table.columnWidth(column)

    def _build(self, view: TableView) -> None:
        self._model, self._caption = _Model(view, self._tint), label(role="muted", wrap=True)
        self.table = Table(self._model, view.title, widest=self._widest)
        self._fitted: dict[int, int] = {}
        self.table.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.table.selectionModel().currentChanged.connect(self._pick)
        self.hold(
            TablePanel(self.table, (self._caption, 1), *([button(*self._beside)] if self._beside else []))
        )

    def _pick(self, index: Index) -> None:
        if index.isValid():
            self.picked.emit(int(self._model.order[index.row()]), index.column())
