"""The winner of a search, with how the others did."""

from workbench.language import in_english, tr, translated
from workbench.plugins import Dataset, View
from workbench.plugins.text_tables import aligned
from workbench.storage.soundness import require
from workbench.views.leaderboard import LeaderboardView
from workbench.wording import joined, listed, with_digits

from ..wrapping import Delegating
from .board import Entry, leaderboard


class Searched(Delegating, stored_as="BestModel"):
    """`inner` is the first of `entries`, fitted on all rows. The entries learned from at most `sampled` rows,
    where that is not 0. `too_slow` has the English names of those that were not tried.
    """

    entries: tuple[Entry, ...]
    too_slow: tuple[str, ...] = ()
    sampled: int = 0
    unused: tuple[str, ...] = ()
    """Columns of text that are no sentences."""

    @in_english()
    def describe(self) -> str:
        if not self.entries:
            return self.inner.describe()
        board = self._board()
        rows = [
            [each if isinstance(each, str) else with_digits(each or 0) for each in row] for row in board.rows
        ]
        chosen = f"Chosen: {self.entries[0].scheme}"
        return "\n\n".join([chosen, aligned([board.headers], rows), board.caption, self.inner.describe()])

    def views(self, data: Dataset) -> list[View]:
        return [*([self._board()] if self.entries else []), *self.inner.views(data)]

    def check(self) -> None:
        require(all(isinstance(each, Entry) and each.names for each in self.entries))

    def _board(self) -> LeaderboardView:
        remarks = []
        if self.sampled:
            remarks.append(tr("To save time, each learned from {rows:,} rows here.", rows=self.sampled))
        if self.too_slow:
            names = joined([translated(name) for name in self.too_slow])
            remarks.append(tr("With more seconds it would also try: {names}.", names=names))
        if self.unused:
            remarks.append(tr("Text that is not sentences was left out: {names}.", names=listed(self.unused)))
        return leaderboard(self.entries, self.schema.class_attribute.is_nominal, remarks)
