"""What searches for rules share: their options, and the note on one that was cut short."""

import math

from workbench.data import Note
from workbench.language import tr, translated, trn
from workbench.plugins import Associator, Choice, Integer, Number, Objection, Schema
from workbench.wording import rounded

MAX_RULES = 100_000


class RuleSearch(Associator):
    """Lowers the support step by step, until there are enough rules."""

    count = Integer(
        "-N",
        10,
        tr("Number of rules"),
        tr("Support is lowered until there are this many."),
        low=1,
        high=MAX_RULES,
        weka="numRules",
    )
    metric = Choice(
        "-T",
        "confidence",
        tr("Rank by"),
        tr("Confidence is how often a rule is right. The others say how much better it does than chance."),
        {"confidence": "0", "lift": "1", "leverage": "2", "conviction": "3"},
        weka="metricType",
    )
    least_score = Number(
        "-C",
        0.9,
        tr("Least score"),
        tr(
            "What a rule must reach. Try 0.9 for confidence, 1.1 for lift or conviction, and 0.05 for leverage."
        ),
        weka="minMetric",
    )
    support_step = Number(
        "-D",
        0.05,
        tr("Support step"),
        tr("How far support is lowered at a time."),
        low=0.001,
        high=1,
        advanced=True,
        weka="delta",
    )
    most_support = Number(
        "-U",
        1.0,
        tr("Most support"),
        tr("Leave out rules that hold for more than this share of the instances, as too obvious."),
        above=0,
        high=1,
        advanced=True,
        weka="upperBoundMinSupport",
    )
    least_support = Number(
        "-M",
        0.1,
        tr("Least support"),
        tr("The smallest share of the instances that a rule may rest on."),
        low=0,
        high=1,
        weka="lowerBoundMinSupport",
    )

    def objection(self, schema: Schema) -> Objection | None:
        if (highest := {"confidence": 1, "leverage": 0.25}.get(self.metric, math.inf)) < self.least_score:
            return Objection(
                tr(
                    "No rule can have a {metric} of {least_score:g}: the highest possible is {highest}.",
                    metric=translated(self.metric),
                    least_score=self.least_score,
                    highest=highest,
                ),
                tr("Set Least score (-C) to {score}.", score=0.9 if highest == 1 else 0.05),
            )
        if self.least_support > self.most_support:
            return Objection(
                tr("The least support (-M) is above the most support (-U)."), tr("Lower the first.")
            )
        return super().objection(schema)


def cut_note(support: float, size: int) -> Note:
    share = rounded(100 * support, 2)
    cut = tr(
        "The search was cut short at a support of {share}%, where too many combinations are common.",
        share=share,
    )
    untried = (
        trn(
            "Rules with more than {n} value were not tried there, nor was any lower support.",
            "Rules with more than {n} values were not tried there, nor was any lower support.",
            size,
        )
        if size > 1
        else tr("No rule was tried there, nor was any lower support.")
    )
    advice = tr(
        "Remove attributes that nearly always have the same label. If the data is shopping baskets, say so."
    )
    return Note(f"{cut} {untried} {advice}", warning=True)
