"""Association rules in plain words, and as Weka's text."""

import re
from collections.abc import Iterator, Sequence

from workbench.analyses.reading import Figure, Reading, decimal, percent
from workbench.data import Note
from workbench.data.ranges import RANGE_LABEL
from workbench.plugins import Item, Rule
from workbench.wording import counted

from .result import Association

METRICS = {
    "support": "The share of all instances that have both sides of the rule.",
    "confidence": "Of the instances that have the “if” side, the share that have the “then” side too.",
    "lift": "How many times likelier the “if” side makes the “then” side. 1 is no better than chance.",
    "leverage": "The share of instances that have both sides, less the share that chance would give.",
    "conviction": "How many times more exceptions the rule would have by chance. 1 is no better than chance.",
}
_FEW_INSTANCES = 10
_CHANCE_LIFT = 1.05
_ONE_BIN = "'All'"


def sentence(rule: Rule) -> str:
    return f"If {in_words(rule.premise)}, then {in_words(rule.consequence)}."


def in_words(items: Sequence[Item]) -> str:
    return " and ".join(map(_phrase, items))


def _phrase(item: Item) -> str:
    """A basket's `t` goes without saying, and a bin of Discretize is put in words."""
    name, label = _set_apart(item.attribute), item.label
    if label == "t":
        return name
    if not (bounds := RANGE_LABEL.fullmatch(label)):
        return f"{name} is {'any value' if label == _ONE_BIN else _set_apart(label)}"
    low, high = bounds.groups()
    words = f"at most {high}" if low == "-inf" else f"over {low}" if high == "inf" else f"{low} to {high}"
    return f"{name} is {words}"


def _set_apart(text: str) -> str:
    """Else “bread and cake” would read as two things."""
    return f"“{text}”" if re.search(r" (and|is) |, |^$", text) else text


def explained(rule: Rule) -> str:
    usual = percent(round(100 * rule.consequence_count / rule.total, 1))
    return (
        f"That holds for {rule.count:,} of the {counted(rule.premise_count, 'instance')} that it applies to "
        f"({percent(round(100 * rule.confidence, 1))}), against {usual} of all instances."
    )


def read_association(result: Association) -> Reading:
    found, rules = result.found, counted(len(result.found.rules), "rule")
    support, rows = percent(round(100 * found.least_support, 1)), len(result.data)
    if not found.rules:
        text = f"No rule that holds for {support} of the instances or more has enough {found.metric}. "
        text += "Lower the least score or the least support, and press Start again."
        return Reading(f"{result.scheme.title} found no rules", "no rules", text, (), result.notes)
    best = found.rules[0]
    text = f"The best by {found.metric}: {sentence(best)} {explained(best)}"
    text += " A rule shows what occurs together, not what causes what."
    least = counted(round(found.least_support * rows), "instance")
    figures = (
        Figure(
            "Support down to",
            support,
            "",
            f"Rules that rest on fewer than {least} of {rows:,} were not looked at.",
        ),
        Figure(
            "Its support",
            percent(round(100 * best.support, 1)),
            "",
            f"{METRICS['support']} Here: {best.count:,} of {rows:,}.",
        ),
        Figure(
            "Its confidence",
            percent(round(100 * best.confidence, 1)),
            "",
            f"{METRICS['confidence']} {explained(best)}",
        ),
        Figure("Its lift", decimal(round(best.lift, 2)), "", f"{METRICS['lift']} {explained(best)}"),
    )
    notes = (*result.notes, *_warnings(found.rules))
    return Reading(f"{result.scheme.title} found {rules}", rules, text, (*figures[1:], figures[0]), notes)


def _warnings(rules: Sequence[Rule]) -> Iterator[Note]:
    if weak := sum(rule.lift < _CHANCE_LIFT for rule in rules):
        text = f"Lift is about 1 or less for {counted(weak, 'rule')}: the “then” side is as common without the “if” side."
        yield Note(text, warning=True)
    if rare := sum(rule.count < _FEW_INSTANCES for rule in rules):
        yield Note(
            f"Fewer than {_FEW_INSTANCES} instances stand behind {counted(rare, 'rule')}, which may be chance.",
            warning=True,
        )
