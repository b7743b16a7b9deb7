"""A data set in a table that sorts, searches, and shows the shared selection."""

import numpy as np
from PySide6.QtCore import QItemSelectionModel, QTimer
from PySide6.QtWidgets import QCheckBox, QLineEdit

from workbench.data import Array, Dataset
from workbench.data.ordering import matching_rows, sorted_rows
from workbench.language import tr, trn

from ..selection import Link
from ..tasks import Background
from ..zoom import scaled
from .data_model import DataModel
from .layout import Part
from .table import Table, TablePanel
from .text import ElidedLabel, tip


def data_table(model: DataModel, name: str) -> Table:
    """With each instance's number from the file down the side."""
    table = Table(model, name, widest=260)
    numbers = table.verticalHeader()
    numbers.setSelectionModel(QItemSelectionModel(model, table))
    numbers.setFixedWidth(
        table.fontMetrics().horizontalAdvance(f"{model.dataset.row_ids.max(initial=999) + 1:,}") + 14
    )
    numbers.show()
    return table


class DataTablePanel(TablePanel):
    def __init__(self, data: Dataset, link: Link, name: str, *controls: Part, editable: bool = False) -> None:
        self.model = DataModel(data, editable)
        self.search = QLineEdit(placeholderText=tr("Search"), clearButtonEnabled=True)
        self.search.setMaximumWidth(scaled(170))
        self.search.setAccessibleName(tr("Search the table"))
        self.search.setToolTip(
            tip(tr("Finds words in labels, text and dates, numbers by their value, and ? for missing."))
        )
        self.picked_only = QCheckBox(tr("Picked only"))
        self.picked_only.setToolTip(
            tip(tr("Show only the instances that were picked in a plot, a tree or a matrix."))
        )
        self.count = ElidedLabel(role="muted")
        super().__init__(
            data_table(self.model, name), self.search, self.picked_only, (self.count, 1), *controls
        )
        self._link, self._picking = link, False
        self._sort: tuple[int, bool] = (-1, False)
        self._allowed: Array | None = None
        self._ordering = Background(self)
        typing = QTimer(self, singleShot=True, interval=200)
        typing.timeout.connect(self._reorder)
        self.search.textChanged.connect(lambda _: typing.start())
        self.picked_only.toggled.connect(lambda _: self._reorder())
        self.model.sort_wanted.connect(self._sort_by)
        self.table.selectionModel().selectionChanged.connect(self._pick)
        link.selection.changed.connect(self._show_picked)
        self._show_picked()

    def restrict(self, allowed: Array | None) -> None:
        self._allowed = allowed
        self._reorder()

    def set_data(self, data: Dataset) -> None:
        """The same rows and columns with other values, which leaves the table where it is."""
        self.model.dataset = data
        self.table.viewport().update()

    def _sort_by(self, column: int, descending: bool) -> None:
        self._sort = (column, descending)
        self._reorder()

    def _reorder(self) -> None:
        data, text, (column, descending) = self.model.dataset, self.search.text().strip(), self._sort
        masks = [
            mask
            for mask in (self._allowed, self.model.picked if self.picked_only.isChecked() else None)
            if mask is not None
        ]

        def work() -> Array:
            order = sorted_rows(data, column, descending) if column >= 0 else np.arange(len(data))
            for mask in [*masks, *([matching_rows(data, text)] if text else [])]:
                order = order[mask[order]]
            return order

        self._ordering.run(work, self._show_order, len(data) * len(data.schema))

    def _show_order(self, order: Array) -> None:
        self.model.reorder(order)
        self._show_count()

    def _show_count(self) -> None:
        shown, total = len(self.model.order), len(self.model.dataset)
        self.count.setText(
            trn("{n} row", "{n} rows", total)
            if shown == total
            else trn("{shown:,} of {n} row", "{shown:,} of {n} rows", total, shown=shown)
        )

    def _pick(self, *_: object) -> None:
        # While only picked rows are listed, a click must not shrink the list to one.
        if not self.picked_only.isChecked():
            self._picking = True
            self._link.pick(self.model.dataset.row_ids[self.table.selected_rows()])
            self._picking = False

    def _show_picked(self) -> None:
        self.model.picked = self._link.mask(self.model.dataset.row_ids)
        self.picked_only.setEnabled(not self._link.is_empty)
        if not self._picking:
            self.table.selectionModel().reset()
        if self._link.is_empty:
            self.picked_only.setChecked(False)
        if self.picked_only.isChecked():
            self._reorder()
        self._show_count()
        self.table.viewport().update()
