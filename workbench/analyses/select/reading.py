"""An attribute selection in plain words, as pictures, and as Weka's text."""

from collections.abc import Iterator

import numpy as np

from workbench.analyses.reading import Figure, Reading, decimal
from workbench.data import Note
from workbench.wording import counted, listed, quoted

from .pictures import (
    in_order,
)
from .result import Selection, Tally

_MOST_FOLDS_SHARE = 0.8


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
        best_first = [result.data.schema.names[index] for index, _ in in_order(result)]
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
