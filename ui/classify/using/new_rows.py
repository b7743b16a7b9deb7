"""Predictions for the rows of a file, or of a pasted table."""

from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QWidget

from workbench.evaluation.model import Model
from workbench.formats import ImportSettings
from workbench.formats.expected import Source
from workbench.jobs import Failure
from workbench.project import using
from workbench.wording import listed

from ...selection import Link, Selection
from ...tasks import Task
from ...widgets.busy import Busy
from ...widgets.data_table import DataTablePanel
from ...widgets.layout import Holder, button, column, panel, row
from ...widgets.notice import EmptyPane, Notice, notices
from ...widgets.opening import ask_data_file
from ...widgets.text import ElidedLabel
from ...workspace import Workspace


class NewRows(QWidget):
    def __init__(self, model: Model, workspace: Workspace) -> None:
        super().__init__()
        self._model = model
        self._task = Task(workspace.pool, self)
        self.fault, self.summary = Notice(closable=True), ElidedLabel()
        self._task.done.connect(self._show)
        self._task.failed.connect(self.fault.fail)
        invitation = self.tr(
            "Open or drop a file, or paste cells from a spreadsheet. The model reads the columns {}, "
            "in any order. Other columns are kept beside the predictions."
        ).format(listed(model.asked_names, 8))
        self.holder = Holder(EmptyPane(self.tr("No new rows yet"), invitation))
        choose = button(
            self.tr("Predict new rows…"),
            self._ask,
            self.tr("Choose a file of any kind that opens"),
            "primary",
        )
        paste = button(
            self.tr("Paste rows"),
            self._paste,
            self.tr("Predict the cells that you copied, with their headings"),
        )
        busy = Busy(self._task, button(self.tr("Stop"), self._task.stop))
        self.setLayout(column(row(choose, paste, (self.summary, 1), busy), self.fault, (self.holder, 1)))
        self.setAcceptDrops(True)

    def predict(self, source: Source) -> None:
        self.fault.hide()
        self._task.start(using.predict_source, self._model, source, ImportSettings())

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if self._dropped(event) is not None:
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if (path := self._dropped(event)) is not None:
            self.predict(path)

    def _dropped(self, event: QDropEvent) -> Path | None:
        """A model is left to the window, which opens it."""
        paths = (Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile())
        return next((path for path in paths if not using.is_model_file(path)), None)

    def _ask(self) -> None:
        if path := ask_data_file(self, self.tr("Open the rows to predict")):
            self.predict(path)

    def _paste(self) -> None:
        if (text := QGuiApplication.clipboard().text()).strip():
            self.predict(text)
        else:
            advice = self.tr("Copy the cells in your spreadsheet first, with their headings.")
            self.fault.fail(Failure(self.tr("The clipboard holds no table."), advice))

    def _show(self, predicted: using.Predicted) -> None:
        self.summary.setText(f"{predicted.title}, {predicted.summary}")
        # These rows are in no other table or plot, so they have a selection of their own.
        table = DataTablePanel(predicted.table, Link(Selection(self), "new rows"), predicted.table.name)
        table.picked_only.hide()
        self.holder.hold(panel(column(*notices(predicted.notes), (table, 1))))
