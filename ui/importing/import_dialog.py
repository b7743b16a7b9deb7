"""The import preview: see how a file is read, and overrule any guess."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from workbench.errors import WorkbenchError
from workbench.formats import COLUMN_TYPES, LEAVE_OUT, ImportSettings, Preview
from workbench.jobs import Failure
from workbench.language import tr, translated, trc, trn
from workbench.project.document import State
from workbench.project.previews import ImportPreview, preview_import
from workbench.views.kinds import Cell

from ..widgets.data_model import DataModel
from ..widgets.data_table import data_table
from ..widgets.layout import column, combo, panel, row, scrolling
from ..widgets.notice import notices
from ..widgets.preview_dialog import PreviewDialog
from ..widgets.schemes.fields import ignoring_wheel
from ..widgets.table import RowsModel, Table
from ..widgets.text import label, shortened, tip
from ..workspace import Workspace
from ..zoom import scaled
from .import_form import ImportForm, words_of

_ROWS_SHOWN = 200


class ImportDialog(PreviewDialog):
    """`source` is a path, or pasted text. Where that is the open data, `read_again` takes the outcome."""

    def __init__(
        self,
        workspace: Workspace,
        source: Path | str,
        settings: ImportSettings,
        parent: QWidget,
        read_again: Callable[[State], None] | None = None,
    ) -> None:
        title = (
            tr("How to read {name}", name=source.name)
            if isinstance(source, Path)
            else tr("How to read the pasted table")
        )
        super().__init__(workspace, title, tr("Open"), parent)
        self.deliver = read_again or self.deliver
        self._source = source
        self._types, self._missing = dict(settings.types or ()), dict(settings.column_missing or ())
        self._columns: dict[str, str] = {}
        self.form = ImportForm(settings)
        self.column_box, self.type_box = (
            ignoring_wheel(combo(name, 14)) for name in (tr("Column"), tr("Type"))
        )
        for kind in COLUMN_TYPES:
            self.type_box.addItem(tr("leave it out") if kind == LEAVE_OUT else translated(kind), kind)
        self.column_missing = QLineEdit(placeholderText=tr("as above"))
        self.column_missing.setToolTip(
            tip(tr("Words with commas between them. Type just a comma if no word means missing here."))
        )
        one_column = QFormLayout()
        one_column.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
        one_column.setContentsMargins(0, 0, 4, 0)
        one_column.setVerticalSpacing(4)
        for title, control in (
            (tr("Column"), self.column_box),
            (tr("Type"), self.type_box),
            (tr("Words for missing"), self.column_missing),
        ):
            control.setAccessibleName(control.accessibleName() or title)
            one_column.addRow(title, control)
        state = workspace.state
        remark = (
            tr("Your class and steps are kept, and run again.")
            if read_again and state and state.prepared.recipe.steps
            else ""
        )
        parts = (
            label(tr("The whole file"), "heading"),
            self.form,
            label(tr("One column"), "heading"),
            one_column,
        )
        left = scrolling(panel(column(*parts, label(remark, "muted", wrap=True), None)))
        left.setFixedWidth(scaled(330))
        self.lay_out(left)
        self.form.changed.connect(self._ask)
        self.column_box.currentIndexChanged.connect(self._show_column)
        self.type_box.activated.connect(self._set_type)
        self.column_missing.textEdited.connect(self._set_missing)
        self._ask()

    def show_preview(self, outcome: ImportPreview) -> None:
        opened = outcome.state.origin.opened if outcome.state else None
        names = dict(opened.columns) if opened else {}
        if opened is None and self._drop_absent_columns(outcome):
            return
        self.offer(outcome.state)
        self.form.show_guesses(
            opened.settings if opened else outcome.raw.settings,
            outcome.raw.sheets,
            opened.doubts if opened else (),
            outcome.raw.choices,
        )
        if outcome.failure is not None:
            self.fault.fail(outcome.failure)
        elif list(names) != list(self._columns):
            self._columns = names
            self.column_box.clear()
            for name in names:
                self.column_box.addItem(shortened(name, 60), name)
        self._columns = names or self._columns
        self._show_column()
        shown = self._opened_as(outcome.state) if outcome.state else []
        self.preview.hold(
            panel(
                column(
                    *shown,
                    label(tr("As it stands in the file"), "heading"),
                    (self._raw_table(outcome.raw), 2),
                    gap=4,
                )
            )
        )

    def _drop_absent_columns(self, outcome: ImportPreview) -> bool:
        """Another header or sheet has other columns, for which the old choices mean nothing."""
        if outcome.names_absent_column and (self._types or self._missing):
            self._types, self._missing = {}, {}
            self._ask()
            return True
        return False

    def _opened_as(self, state: State) -> list[QWidget | tuple[QWidget, int]]:
        data = state.data
        model = DataModel(data.take(slice(_ROWS_SHOWN)))
        model.headers = [
            f"{shortened(attribute.name, 40)} ({translated(attribute.kind)})" for attribute in data.schema
        ]
        self.table = data_table(model, tr("As it will be read"))
        self.table.horizontalHeader().setSectionsClickable(False)
        self.table.selectionModel().currentColumnChanged.connect(
            lambda index, _: self.column_box.setCurrentIndex(
                self.column_box.findData(data.schema.names[index.column()])
            )
        )
        size = label(
            ", ".join(
                [
                    trn("{n} instance", "{n} instances", len(data)),
                    trn("{n} attribute", "{n} attributes", len(data.schema)),
                ]
            ),
            "muted",
        )
        heading = panel(row(label(tr("As it will be read"), "heading"), size, None))
        return [*notices(state.origin.opened.notes), heading, (self.table, 3)]

    def _raw_table(self, raw: Preview) -> Table:
        numbers, rows = (
            (range(1, len(raw.lines) + 1), [(line,) for line in raw.lines])
            if raw.lines
            else (raw.line_numbers, raw.rows)
        )
        width = max(map(len, rows), default=1)
        headers = [trc("of a file", "Line"), *([tr("Text")] if raw.lines else map(str, range(1, width + 1)))]
        cells: list[tuple[Cell, ...]] = [
            (number, *(cell.replace("\t", " → ") for cell in line))
            for number, line in zip(numbers, rows, strict=True)
        ]
        return Table(
            RowsModel(headers, cells), tr("As it stands in the file"), widest=2_000 if raw.lines else 260
        )

    def _show_column(self, *_: object) -> None:
        name = self.column_box.currentData()
        self.type_box.setCurrentIndex(self.type_box.findData(self._types.get(name, self._columns.get(name))))
        if not self.column_missing.hasFocus():
            self.column_missing.setText(
                (", ".join(self._missing[name]) or ",") if name in self._missing else ""
            )
        for control in (self.type_box, self.column_missing):
            control.setEnabled(name is not None)

    def _set_type(self) -> None:
        self._types[self.column_box.currentData()] = self.type_box.currentData()
        self._ask()

    def _set_missing(self, text: str) -> None:
        self._missing.pop(name := self.column_box.currentData(), None)
        self._missing |= {name: words_of(text)} if text.strip() else {}
        self._ask()

    def _ask(self) -> None:
        by_column: dict[str, Any] = {
            "types": tuple(self._types.items()) or None,
            "column_missing": tuple(self._missing.items()) or None,
        }
        try:
            self.request(preview_import, self._source, ImportSettings(**(self.form.values() | by_column)))
        except WorkbenchError as fault:
            self.show_failure(Failure.of(fault))
