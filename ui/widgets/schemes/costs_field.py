"""The cost-matrix editor."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialogButtonBox, QTableWidget, QTableWidgetItem, QWidget

from workbench.data.number_text import with_point
from workbench.errors import WorkbenchError
from workbench.jobs import Failure
from workbench.language import tr, with_local_point
from workbench.plugins import Option
from workbench.plugins.costs import Costs, equal_costs
from workbench.wording import exact

from ...theme import GAP
from ..dialog import Dialog
from ..layout import button, column, panel, row
from ..notice import Notice
from ..text import label, shortened
from .fields import TextField

MOST_LABELS = 100


class CostDialog(Dialog):
    def __init__(self, option: Option[Costs], labels: Sequence[str], costs: Costs, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(option.label)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._option, self.costs = option, costs
        names = [shortened(name, 30) for name in labels]
        self.grid = QTableWidget(len(labels), len(labels))
        self.grid.setAccessibleName(option.label)
        self.grid.setHorizontalHeaderLabels([tr("predicted\n{name}", name=name) for name in names])
        self.grid.setVerticalHeaderLabels([tr("really {name}", name=name) for name in names])
        for actual, line in enumerate(costs if len(costs) == len(labels) else equal_costs(len(labels))):
            for predicted, cost in enumerate(line):
                item = QTableWidgetItem(with_local_point(exact(cost)))
                item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
                self.grid.setItem(actual, predicted, item)
        self.grid.resizeColumnsToContents()
        self.notice = Notice()
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Ok | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.accepted.connect(self._check)
        buttons.rejected.connect(self.reject)
        text = tr("Type what each mistake costs. A 5 makes that mistake as bad as five mistakes that cost 1.")
        self.setLayout(column(label(text, wrap=True), (self.grid, 1), self.notice, buttons, margin=GAP + 4))
        self.resize(min(900, 300 + 110 * len(labels)), min(600, 200 + 32 * len(labels)))

    def _check(self) -> None:
        size = range(self.grid.rowCount())
        cells = [[item.text() if (item := self.grid.item(a, p)) else "" for p in size] for a in size]
        try:
            self.costs = self._option.checked([[*map(with_point, line)] for line in cells])
        except WorkbenchError as fault:
            self.notice.fail(Failure(fault.message))
        else:
            self.accept()


class CostsField(TextField):
    wide = True

    def build(self, value: Costs) -> QWidget:
        super().build(value)
        self.edit.setAccessibleName(self.option.label)
        self.edit.setText(self.option.text(value) if value else "")
        self.edit.setPlaceholderText(tr("All mistakes cost the same"))
        self._notice = Notice(stacked=True)
        return panel(column(row((self.edit, 1), button(tr("Edit…"), self._open), gap=4), self._notice))

    def _open(self) -> None:
        schema = self.context.schema()
        labels = (
            schema.class_attribute.labels if schema is not None and schema.class_index is not None else ()
        )
        if not 0 < len(labels) <= MOST_LABELS:
            self._notice.say(
                tr(
                    "The editor needs a nominal class of up to {most_labels} labels.", most_labels=MOST_LABELS
                ),
                "warning",
            )
            return
        self._notice.hide()
        try:
            costs = self.value()
        except WorkbenchError:
            costs = ()
        dialog = CostDialog(self.option, labels, costs, self)
        dialog.accepted.connect(lambda: self.edit.setText(self.option.text(dialog.costs)))
        dialog.open()
