"""All results of the list in one table."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from workbench.analyses.classify.side_by_side import on_picking_the_best, side_by_side
from workbench.language import tr
from workbench.plugins import TableView

from ..tasks import Background
from ..theme import GAP
from ..widgets.dialog import Dialog
from ..widgets.layout import Holder, button, column
from ..widgets.notice import Notice
from ..widgets.table import RowsModel, Table, TablePanel
from ..widgets.text import label
from .result_context import ResultContext, classification


class SideBySide(Dialog):
    """It stays open beside the window, and follows the list as results come and go."""

    def __init__(self, context: ResultContext, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Results side by side"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._context, self._background = context, Background(self)
        self.notice, self.page = Notice(), Holder()
        self.setLayout(column(self.notice, (self.page, 1), margin=GAP + 4))
        self.resize(min(1200, parent.window().width() - 60), 380)
        context.results.current_changed.connect(self._refresh)
        context.costs_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        runs = self._context.results.runs
        entrants = [self._context.entrant(run) for run in runs]
        rows = sum(len(classification(run).test_data) for run in runs)
        self._background.run(lambda: side_by_side(entrants), self._show, rows)

    def _show(self, view: TableView) -> None:
        self.notice.say(view.caption, "warning")
        table = Table(RowsModel(view.headers, view.rows, view.hints), view.title, widest=240)
        hint = tr("Click a header to sort, or point at it to see what it means.")
        text = f"{on_picking_the_best(len(view.rows))} {hint}".strip()
        self.page.hold(
            TablePanel(table, (label(text, "muted", wrap=True), 1), button(tr("Close"), self.close))
        )
