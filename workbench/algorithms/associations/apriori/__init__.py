"""Association rules, at the highest support that gives enough of them."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from workbench.data import Note
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Dataset,
    Integer,
    Kind,
    Objection,
    Progress,
    Rules,
    Schema,
    Switch,
)
from workbench.wording import rounded

from ..search import RuleSearch, cut_note
from .itemsets import Items, Itemsets
from .rules import BestRules

_MOST_ITEMSETS_LISTED = 100_000


class _Cycle(NamedTuple):
    number: int
    support: float
    least_count: int


class Apriori(RuleSearch):
    name = "weka.associations.Apriori"
    summary = tr("Finds rules such as “who buys bread and butter buys milk too”.")
    paper = "Agrawal and Srikant (1994). Fast algorithms for mining association rules in large databases."
    recommended = True
    weka_defaults = {"-S": "-1.0"}
    weka_ignored = {"-R": False, "-V": False}

    class_rules = Switch(
        "-A",
        False,
        tr("Only rules about the class"),
        tr("Every rule ends in a label of the class."),
        weka="car",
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
        weka="classIndex",
    )
    skip_first_labels = Switch(
        "-Z",
        False,
        tr("Leave out what is absent"),
        tr(
            "No rules about “no” or 0. Where the file declares its labels, as ARFF does, the first is left out."
        ),
        advanced=True,
        weka="treatZeroAsMissing",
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
        weka="outputItemSets",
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
                notes = (cut_note(cycle.support, best.sizes_tried),)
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
