"""What a search for the best model came to, in plain words."""

from workbench.language import tr, trn
from workbench.views.leaderboard import LeaderboardView


def on_search(board: LeaderboardView, holds_rows_out: bool) -> list[str]:
    if board.schemes[0] == "ZeroR":
        return [tr("None of the models that were tried did better than guessing.")]
    sentences = [
        trn(
            "The best of {n} model tried is “{name}”.",
            "The best of {n} models tried is “{name}”.",
            len(board.names),
            name=board.names[0],
        )
    ]
    if place := board.close_and_readable:
        text = tr("“{name}” is within chance of it, and you can read that one.", name=board.names[place])
        sentences.append(text)
    if holds_rows_out:
        sentences.append(tr("The figures are for the whole search, on rows that had no say in it."))
    return sentences
