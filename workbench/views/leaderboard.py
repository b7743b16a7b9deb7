"""Learners in the order of how well they did."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from .kinds import TableView, View


@dataclass(frozen=True, eq=False, kw_only=True)
class LeaderboardView(TableView):
    """Each row has one of `names`, and the text of its scheme in `schemes`. The best comes first.

    `within_chance` says of each whether its gap to the first could be luck.
    `close_and_readable` is the row of the best model that a person can read, if it is within chance of the first.
    """

    names: Sequence[str]
    schemes: Sequence[str]
    within_chance: Sequence[bool]
    close_and_readable: int | None = None


def leaderboard_among(views: Iterable[View]) -> LeaderboardView | None:
    return next((view for view in views if isinstance(view, LeaderboardView)), None)
