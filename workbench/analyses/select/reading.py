"""An attribute selection in plain words, as pictures, and as Weka's text."""

from collections.abc import Iterator

import numpy as np

from workbench.analyses.reading import Figure, Reading, amount, decimal
from workbench.data import Note
from workbench.language import localised, tr, translatable, trn
from workbench.plugins.evaluators import Transformer
from workbench.wording import listed, quoted

from .pictures import (
    in_order,
)
from .result import Selection, Tally

_MOST_FOLDS_SHARE = 0.8


def read_selection(result: Selection) -> Reading:
    found, kept, offered = result.found, len(result.selected), len(result.candidates)
    target = quoted(result.data.schema.class_attribute.name)
    if isinstance(result.scheme.build(), Transformer):
        headline = trn(
            "{n} component keeps {share:.1%} of the variance",
            "{n} components keep {share:.1%} of the variance",
            kept,
            share=1 - min(found.scores[:kept], default=1),
        )
        text = tr(
            "Each is a mixture of the attributes, made without looking at the class. The text report has their formulas."
        )
    elif found.ranking:
        best = result.data.schema.names[found.ranking[0]]
        headline = trn(
            "{name} ranks first of {n} attribute for {target}",
            "{name} ranks first of {n} attributes for {target}",
            len(found.ranking),
            name=quoted(best),
            target=target,
        )
        following = listed(list(result.scores)[1:3])
        text = tr(
            "{title} ranked the attributes by what they say about {target}.",
            title=result.scheme.title,
            target=target,
        )
        text += " " + tr("Next best: {following}.", following=following) if following else ""
    else:
        best_first = [result.data.schema.names[index] for index, _ in in_order(result)]
        headline = trn(
            "{title} keeps {kept:,} of {n} attribute for {target}",
            "{title} keeps {kept:,} of {n} attributes for {target}",
            offered,
            title=result.scheme.title,
            kept=kept,
            target=target,
        )
        text = (
            tr(
                "The best set found for predicting {target} is {names}.",
                target=target,
                names=listed(best_first, 4),
            )
            if best_first
            else tr("The best set found for predicting {target} is empty.", target=target)
        )
    if result.tally is not None and 0 < kept < offered:
        steady = _steady(result, result.tally)
        text += " " + (
            trn(
                "The one kept came up in at least {share:.0%} of the folds, so the choice is steady.",
                "All {n} kept came up in at least {share:.0%} of the folds, so the choice is steady.",
                kept,
                share=_MOST_FOLDS_SHARE,
            )
            if steady == kept
            else trn(
                "Of the {kept:,} kept, {n} came up in at least {share:.0%} of the folds; the rest may "
                "be down to chance.",
                "Of the {kept:,} kept, {n} came up in at least {share:.0%} of the folds; the rest may "
                "be down to chance.",
                steady,
                kept=kept,
                share=_MOST_FOLDS_SHARE,
            )
        )
    if kept:
        text += " " + tr(
            "To see whether fewer attributes predict as well, add them to the recipe and run Classify."
        )
    notes = (*_warnings(result), *result.notes)
    score = tr("ranked") if found.ranking and kept == offered else tr("{kept:,} kept", kept=kept)
    return Reading(headline, score, text, tuple(_figures(result)), notes)


def _steady(result: Selection, tally: Tally) -> int:
    return int((tally.times_chosen[list(result.found.selected)] >= _MOST_FOLDS_SHARE * tally.folds).sum())


def _figures(result: Selection) -> Iterator[Figure]:
    found, plugin, kept = result.found, result.scheme.build(), len(result.selected)
    offered = len(result.candidates)
    if kept == len(found.ranking) > 0:
        yield Figure(
            translatable("Ranked"),
            localised(f"{kept:,}"),
            "",
            tr("Every attribute got a place. Say below how many of the best to keep."),
        )
    else:
        yield Figure(
            translatable("Kept"),
            tr("{kept:,} of {offered:,}", kept=kept, offered=offered),
            "",
            tr("{title} kept {kept:,} besides the class.", title=result.search.title, kept=kept),
        )
    if found.ranking:
        yield Figure(translatable("Best score"), decimal(max(found.scores)), "", plugin.meaning)
    else:
        explanation = tr(
            "The best set that the search found has a merit of {merit}. {meaning}",
            merit=amount(found.merit),
            meaning=plugin.meaning,
        )
        yield Figure(translatable("Merit"), amount(found.merit), "", explanation)
        explanation = trn(
            "The search judged {n} set. A better one may be among the untried.",
            "The search judged {n} sets. A better one may be among the untried.",
            found.evaluated,
        )
        yield Figure(translatable("Sets tried"), localised(f"{found.evaluated:,}"), "", explanation)
    if result.tally is not None and 0 < kept < offered:
        steady, folds = _steady(result, result.tally), result.tally.folds
        explanation = trn(
            "{n} of those kept was chosen in at least {share:.0%} of the {folds:,} folds too.",
            "{n} of those kept were chosen in at least {share:.0%} of the {folds:,} folds too.",
            steady,
            share=_MOST_FOLDS_SHARE,
            folds=folds,
        )
        yield Figure(
            translatable("Steady"), tr("{steady:,} of {kept:,}", steady=steady, kept=kept), "", explanation
        )


def _warnings(result: Selection) -> Iterator[Note]:
    schema, rows = result.data.schema, len(result.data)
    leading = [schema[index] for index in result.found.selected[: 5 if result.found.ranking else None]]
    if names := [attribute.name for attribute in leading if len(attribute.labels) > max(10, rows / 2)]:
        text = tr(
            "Nearly every instance has its own label of {names}. That scores well, and predicts nothing new.",
            names=listed(names, 3),
        )
        yield Note(text, warning=True)
    if len(result.candidates) > rows and result.tally is None:
        text = tr(
            "With more attributes than instances, some look good by chance. Cross-validation shows which hold up."
        )
        yield Note(text, warning=True)
    if not (any(result.found.scores) or isinstance(result.scheme.build(), Transformer)):
        text = tr("No attribute scores anything, so this result says nothing about which to keep.")
        if len(np.unique(result.data.labelled().class_values)) == 1:
            text += " " + tr("Every instance has the same class, so choose another class.")
        elif "missing_apart" in result.scheme.plugin.options() and not result.scheme.value("missing_apart"):
            text += " " + tr(
                "If a missing value means “absent”, switch on “Missing is a value” under More options."
            )
        yield Note(text, warning=True)
