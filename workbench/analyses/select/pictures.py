"""An attribute selection as bars and a table."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

import numpy as np

from workbench.language import tr
from workbench.plugins import AttributeEvaluator, BarsView, TableView, View
from workbench.views.kinds import Cell
from workbench.views.nested import LazyView

from .result import Selection, Tally

_MOST_BARS, _LEADING_BARS = 500, 12


_LOSS = tr("Merit lost without it")


def _score_name(result: Selection) -> tuple[str, str]:
    """What the scores are called, and how to read them."""
    plugin = result.scheme.build()
    if isinstance(plugin, AttributeEvaluator):
        return plugin.measure, plugin.meaning
    if result.found.ranking:
        return tr("Merit so far"), tr(
            "Each figure is the merit of the attributes from the top down to that one."
        )
    return (
        _LOSS,
        tr(
            "How far the set's merit falls when one attribute is taken out. The longer, the more it is needed."
        ),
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
    caption = tr("The first {count}.", count=_LEADING_BARS) + " " + bars.caption
    return replace(
        bars, names=bars.names[:_LEADING_BARS], values=bars.values[:_LEADING_BARS], caption=caption
    )


def score_bars(result: Selection) -> BarsView:
    name, meaning = _score_name(result)
    return _bars(result, tr("Scores"), name, in_order(result), meaning)


def fold_bars(result: Selection) -> BarsView | None:
    """Where every fold keeps every attribute, their mean scores say more than the counts."""
    if (tally := result.tally) is None:
        return None
    if result.found.ranking and len(result.found.selected) == len(result.found.ranking):
        pairs = [(j, tally.mean_score[j]) for j in by_mean_rank(result, tally)]
        caption = tr("Each attribute's mean score over the folds, in the order of its mean rank.")
        return _bars(result, tr("Folds"), _score_name(result)[0], pairs, caption)
    order = np.argsort(-tally.times_chosen, kind="stable")[: np.count_nonzero(tally.times_chosen)]
    caption = tr(
        "The selection was made again in each fold. Trust the attributes that nearly all folds chose."
    )
    label = tr("Folds that chose it, of {count:,}", count=tally.folds)
    return _bars(result, tr("Folds"), label, [(j, tally.times_chosen[j]) for j in order], caption)


def selection_table(result: Selection) -> TableView:
    (name, meaning), tally, names = _score_name(result), result.tally, result.data.schema.names
    scores, kept = dict(in_order(result)), set(result.found.selected)
    order = [*scores, *(j for j in result.candidates if j not in scores)]
    columns: dict[str, list[Cell]] = {
        tr("No."): [j + 1 for j in order],
        tr("Attribute"): [names[j] for j in order],
        tr("Kept"): [tr("yes") if j in kept else tr("no") for j in order],
        name: [scores.get(j) for j in order],
    }
    if tally is not None:
        columns[tr("Folds")] = tally.times_chosen[order].tolist()
        spreads = {tr("Mean score"): tally.mean_score, tr("± score"): tally.score_deviation}
        spreads |= {tr("Mean rank"): tally.mean_rank, tr("± rank"): tally.rank_deviation}
        for header, values in spreads.items() if result.found.ranking else ():
            columns[header] = [None if np.isnan(value) else value for value in values[order].tolist()]
    hints = {
        name: meaning,
        tr("No."): tr("Its position in the data."),
        tr("Folds"): tr("How many folds chose it."),
    }
    hints |= dict.fromkeys([tr("± score"), tr("± rank")], tr("The standard deviation over the folds."))
    rows = list(zip(*columns.values(), strict=True))
    return TableView(
        tr("Attributes"), list(columns), rows, hints, caption=tr("Every attribute, the best first.")
    )


def by_mean_rank(result: Selection, tally: Tally) -> list[int]:
    return sorted(result.found.ranking, key=lambda index: np.nan_to_num(tally.mean_rank[index], nan=np.inf))


def pictures_of(result: Selection) -> Iterator[View]:
    yield LazyView(tr("Scores"), "scores", partial(score_bars, result))
    if (folds := fold_bars(result)) is not None:
        yield LazyView(tr("Folds"), "folds", lambda: folds)
    yield LazyView(tr("Attributes"), "attributes", partial(selection_table, result))
