"""An attribute selection as bars and a table."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from workbench.plugins import AttributeEvaluator, BarsView, TableView, View
from workbench.views.kinds import Cell

from .result import Selection, Tally

_MOST_BARS, _LEADING_BARS = 500, 12


_LOSS = "Merit lost without it"


def _score_name(result: Selection) -> tuple[str, str]:
    """What the scores are called, and how to read them."""
    plugin = result.scheme.build()
    if isinstance(plugin, AttributeEvaluator):
        return plugin.measure, plugin.meaning
    if result.found.ranking:
        return "Merit so far", "Each figure is the merit of the attributes from the top down to that one."
    return (
        _LOSS,
        "How far the set's merit falls when one attribute is taken out. The longer, the more it is needed.",
    )


def in_order(result: Selection) -> list[tuple[int, float]]:
    found = result.found
    pairs = list(zip(found.ranking or found.selected, found.scores, strict=True))
    return pairs if found.ranking else sorted(pairs, key=lambda pair: -pair[1])


def _bars(
    result: Selection, title: str, label: str, pairs: list[tuple[int, float]], caption: str
) -> BarsView:
    shown, names = pairs[:_MOST_BARS], result.data.schema.names
    return BarsView(
        title, label, [names[j] for j, _ in shown], np.array([v for _, v in shown]), caption=caption
    )


def leading_bars(bars: BarsView) -> BarsView:
    """As many as a summary has room to name."""
    if len(bars.names) <= _LEADING_BARS:
        return bars
    caption = f"The first {_LEADING_BARS}. {bars.caption}"
    return replace(
        bars, names=bars.names[:_LEADING_BARS], values=bars.values[:_LEADING_BARS], caption=caption
    )


def score_bars(result: Selection) -> BarsView:
    name, meaning = _score_name(result)
    return _bars(result, "Scores", name, in_order(result), meaning)


def fold_bars(result: Selection) -> BarsView | None:
    """Where every fold keeps every attribute, their mean scores say more than the counts."""
    if (tally := result.tally) is None:
        return None
    if result.found.ranking and len(result.found.selected) == len(result.found.ranking):
        pairs = [(j, tally.mean_score[j]) for j in by_mean_rank(result, tally)]
        caption = "Each attribute's mean score over the folds, in the order of its mean rank."
        return _bars(result, "Folds", _score_name(result)[0], pairs, caption)
    order = np.argsort(-tally.times_chosen, kind="stable")[: np.count_nonzero(tally.times_chosen)]
    caption = "The selection was made again in each fold. Trust the attributes that nearly all folds chose."
    label = f"Folds that chose it, of {tally.folds:,}"
    return _bars(result, "Folds", label, [(j, tally.times_chosen[j]) for j in order], caption)


def selection_table(result: Selection) -> TableView:
    (name, meaning), tally, names = _score_name(result), result.tally, result.data.schema.names
    scores, kept = dict(in_order(result)), set(result.found.selected)
    order = [*scores, *(j for j in result.candidates if j not in scores)]
    columns: dict[str, list[Cell]] = {
        "No.": [j + 1 for j in order],
        "Attribute": [names[j] for j in order],
        "Kept": ["yes" if j in kept else "no" for j in order],
        name: [scores.get(j) for j in order],
    }
    if tally is not None:
        columns["Folds"] = tally.times_chosen[order].tolist()
        spreads = {"Mean score": tally.mean_score, "± score": tally.score_deviation}
        spreads |= {"Mean rank": tally.mean_rank, "± rank": tally.rank_deviation}
        for header, values in spreads.items() if result.found.ranking else ():
            columns[header] = [None if np.isnan(value) else value for value in values[order].tolist()]
    hints = {name: meaning, "No.": "Its position in the data.", "Folds": "How many folds chose it."}
    hints |= dict.fromkeys(["± score", "± rank"], "The standard deviation over the folds.")
    rows = list(zip(*columns.values(), strict=True))
    return TableView("Attributes", list(columns), rows, hints, caption="Every attribute, the best first.")


def by_mean_rank(result: Selection, tally: Tally) -> list[int]:
    return sorted(result.found.ranking, key=lambda index: tally.mean_rank[index])


def pictures_of(result: Selection) -> Iterator[View]:
    yield from (bars for bars in (score_bars(result), fold_bars(result)) if bars and bars.names)
    yield selection_table(result)
