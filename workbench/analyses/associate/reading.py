"""Association rules in plain words, and as Weka's text."""

import re
from collections.abc import Iterator, Sequence

from workbench.analyses.reading import Figure, Reading, decimal, percent
from workbench.data import Note
from workbench.data.ranges import RANGE_LABEL
from workbench.language import tr, translatable, trn
from workbench.plugins import Item, Rule
from workbench.wording import all_of

from .result import Association

METRICS = {
    "support": tr("The share of all instances that have both sides of the rule."),
    "confidence": tr("Of the instances that have the “if” side, the share that have the “then” side too."),
    "lift": tr("How many times likelier the “if” side makes the “then” side. 1 is no better than chance."),
    "leverage": tr("The share of instances that have both sides, less the share that chance would give."),
    "conviction": tr(
        "How many times more exceptions the rule would have by chance. 1 is no better than chance."
    ),
}
METRIC_TITLES = {
    "support": tr("Support"),
    "confidence": tr("Confidence"),
    "lift": tr("Lift"),
    "leverage": tr("Leverage"),
    "conviction": tr("Conviction"),
}
METRIC_WORDS = {
    "support": tr("support"),
    "confidence": tr("confidence"),
    "lift": tr("lift"),
    "leverage": tr("leverage"),
    "conviction": tr("conviction"),
}
_FEW_INSTANCES = 10
_CHANCE_LIFT = 1.05
_ONE_BIN = "'All'"


def sentence(rule: Rule) -> str:
    return tr(
        "If {premise}, then {consequence}.",
        premise=in_words(rule.premise),
        consequence=in_words(rule.consequence),
    )


def in_words(items: Sequence[Item]) -> str:
    return all_of([*map(_phrase, items)])


def _phrase(item: Item) -> str:
    """A basket's `t` goes without saying, and a bin of Discretize is put in words."""
    name, label = _set_apart(item.attribute), item.label
    if label == "t":
        return name
    if not (bounds := RANGE_LABEL.fullmatch(label)):
        return (
            tr("{name} is any value", name=name)
            if label == _ONE_BIN
            else tr("{name} is {label}", name=name, label=_set_apart(label))
        )
    low, high = bounds.groups()
    if low == "-inf":
        return tr("{name} is at most {high}", name=name, high=high)
    return (
        tr("{name} is over {low}", name=name, low=low)
        if high == "inf"
        else tr("{name} is {low} to {high}", name=name, low=low, high=high)
    )


def _set_apart(text: str) -> str:
    """Else “bread and cake” would read as two things."""
    return f"“{text}”" if re.search(r" (and|is) |, |^$", text) else text


def explained(rule: Rule) -> str:
    usual = percent(round(100 * rule.consequence_count / rule.total, 1))
    return trn(
        "That holds for {count:,} of the {n} instance that it applies to ({confidence}), against "
        "{usual} of all instances.",
        "That holds for {count:,} of the {n} instances that it applies to ({confidence}), against "
        "{usual} of all instances.",
        rule.premise_count,
        count=rule.count,
        confidence=percent(round(100 * rule.confidence, 1)),
        usual=usual,
    )


def read_association(result: Association) -> Reading:
    found, title = result.found, result.scheme.title
    metric = METRIC_WORDS.get(found.metric, found.metric)
    support, rows = percent(round(100 * found.least_support, 1)), result.instance_count
    if not found.rules:
        text = tr(
            "No rule that holds for {support} of the instances or more has enough {metric}. Lower the "
            "least score or the least support, and press Start again.",
            support=support,
            metric=metric,
        )
        return Reading(tr("{title} found no rules", title=title), tr("no rules"), text, (), result.notes)
    best = found.rules[0]
    text = tr(
        "The best by {metric}: {rule} {explanation} A rule shows what occurs together, not what causes what.",
        metric=metric,
        rule=sentence(best),
        explanation=explained(best),
    )
    figures = (
        Figure(
            translatable("Support down to"),
            support,
            "",
            trn(
                "Rules that rest on fewer than {n} instance of {rows:,} were not looked at.",
                "Rules that rest on fewer than {n} instances of {rows:,} were not looked at.",
                round(found.least_support * rows),
                rows=rows,
            ),
        ),
        Figure(
            translatable("Its support"),
            percent(round(100 * best.support, 1)),
            "",
            tr(
                "{meaning} Here: {count:,} of {rows:,}.",
                meaning=METRICS["support"],
                count=best.count,
                rows=rows,
            ),
        ),
        Figure(
            translatable("Its confidence"),
            percent(round(100 * best.confidence, 1)),
            "",
            f"{METRICS['confidence']} {explained(best)}",
        ),
        Figure(
            translatable("Its lift"), decimal(round(best.lift, 2)), "", f"{METRICS['lift']} {explained(best)}"
        ),
    )
    notes = (*result.notes, *_warnings(found.rules))
    headline = trn("{title} found {n} rule", "{title} found {n} rules", len(found.rules), title=title)
    return Reading(
        headline, trn("{n} rule", "{n} rules", len(found.rules)), text, (*figures[1:], figures[0]), notes
    )


def _warnings(rules: Sequence[Rule]) -> Iterator[Note]:
    if weak := sum(rule.lift < _CHANCE_LIFT for rule in rules):
        text = trn(
            "Lift is about 1 or less for {n} rule: the “then” side is as common without the “if” side.",
            "Lift is about 1 or less for {n} rules: the “then” side is as common without the “if” side.",
            weak,
        )
        yield Note(text, warning=True)
    if rare := sum(rule.count < _FEW_INSTANCES for rule in rules):
        yield Note(
            trn(
                "Fewer than {few} instances stand behind {n} rule, which may be chance.",
                "Fewer than {few} instances stand behind {n} rules, which may be chance.",
                rare,
                few=_FEW_INSTANCES,
            ),
            warning=True,
        )
