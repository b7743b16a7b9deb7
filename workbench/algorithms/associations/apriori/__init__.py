"""Association rules, at the highest support that gives enough of them."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from workbench.data import Note
from workbench.language import tr, translated, trn
from workbench.plugins import (
    Associator,
    Capabilities,
    Choice,
    Dataset,
    Integer,
    Kind,
    Number,
    Objection,
    Progress,
    Rules,
    Schema,
    Switch,
)
from workbench.wording import rounded

from .itemsets import Items, Itemsets
from .rules import BestRules

MAX_RULES = 100_000
_MOST_ITEMSETS_LISTED = 100_000


class _Cycle(NamedTuple):
    number: int
    support: float
    least_count: int


class Apriori(Associator):
    name = "weka.associations.Apriori"
    summary = tr("Finds rules such as “who buys bread and butter buys milk too”.")
    paper = "Agrawal and Srikant (1994). Fast algorithms for mining association rules in large databases."
    recommended = True
    weka_defaults = {"-S": "-1.0"}
    weka_ignored = {"-R": False, "-V": False}

    count = Integer(
        "-N",
        10,
        tr("Number of rules"),
        tr("Support is lowered until there are this many."),
        low=1,
        high=MAX_RULES,
    )
    metric = Choice(
        "-T",
        "confidence",
        tr("Rank by"),
        tr("Confidence is how often a rule is right. The others say how much better it does than chance."),
        {"confidence": "0", "lift": "1", "leverage": "2", "conviction": "3"},
    )
    least_score = Number(
        "-C",
        0.9,
        tr("Least score"),
        tr(
            "What a rule must reach. Try 0.9 for confidence, 1.1 for lift or conviction, and 0.05 for leverage."
        ),
    )
    support_step = Number(
        "-D",
        0.05,
        tr("Support step"),
        tr("How far support is lowered at a time."),
        low=0.001,
        high=1,
        advanced=True,
    )
    most_support = Number(
        "-U",
        1.0,
        tr("Most support"),
        tr("Leave out rules that hold for more than this share of the instances, as too obvious."),
        above=0,
        high=1,
        advanced=True,
    )
    least_support = Number(
        "-M",
        0.1,
        tr("Least support"),
        tr("The smallest share of the instances that a rule may rest on."),
        low=0,
        high=1,
    )
    class_rules = Switch(
        "-A", False, tr("Only rules about the class"), tr("Every rule ends in a label of the class.")
    )
    class_number = Integer(
        "-c",
        -1,
        tr("Class number"),
        tr("The attribute that rules end in, counted from 1, or -1 for the chosen class."),
        low=-1,
        low_means=tr("the chosen class"),
        advanced=True,
        only_if=lambda plugin: plugin.class_rules,
    )
    skip_first_labels = Switch(
        "-Z",
        False,
        tr("Leave out what is absent"),
        tr(
            "No rules about “no” or 0. Where the file declares its labels, as ARFF does, the first is left out."
        ),
        advanced=True,
    )
    most_items = Integer(
        "-max-items",
        0,
        tr("Most values in a rule"),
        tr("Shorter rules are quicker to find. 0 sets no limit."),
        low=0,
        low_means=tr("no limit"),
        advanced=True,
    )
    list_itemsets = Switch(
        "-I",
        False,
        tr("List the itemsets"),
        tr("Put every frequent set of values in the text report."),
        advanced=True,
    )

    def uses_class(self) -> bool:
        return self.class_rules and self.class_number < 1

    def skips_first_labels(self) -> bool:
        return self.skip_first_labels

    def handles(self) -> Capabilities:
        return replace(self.capabilities, classes=[Kind.NOMINAL] * self.uses_class())

    def objection(self, schema: Schema) -> Objection | None:
        if self.class_rules and self.class_number > 0:
            if self.class_number > len(schema):
                return Objection(
                    tr("There is no attribute number {class_number}.", class_number=self.class_number),
                    tr("Set Class number (-c) to -1."),
                )
            if any(not attribute.is_nominal for attribute in schema.attributes[: self.class_number]):
                reason = tr(
                    "Apriori cannot count up to the class number past attributes that are not nominal."
                )
                return super().objection(schema) or Objection(
                    reason, tr("Choose the class, and set -c to -1.")
                )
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

    def mine(self, data: Dataset, progress: Progress) -> Rules:
        target = (
            self.class_number - 1 if self.class_rules and self.class_number > 0 else data.schema.class_index
        )
        items, most_count = Items(data, self.skip_first_labels), int(self.most_support * len(data) + 0.5)
        cycles = list(self._cycles(len(data)))
        cycles = [cycle for cycle in cycles if cycle.least_count <= most_count] or cycles[-1:]
        notes: tuple[Note, ...] = ()
        kept: tuple[_Cycle, Itemsets, BestRules] | None = None
        for done, cycle in enumerate(cycles):
            part = progress.between(done / len(cycles), (done + 1) / len(cycles))
            itemsets = Itemsets(items, cycle.least_count, self.most_items, part)
            best = BestRules(itemsets, len(data), self.metric, self.least_score, self.count)
            best.gather(most_count, target, part)
            # A cycle that was cut short lacks long rules, so it may have fewer than the one before.
            if kept is None or len(best) >= len(kept[2]):
                kept = cycle, itemsets, best
            if itemsets.is_cut or best.sizes_tried < len(itemsets.levels):
                notes = (_cut_note(cycle.support, best.sizes_tried),)
            if notes or len(best) == self.count:
                break
        assert kept is not None
        (number, support, least_count), itemsets, best = kept
        # English on purpose: the text report.
        lines = [
            *["Apriori", "=======", ""],
            f"Minimum support: {rounded(support, 4)} ({least_count} instances)",
            f"Minimum metric <{self.metric}>: {rounded(self.least_score, 4)}",
            f"Number of cycles performed: {number}",
            *["", "Generated sets of large itemsets:"],
            *self._itemset_lines(itemsets, items, target),
        ]
        return Rules(best.rules(items), self.metric, least_count / len(data), "\n".join(lines), notes)

    def _cycles(self, rows: int) -> Iterator[_Cycle]:
        """A cycle that would only repeat the last is skipped."""
        support, number, earlier = 1.0, 0, 0
        while not number or support > self.least_support:
            # Subtracted step by step as in Weka, since the last digit decides where half an instance goes.
            support, number = support - self.support_step, number + 1
            support = self.least_support if support < self.least_support + 1e-6 else support
            count = max(1, self._least_count(support, rows))
            if count != earlier or support == self.least_support:
                yield _Cycle(number, support, count)
            earlier = count

    def _least_count(self, support: float, rows: int) -> int:
        """Weka rounds, but wants a class rule to be above the support until that is at its lowest."""
        if not self.class_rules:
            return int(support * rows + 0.5)
        return math.ceil(support * rows + (1e-6 if support > self.least_support else -1e-6))

    def _itemset_lines(self, itemsets: Itemsets, items: Items, target: int | None) -> Iterator[str]:
        """For class rules, only the sets with a class count, and it does not add to their size."""
        for size, level in enumerate(itemsets.levels, 1 if target is None else 0):
            places = np.flatnonzero(
                (itemsets.attributes[level.members] == target).any(axis=1) | (target is None)
            )
            if not (size and len(places)):
                continue
            # English on purpose: the text report.
            yield from ["", f"Size of set of large itemsets L({size}): {len(places)}"]
            if self.list_itemsets:
                # English on purpose: the text report.
                yield from ["", f"Large Itemsets L({size}):"]
                for place in places[:_MOST_ITEMSETS_LISTED]:
                    names = (str(items.named(number)) for number in itemsets.numbers[level.members[place]])
                    yield f"{' '.join(names)} {level.counts[place]}"
                if len(places) > _MOST_ITEMSETS_LISTED:
                    # English on purpose: the text report.
                    yield f"[{len(places) - _MOST_ITEMSETS_LISTED:,} more are not listed]"


def _cut_note(support: float, size: int) -> Note:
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
