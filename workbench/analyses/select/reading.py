"""An attribute selection in plain words, as pictures, and as Weka's text."""

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from workbench.analyses.reading import Figure, Reading, decimal
from workbench.analyses.run_information import data_information
from workbench.data import Note
from workbench.plugins import AttributeEvaluator, BarsView, TableView
from workbench.plugins.attribute_choice import selection_text
from workbench.views.kinds import Cell
from workbench.wording import counted, listed, quoted, rounded

from .result import Selection, Tally

_MOST_BARS, _LEADING_BARS = 500, 12
_MOST_FOLDS_SHARE = 0.8
_LOSS = "Merit lost without it"


def read_selection(result: Selection) -> Reading:
    found, kept, offered = result.found, len(result.selected), len(result.candidates)
    target = quoted(result.data.schema.class_attribute.name)
    if found.ranking:
        best = result.data.schema.names[found.ranking[0]]
        headline = f"{quoted(best, 40)} ranks first of {counted(len(found.ranking), 'attribute')}"
        following = listed(list(result.scores)[1:3])
        text = f"{result.scheme.title} ranked the attributes by what they say about {target}."
        text += f" Next best: {following}." if following else ""
    else:
        best_first = [result.data.schema.names[index] for index, _ in _in_order(result)]
        headline = f"{result.scheme.title} keeps {kept:,} of {counted(offered, 'attribute')}"
        text = f"The best set found for predicting {target} is {listed(best_first, 4) or 'empty'}."
    if result.tally is not None and 0 < kept < offered:
        steady = _steady(result, result.tally)
        text += f" Of the {kept:,} kept, {steady:,} came up in at least {_MOST_FOLDS_SHARE:.0%} of the folds"
        text += ", so the choice is steady." if steady == kept else "; the rest may be down to chance."
    if kept:
        text += " To see whether fewer attributes predict as well, add them to the recipe and run Classify."
    notes = (*_warnings(result), *result.notes)
    score = "ranked" if found.ranking and kept == offered else f"{kept:,} kept"
    return Reading(headline, score, text, tuple(_figures(result)), notes)


def _steady(result: Selection, tally: Tally) -> int:
    return int((tally.times_chosen[list(result.found.selected)] >= _MOST_FOLDS_SHARE * tally.folds).sum())


def _figures(result: Selection) -> Iterator[Figure]:
    found, plugin, kept = result.found, result.scheme.build(), len(result.selected)
    offered = len(result.candidates)
    if kept == len(found.ranking) > 0:
        yield Figure(
            "Ranked", f"{kept:,}", "", "Every attribute got a place. Say below how many of the best to keep."
        )
    else:
        yield Figure(
            "Kept", f"{kept:,} of {offered:,}", "", f"{result.search.title} kept {kept:,} besides the class."
        )
    if found.ranking:
        yield Figure("Best score", decimal(max(found.scores)), "", plugin.meaning)
    else:
        explanation = (
            f"The best set that the search found has a merit of {decimal(found.merit)}. {plugin.meaning}"
        )
        yield Figure("Merit", decimal(found.merit), "", explanation)
        explanation = (
            f"The search judged {counted(found.evaluated, 'set')}. A better one may be among the untried."
        )
        yield Figure("Sets tried", f"{found.evaluated:,}", "", explanation)
    if result.tally is not None and 0 < kept < offered:
        steady, folds = _steady(result, result.tally), result.tally.folds
        explanation = f"{steady:,} of those kept were chosen in at least {_MOST_FOLDS_SHARE:.0%} of the {folds:,} folds too."
        yield Figure("Steady", f"{steady:,} of {kept:,}", "", explanation)


def _warnings(result: Selection) -> Iterator[Note]:
    schema, rows = result.data.schema, len(result.data)
    leading = [schema[index] for index in result.found.selected[: 5 if result.found.ranking else None]]
    if names := [attribute.name for attribute in leading if len(attribute.labels) > max(10, rows / 2)]:
        text = f"Nearly every instance has its own label of {listed(names, 3)}. That scores well, and predicts nothing new."
        yield Note(text, warning=True)
    if len(result.candidates) > rows and result.tally is None:
        text = "With more attributes than instances, some look good by chance. Cross-validation shows which hold up."
        yield Note(text, warning=True)
    if not any(result.found.scores):
        text = "No attribute scores anything, so this result says nothing about which to keep."
        if len(np.unique(result.data.labelled().class_values)) == 1:
            text += " Every instance has the same class, so choose another class."
        elif "missing_apart" in result.scheme.plugin.options() and not result.scheme.value("missing_apart"):
            text += " If a missing value means “absent”, switch on “Missing is a value” under More options."
        yield Note(text, warning=True)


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


def _in_order(result: Selection) -> list[tuple[int, float]]:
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
    return _bars(result, "Scores", name, _in_order(result), meaning)


def fold_bars(result: Selection) -> BarsView | None:
    """Where every fold keeps every attribute, their mean scores say more than the counts."""
    if (tally := result.tally) is None:
        return None
    if result.found.ranking and len(result.found.selected) == len(result.found.ranking):
        pairs = [(j, tally.mean_score[j]) for j in _by_mean_rank(result, tally)]
        caption = "Each attribute's mean score over the folds, in the order of its mean rank."
        return _bars(result, "Folds", _score_name(result)[0], pairs, caption)
    order = np.argsort(-tally.times_chosen, kind="stable")[: np.count_nonzero(tally.times_chosen)]
    caption = "The selection was made again in each fold. Trust the attributes that nearly all folds chose."
    label = f"Folds that chose it, of {tally.folds:,}"
    return _bars(result, "Folds", label, [(j, tally.times_chosen[j]) for j in order], caption)


def selection_table(result: Selection) -> TableView:
    (name, meaning), tally, names = _score_name(result), result.tally, result.data.schema.names
    scores, kept = dict(_in_order(result)), set(result.found.selected)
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


def _by_mean_rank(result: Selection, tally: Tally) -> list[int]:
    return sorted(result.found.ranking, key=lambda index: tally.mean_rank[index])


def selection_report(result: Selection) -> str:
    tally = result.tally
    mode = "evaluate on all training data" if tally is None else f"{tally.test}, seed {tally.test.seed}"
    schemes = {"Evaluator": result.scheme, "Search": result.search}
    lines = [*data_information(schemes, result, f"Evaluation mode: {mode}"), ""]
    lines += selection_text(result.scheme, result.found, result.data.schema)
    return "\n".join([*lines, *(_fold_lines(result, tally) if tally else ())]) + "\n"


def _fold_lines(result: Selection, tally: Tally) -> Iterator[str]:
    names, stratified = (
        result.data.schema.names,
        " (stratified)" * result.data.schema.class_attribute.is_nominal,
    )
    yield from [
        "",
        f"=== Attribute selection {tally.folds} fold cross-validation{stratified}, seed: {tally.test.seed} ===",
        "",
    ]
    if result.found.ranking:
        yield "average merit      average rank  attribute"
        for j in _by_mean_rank(result, tally):
            merit = f"{tally.mean_score[j]:6.3f} +- {rounded(tally.score_deviation[j], 3):5}"
            yield f"{merit} {tally.mean_rank[j]:7.1f} +- {rounded(tally.rank_deviation[j], 2):4} {j + 1:4} {names[j]}"
    else:
        yield "number of folds (%)  attribute"
        for j in result.candidates:
            yield f"{tally.times_chosen[j]:12}({100 * tally.times_chosen[j] / tally.folds:3.0f} %) {j + 1:4} {names[j]}"
