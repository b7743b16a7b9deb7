"""A data set as a table model, quick at a million rows."""

from collections.abc import Iterable, Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor

from workbench.data import Array, Dataset, Kind
from workbench.data.cells import cell_text, plain_values
from workbench.language import localised, tr, with_local_point
from workbench.views.kinds import Cell
from workbench.wording import readable

from ..theme import colours
from .table import Index, Role, TableModel

_ROWS_AT_ONCE = 5_000


class DataModel(TableModel):
    """It changes nothing itself: a sort or an edit is announced, and comes back as a new order or data set."""

    sort_wanted = Signal(int, bool)
    edited = Signal(int, int, str)

    def __init__(self, data: Dataset, editable: bool = False) -> None:
        super().__init__(data.schema.names, len(data))
        self.dataset, self._editable = data, editable
        self.picked = np.zeros(len(data), dtype=bool)
        self.stressed: set[int] = set() if data.schema.class_index is None else {data.schema.class_index}

    def exact_text(self, source_row: int, column: int) -> str:
        return cell_text(self.dataset.schema[column], self.dataset.cell(source_row, column))

    def text(self, source_row: int, column: int) -> str:
        text = self.exact_text(source_row, column)
        if len(text) > 12 and self.is_number(column):
            number = float(text)
            return f"{number:.6g}" if abs(number) < 1000 else readable(number)
        return text

    def shown_text(self, source_row: int, column: int) -> str:
        return self._in_local_form(self.text(source_row, column), column)

    def _in_local_form(self, text: str, column: int) -> str:
        """A label stays as it is written, though it looks like a number."""
        return with_local_point(text) if self.is_number(column) else text

    def is_number(self, column: int) -> bool:
        return self.dataset.schema[column].kind is Kind.NUMERIC

    def cells(self, source_rows: Array, columns: Sequence[int]) -> Iterable[Sequence[Cell]]:
        chosen = self.dataset.select(columns)
        for start in range(0, len(source_rows), _ROWS_AT_ONCE):
            part = chosen.take(source_rows[start : start + _ROWS_AT_ONCE])
            yield from zip(
                *(
                    plain_values(a, part.column(j))
                    if a.inner is None
                    else [cell_text(a, bag) for bag in part.column(j)]
                    for j, a in enumerate(part.schema)
                ),
                strict=True,
            )

    def sort(self, column: int, order: Qt.SortOrder = Qt.SortOrder.AscendingOrder) -> None:
        self.sort_wanted.emit(column, order == Qt.SortOrder.DescendingOrder)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        source_row = self.order[index.row()]
        if role == Role.BackgroundRole:
            return QColor(colours().picked) if self.picked[source_row] else None
        if role == Role.ForegroundRole:
            return QColor(colours().disabled) if self.exact_text(source_row, index.column()) == "?" else None
        if role == Role.EditRole:
            return self._in_local_form(self.exact_text(source_row, index.column()), index.column())
        return super().data(index, role)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Vertical:
            number = int(self.dataset.row_ids[self.order[section]]) + 1 if section < len(self.order) else 0
            return (localised(f"{number:,}") if number else tr("new")) if role == Role.DisplayRole else None
        if role == Role.ForegroundRole and section in self.stressed:
            return QColor(colours().accent)
        return super().headerData(section, orientation, role)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
        can_edit = self._editable and index.isValid() and self.dataset.schema[index.column()].inner is None
        return flags | Qt.ItemFlag.ItemIsEditable if can_edit else flags

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        source_row = int(self.order[index.row()])
        if value != self.data(index, Role.EditRole):
            self.edited.emit(source_row, index.column(), value)
        return True
