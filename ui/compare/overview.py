"""The table of an experiment, with its reading above and the chosen cell's verdict below."""

from collections.abc import Callable

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from workbench.analyses.compare.comparison import Cell, Comparison
from workbench.analyses.compare.tables import overview
from workbench.analyses.compare.verdicts import explain
from workbench.analyses.reading import Reading
from workbench.analyses.readings_switch import have_readings
from workbench.jobs import Failure
from workbench.language import tr

from ..plots.colours import translucent
from ..plots.fold_boxes import verdict_colour
from ..widgets.layout import button, column, panel, row, scrolling
from ..widgets.live_table import LiveTable
from ..widgets.notice import Notice
from ..widgets.text import label

_MOST_ROWS_IN_VIEW = 12


class Overview(QWidget):
    def __init__(self, use: Callable[[Cell], None]) -> None:
        super().__init__()
        self._comparison: Comparison | None = None
        self._swapped: bool | None = None
        self._chosen: tuple[int, int] | None = None
        self.headline, self.text = label(role="title", wrap=True), label(wrap=True)
        self.grid = LiveTable(self._tint, (tr("Swap"), self._swap))
        self.verdict, self.failure = label(wrap=True), Notice()
        self._use = use
        hint = tr("Train and test this model alone, as an ordinary result")
        self.use_button = button(tr("Use this one"), self._use_chosen, hint)
        self._card = panel(row((self.verdict, 1), self.use_button, margin=8), "card")
        self.warnings, self.notes = Notice(), Notice()
        parts = (self.headline, self.text, self.grid, self._card, self.failure, self.warnings, self.notes)
        self.setLayout(row(scrolling(panel(column(*parts, None)))))
        self.grid.picked.connect(self._pick)

    def show_comparison(self, comparison: Comparison, reading: Reading) -> None:
        self._comparison = comparison
        self.headline.setText(reading.headline)
        self.text.setText(reading.text)
        self.warnings.say("\n".join(note.text for note in reading.notes if note.warning), "warning")
        self.notes.say("\n".join(note.text for note in reading.notes if not note.warning))
        self._show_grid()
        self._explain()

    @property
    def _schemes_down(self) -> bool:
        """The longer list runs down, unless the user has chosen."""
        assert self._comparison is not None
        experiment = self._comparison.experiment
        return len(experiment.schemes) >= len(experiment.subjects) if self._swapped is None else self._swapped

    def _show_grid(self) -> None:
        assert self._comparison is not None
        self.grid.show_view(view := overview(self._comparison, self._schemes_down))
        table = self.grid.table
        lines = min(len(view.rows), _MOST_ROWS_IN_VIEW) * table.verticalHeader().defaultSectionSize()
        around = (
            table.horizontalHeader().sizeHint().height() + table.horizontalScrollBar().sizeHint().height()
        )
        table.setFixedHeight(lines + around + 2 * table.frameWidth())

    def _swap(self) -> None:
        self._swapped = not self._schemes_down
        self._show_grid()

    def _place(self, line: int, column: int) -> tuple[int, int]:
        return (column - 1, line) if self._schemes_down else (line, column - 1)

    def _cell(self, place: tuple[int, int] | None) -> Cell | None:
        if self._comparison is None or place not in self._comparison.experiment.keys:
            return None
        return self._comparison.cells_of(place[0])[place[1]]

    def _tint(self, line: int, column: int) -> QColor | None:
        cell = self._cell(self._place(line, column))
        is_marked = cell is not None and cell.verdict in ("better", "worse")
        return translucent(verdict_colour(cell.verdict), 0.22) if cell and is_marked else None

    def _pick(self, line: int, column: int) -> None:
        self._chosen = self._place(line, column)
        self._explain()

    def _use_chosen(self) -> None:
        if (cell := self._cell(self._chosen)) is not None:
            self._use(cell)

    def _explain(self) -> None:
        assert self._comparison is not None
        cell = self._cell(self._chosen)
        text = (
            tr("Click a cell, and its verdict is explained here.")
            if cell is None
            else explain(self._comparison, cell)
        )
        self.verdict.setText(text)
        self.verdict.setVisible(have_readings())
        self.use_button.setVisible(cell is not None)
        self._card.setVisible(have_readings() if cell is None else not cell.failure)
        if cell and cell.failure:
            self.failure.fail(Failure(text, details=cell.failure.details))
        else:
            self.failure.hide()
