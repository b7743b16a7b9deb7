"""The pages of a marked class."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QAbstractItemView, QWidget

from workbench.assignments import tables
from workbench.assignments.sheet import Sheet
from workbench.errors import WorkbenchError
from workbench.jobs import Failure
from workbench.language import tr
from workbench.views.kinds import Cell

from ..widgets.layout import button, column, panel, row
from ..widgets.notice import EmptyPane, Notice
from ..widgets.table import RowsModel, Table
from ..widgets.tabs import SubTabs
from ..widgets.text import label
from .by_question import ByQuestion

_FIRST_QUESTION, _REMARKS = 2, -2


class SheetPages(SubTabs):
    changed = Signal()

    def __init__(self, sheet: Sheet, notice: Notice) -> None:
        super().__init__()
        self._sheet, self._notice = sheet, notice
        self._tables, self._answers = [], None
        if sheet.papers:
            self._tables.append(self.add(tr("Marks"), self._marks, "marks"))
            self._answers = self.add(tr("Answers"), self._by_question, "answers")
            self._tables.append(self.add(tr("What went wrong"), self._questions, "questions"))
        else:
            empty = tr("No hand-ins were found"), tr("Students make them with Hand in.")
            self.add(tr("Marks"), lambda: EmptyPane(*empty), "marks")
        self._aside = self.add(
            tr("Set aside ({count})", count=len(sheet.set_aside)), self._set_aside, "aside"
        )
        if sheet.set_aside and not sheet.papers:
            self.open("aside")

    def save(self) -> bool:
        marking = self._answers and self._answers.content
        return not isinstance(marking, ByQuestion) or marking.save()

    def _marks(self) -> QWidget:
        headers, rows = tables.marks_table(self._sheet)
        hints = dict(
            zip(headers[_FIRST_QUESTION:], map(tables.plain_text, self._sheet.questions), strict=False)
        )
        table = _table(RowsModel(headers[:-1], rows, hints), tr("Marks"), 180)
        table.setWordWrap(True)
        table.verticalHeader().setMinimumSectionSize(table.verticalHeader().defaultSectionSize())
        table.horizontalHeader().sectionResized.connect(lambda *_: _fit_remarks(table, rows))
        table.source.modelReset.connect(lambda: _fit_remarks(table, rows))
        table.activated.connect(lambda index: self._open_cell(table, index))
        hint = tr(
            "Double-click a mark, or press Enter, to see the answer. An empty cell waits for your mark."
        )
        return panel(column(label(hint, "muted", wrap=True), (table, 1)))

    def _open_cell(self, table: Table, index: QModelIndex) -> None:
        student, question = int(table.source.order[index.row()]), index.column() - _FIRST_QUESTION
        self.open("answers")
        self.shown.open(student, question if 0 <= question < len(self._sheet.questions) else 0)
        self.shown.await_mark()

    def _by_question(self) -> QWidget:
        marking = ByQuestion(self._sheet)
        marking.marked.connect(self._refresh)
        return marking

    def _questions(self) -> QWidget:
        table = _table(RowsModel(*tables.questions_table(self._sheet)), tr("What went wrong"))
        table.wrap_long_cells()
        return panel(column(label(tr("The hardest question comes first."), "muted"), (table, 1)))

    def _set_aside(self) -> QWidget:
        if not (aside := self._sheet.set_aside):
            return EmptyPane(tr("Every file was marked"))
        table = _table(RowsModel(*tables.set_aside_table(self._sheet)), tr("Set aside"))
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        hint = tr("Of a student's hand-ins the latest counts, unless you choose another")
        count = button(tr("Count this one"), lambda: self._choose(int(table.selected_rows()[0])), hint)
        count.setEnabled(False)
        table.selectionModel().selectionChanged.connect(
            lambda *_: count.setEnabled(any(aside[place].paper for place in table.selected_rows()))
        )
        return panel(column((table, 1), row(None, count)))

    def _choose(self, place: int) -> None:
        paper = self._sheet.set_aside[place].paper
        assert paper is not None and self._answers is not None
        if not self.save():
            self.open("answers")
            return
        try:
            self._sheet.choose(paper)
        except WorkbenchError as fault:
            self._notice.fail(Failure.of(fault))
        self._answers.invalidate()
        self._aside.invalidate()
        self._refresh()

    def _refresh(self) -> None:
        for page in self._tables:
            page.invalidate()
        self.changed.emit()


def _table(model: RowsModel, name: str, widest: int = 320) -> Table:
    table = Table(model, name, widest)
    table.horizontalHeader().setStretchLastSection(True)
    return table


def _fit_remarks(table: Table, rows: Sequence[Sequence[Cell]]) -> None:
    """Measuring only the rows that have one is quick in a large class too."""
    for place, source_row in enumerate(table.source.order):
        if rows[source_row][_REMARKS]:
            table.resizeRowToContents(place)
