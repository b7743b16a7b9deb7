"""The result as a command prints it with --json."""

from typing import Any

from .result import Selection


def figures_of(result: Selection) -> dict[str, Any]:
    figures: dict[str, Any] = {"evaluator": str(result.scheme), "search": str(result.search)}
    figures |= {"selected": result.selected, "filter": str(result.as_filter())}
    figures |= {"scores": result.scores} if result.found.ranking else {"merit": result.found.merit}
    if result.tally is not None:
        ranked = ["mean_score", "score_deviation", "mean_rank", "rank_deviation"] * bool(result.found.ranking)
        names, candidates = result.data.schema.names, result.candidates
        figures |= {"test": str(result.tally.test), "folds": result.tally.folds}
        for key in ("times_chosen", *ranked):
            figures[key] = {names[index]: getattr(result.tally, key)[index] for index in candidates}
    return figures | {"warnings": [note.text for note in result.notes]}
