"""How each learner did in the search, as it is saved and as it is shown."""

from collections.abc import Sequence

from workbench.language import tr, translated, trc
from workbench.plugins import Scheme
from workbench.storage.stored import Stored
from workbench.views.kinds import Cell
from workbench.views.leaderboard import LeaderboardView


class Entry(Stored, stored_as="BestModelEntry", typed=True):
    """`names` are English, one for each learner that is averaged. `score` is the percentage right or the
    mean absolute error, and `loss` is what ranks it, both on `tested` rows.
    """

    names: tuple[str, ...]
    scheme: Scheme
    score: float
    loss: float
    tested: int
    is_readable: bool
    is_behind: bool = False
    """Whether the leader beats it by more than chance."""

    @property
    def title(self) -> str:
        names = [translated(name) for name in self.names]
        return names[0] if len(names) == 1 else tr("Blend: {names}", names=" + ".join(names))


def leaderboard(entries: Sequence[Entry], is_nominal: bool, remarks: Sequence[str] = ()) -> LeaderboardView:
    score = tr("Right (%)") if is_nominal else tr("Average error")
    loss, verdict, tested = tr("Probability error"), tr("Verdict"), trc("how many", "Rows")
    headers = [tr("Model"), score, verdict, *([loss] if is_nominal else []), tested, tr("Algorithm")]
    rows: list[list[Cell]] = [
        [
            _described(entry),
            round(entry.score, 1) if is_nominal else entry.score,
            tr("best") if not place else tr("worse") if entry.is_behind else tr("within chance"),
            *([round(entry.loss, 3)] if is_nominal else []),
            entry.tested,
            entry.scheme.title,
        ]
        for place, entry in enumerate(entries)
    ]
    hints = {
        loss: tr("How far its probabilities are from what happened, from 0 to 1 (half the Brier score)."),
        verdict: tr("“Within chance” means that these rows cannot tell it from the best one."),
        tested: tr("How many rows it was tested on. Those with fewer were dropped early."),
    }
    ranking = [tr("They are ranked by probability error, which is steadier than the share right.")]
    flatters = tr("These scores chose the winner, so they flatter it.")
    caption = " ".join([*(ranking if is_nominal else []), flatters, *remarks])
    return LeaderboardView(
        tr("Leaderboard"),
        headers,
        rows,
        hints,
        names=[entry.title for entry in entries],
        schemes=[str(entry.scheme) for entry in entries],
        within_chance=[not entry.is_behind for entry in entries],
        close_and_readable=next(
            (place for place, each in enumerate(entries) if each.is_readable and not each.is_behind), None
        ),
        caption=caption,
    )


def _described(entry: Entry) -> str:
    if entry.scheme.title == "ZeroR":
        return tr("{name} (baseline)", name=entry.title)
    return tr("{name} (readable)", name=entry.title) if entry.is_readable else entry.title
