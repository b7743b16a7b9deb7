"""The confusion matrix in counts, shares or costs, with the instances of a cell."""

import numpy as np
from PySide6.QtWidgets import QWidget

from workbench.analyses.classify.answers import tested_table
from workbench.analyses.classify.costs import total_cost_text
from workbench.analyses.classify.mistakes import confusion_view
from workbench.analyses.classify.result import Classification
from workbench.data import Dataset
from workbench.language import tr
from workbench.views.mistakes import FEW_CLASSES
from workbench.wording import quoted

from ..plots.confusion import ConfusionPlot
from ..selection import Link
from ..tasks import Background
from ..widgets.data_table import DataTablePanel
from ..widgets.layout import Holder, button, column, combo, panel, row
from ..widgets.text import ElidedLabel
from .result_context import ResultContext


class ConfusionPage(QWidget):
    def __init__(self, result: Classification, link: Link, context: ResultContext) -> None:
        super().__init__()
        self._result, self._link, self._context = result, link, context
        self._target = target = result.predictions.target
        self.shown_box = combo(tr("Show"), 17)
        for text, shown in (
            (tr("Counts"), "counts"),
            (tr("% of actual class"), "of actual"),  # English on purpose: a key.
            (tr("% of predicted class"), "of predicted"),  # English on purpose: a key.
            (tr("Costs"), "costs"),
        ):
            self.shown_box.addItem(text, shown)
        self.total = ElidedLabel()
        controls = (self.shown_box, context.costs_button(target, self), (self.total, 1))
        self.plot = ConfusionPlot(confusion_view(result), *controls)
        self.rows, self._background = Holder(), Background(self)
        self.rows.hide()
        self.setLayout(column((self.plot, 5), (self.rows, 4)))
        self.shown_box.currentIndexChanged.connect(self._refresh)
        self.plot.cell_clicked.connect(self.open_cell)
        context.costs_changed.connect(self._refresh)
        self._refresh()

    def open_cell(self, cell: tuple[int, int] | None) -> None:
        predictions, (actual, predicted) = self._result.predictions, cell or (-1, -1)
        chosen = np.flatnonzero((predictions.actual == actual) & (predictions.predicted == predicted))
        self._link.pick(predictions.row_ids[chosen])
        self.plot.outline(cell)
        self._background.run(
            lambda: tested_table(self._result, chosen),
            lambda rows: self._show_rows(rows, actual, predicted),
            len(chosen) * len(self._result.test_data.schema),
        )

    def _show_rows(self, rows: Dataset, actual: int, predicted: int) -> None:
        if not len(rows):
            self._close_rows()
            return
        really, called = (quoted(self._target.labels[code]) for code in (actual, predicted))
        # A large matrix cannot be read in half the height.
        is_alone = len(self._target.labels) > FEW_CLASSES
        close = button(tr("Back to the matrix") if is_alone else tr("Close"), self._close_rows)
        table = DataTablePanel(rows, self._link, tr("Instances of the cell"))
        table.picked_only.hide()
        title = ElidedLabel(
            tr("Really {really}, predicted {called}", really=really, called=called), "heading"
        )
        self.rows.hold(panel(column(row((title, 1), close), (table, 1), gap=4)))
        self.rows.show()
        self.plot.setVisible(not is_alone)

    def _close_rows(self) -> None:
        self.rows.hide()
        self.rows.hold(None)
        self.plot.show()

    def _refresh(self, *_: object) -> None:
        metrics, costs = self._result.metrics, self._context.choices.costs(self._target)
        self.plot.show_counts(metrics.confusion, self.shown_box.currentData(), costs)
        self.total.setText(total_cost_text(self._result, costs))
