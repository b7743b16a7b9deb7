"""The models that a search has tried, while it runs and afterwards."""

from collections.abc import Callable

from PySide6.QtWidgets import QAbstractItemView, QWidget

from workbench.language import tr
from workbench.plugins import Scheme
from workbench.views.leaderboard import LeaderboardView

from ..widgets.layout import button, column, row
from ..widgets.live_table import LiveTable
from ..widgets.text import ElidedLabel, label


class Leaderboard(QWidget):
    """`use` is given the picked model's scheme. Until one is picked, that is the leader."""

    def __init__(self, view: LeaderboardView, use: Callable[[Scheme], None]) -> None:
        super().__init__()
        self._view, self._picked = view, ""
        self.grid, self.name = LiveTable(widest=330), ElidedLabel()
        self.scheme = label(role="muted", wrap=True)
        self.grid.picked.connect(self._pick)
        hint = tr("Train and test this model alone, as an ordinary result")
        use_button = button(
            tr("Use this one"), lambda: use(Scheme.parse(self._view.schemes[self._row])), hint
        )
        self.setLayout(column(row(use_button, (self.name, 1)), (self.grid, 1), self.scheme))
        self.show_view(view)

    def show_view(self, view: LeaderboardView) -> None:
        self._view = view
        self.grid.show_view(view)
        table = self.grid.table
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        # The scheme is long, and stands under the table for the model that is picked.
        table.hideColumn(len(view.headers) - 1)
        table.give_rest_to(0, least=120)
        # The pick follows its model as the order changes.
        picked, place = self._picked, self._row
        self.grid.go_to(place)
        self._picked = picked
        self.name.setText(view.names[place])
        self.scheme.setText(view.schemes[place])

    @property
    def _row(self) -> int:
        return self._view.schemes.index(self._picked) if self._picked in self._view.schemes else 0

    def _pick(self, place: int) -> None:
        self._picked = self._view.schemes[place]
        self.name.setText(self._view.names[place])
        self.scheme.setText(self._view.schemes[place])


class LiveSearch(QWidget):
    """Takes a result's place until the search has been tested. After Stop it stays until `close` is called."""

    def __init__(
        self, view: LeaderboardView, use: Callable[[Scheme], None], close: Callable[[], None]
    ) -> None:
        super().__init__()
        self.board, self.title = Leaderboard(view, use), label(tr("Looking for the best model…"), "title")
        text = tr("Once all are tried, the search is repeated without some rows, to test it on those.")
        self.text, self._close = label(text, wrap=True), button(tr("Close"), close)
        self.setLayout(column(row((self.title, 1), self._close), self.text, (self.board, 1)))
        self._close.hide()

    def show_stopped(self) -> None:
        self.title.setText(tr("The search was stopped"))
        self.text.setText(tr("This is how far it got. You can still pick a model and use it."))
        self._close.show()
