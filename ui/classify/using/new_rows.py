"""Predictions for the rows of a file, or of a pasted table."""

from pathlib import Path

from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QCheckBox, QWidget

from workbench.errors import WorkbenchError
from workbench.formats import ImportSettings
from workbench.formats.destinations import Input
from workbench.formats.expected_header import Source
from workbench.jobs import Failure
from workbench.language import tr
from workbench.models.model import Model
from workbench.project import using
from workbench.wording import listed

from ...importing.import_form import ImportForm
from ...selection import Link, Selection
from ...tasks import Task
from ...widgets.busy import Busy
from ...widgets.data_table import DataTablePanel
from ...widgets.layout import Holder, button, column, panel, row, scrolling
from ...widgets.notice import EmptyPane, Notice, notices
from ...widgets.opening import ask_data_file
from ...widgets.saving import FilesInUse
from ...widgets.text import ElidedLabel
from ...workspace import Workspace
from ...zoom import scaled
from .extras_form import ExtrasForm
from .typed_rows import TypedRows

_SETTINGS_WIDTH = 320


class NewRows(QWidget):
    def __init__(self, model: Model, workspace: Workspace, typed: TypedRows) -> None:
        super().__init__()
        self._model, self._typed = model, typed
        self._source: Source = ""
        FilesInUse(self, lambda: [Input(self._source)] if isinstance(self._source, Path) else [])
        self._task = Task(workspace.pool, self)
        self.fault, self.summary = Notice(closable=True), ElidedLabel()
        self._task.done.connect(self._show)
        self._task.failed.connect(self._fail)
        self.holder = Holder(self._invitation())
        choose = button(
            tr("Predict new rows…"),
            self.ask,
            tr("Choose a file of any kind that opens"),
            "primary",
        )
        paste = button(
            tr("Paste rows"),
            self._paste,
            tr("Predict the cells that you copied, with their headings"),
        )
        busy = Busy(self._task, button(tr("Stop"), self._task.stop))
        self._settings = Holder()
        self._settings_pane = scrolling(self._settings)
        self._settings_pane.setFixedWidth(scaled(_SETTINGS_WIDTH))
        self._review = QCheckBox(tr("Import settings"))
        self._review.toggled.connect(self._settings_pane.setVisible)
        self._extras = ExtrasForm(model, typed)
        self._extras.changed.connect(self._read)
        top = row(choose, paste, (self.summary, 1), busy, self._review)
        self.setLayout(column(top, self._extras, self.fault, (row((self.holder, 1), self._settings_pane), 1)))
        self._review.hide()
        self._settings_pane.hide()
        self.setAcceptDrops(True)
        if pasted := typed.get("pasted"):
            self.predict(pasted)
        else:
            self._read()

    def predict(self, source: Source) -> None:
        self._typed.put("pasted", source if isinstance(source, str) else None)
        self._typed.put("read", None)
        self._source, self._form = source, ImportForm(ImportSettings())
        self._form.changed.connect(self._read)
        self._settings.hold(panel(column(self._form, None)))
        self._review.show()
        self._read()

    def _read(self) -> None:
        self.fault.hide()
        if not self._source:
            if kept := self._typed.get("read"):
                self._task.update(using.predict_rows, self._model, kept, self._extras.value())
            return
        try:
            settings = ImportSettings(**self._form.values())
        except WorkbenchError as fault:
            self._task.stop()
            self._fail(Failure.of(fault))
        else:
            self._task.update(using.predict_source, self._model, self._source, settings, self._extras.value())

    def _fail(self, failure: Failure) -> None:
        """Earlier predictions go, lest they be taken for those of these rows."""
        self.summary.setText("")
        self.holder.hold(self._invitation())
        self.fault.fail(failure)

    def _invitation(self) -> EmptyPane:
        text = tr(
            "Open or drop a file, or paste cells from a spreadsheet. The model reads the columns "
            "{names}, in any order. Other columns are kept beside the predictions.",
            names=listed(self._model.asked_names, 8),
        )
        if shaping := self._model.shaping:
            text = tr(
                "Open or drop a file like the one that you began with, or paste its cells: {names}. {needs}",
                names=listed(shaping.source.names, 8),
                needs=shaping.needs(),
            )
        return EmptyPane(tr("No new rows yet"), text)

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

    def ask(self) -> None:
        if path := ask_data_file(self, tr("Open the rows to predict")):
            self.predict(path)

    def _paste(self) -> None:
        if (text := QGuiApplication.clipboard().text()).strip():
            self.predict(text)
        else:
            advice = tr("Copy the cells in your spreadsheet first, with their headings.")
            self.fault.fail(Failure(tr("The clipboard holds no table."), advice))

    def _show(self, predicted: using.Predicted) -> None:
        self.summary.setText(f"{predicted.read.title}, {predicted.summary}")
        if (opened := predicted.opened) is not None:
            self._form.show_guesses(opened.settings, opened.sheets, opened.doubts)
            if isinstance(self._source, Path):
                self._typed.put("read", predicted.read)
        # These rows are in no other table or plot, so they have a selection of their own.
        table = DataTablePanel(predicted.table, Link(Selection(self), "new rows"), predicted.table.name)
        table.picked_only.hide()
        if predicted.reasons:
            table.table.show_two_lines()
        self.holder.hold(panel(column(*notices(predicted.notes), (table, 1))))
