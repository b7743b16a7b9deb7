"""Rules about what is present, as Weka's FPGrowth finds them.

The frequent sets are the same however they are counted, so Apriori's bit counts stand in for the tree.
"""

import math
from collections.abc import Iterator

from workbench.language import tr
from workbench.plugins import Dataset, Integer, Item, Progress, Rule, Rules, Switch, Text, WorkbenchError
from workbench.wording import quoted

from .apriori.itemsets import Items, Itemsets
from .apriori.rules import BestRules
from .search import MAX_RULES, RuleSearch, cut_note

_MOST_COUNTED = 1_000


class FPGrowth(RuleSearch):
    name = "weka.associations.FPGrowth"
    weka_renamed = {"count": "numRulesToFind"}
    summary = tr(
        "Finds rules about what is present, such as the goods in a basket, and none about what is absent."
    )
    paper = "Han, Pei and Yin (2000). Mining frequent patterns without candidate generation."

    positive = Integer(
        "-P", 2, tr("Label that means present"),
        tr("Of an attribute with two labels, the first or the second. Of any other, every label counts."),
        low=1, high=2, advanced=True, weka="positiveIndex",
    )  # fmt: skip
    most_items = Integer(
        "-I", -1, tr("Most values in a rule"), tr("Shorter rules are quicker to find. -1 sets no limit."),
        low=-1, low_means=tr("no limit"), advanced=True, weka="maxNumberOfItems",
    )  # fmt: skip
    all_rules = Switch(
        "-S",
        False,
        tr("Find all rules"),
        tr("Every rule with the least support, however many."),
        advanced=True,
        weka="findAllRulesForSupportLevel",
    )
    required = Text(
        "-rules",
        "",
        tr("Rules must contain"),
        tr("Names of attributes, with commas between."),
        advanced=True,
        weka="rulesMustContain",
    )
    any_required = Switch(
        "-use-or", False, tr("One of them is enough"), tr("Otherwise a rule must contain them all."),
        advanced=True, only_if=lambda plugin: bool(plugin.required), weka="useORForMustContainList",
    )  # fmt: skip

    def skips_first_labels(self) -> bool:
        return self.positive == 2

    def mine(self, data: Dataset, progress: Progress) -> Rules:
        names = {name.strip() for name in self.required.split(",") if name.strip()}
        if unknown := sorted(names - set(data.schema.names)):
            raise WorkbenchError(tr("There is no attribute called {name}.", name=quoted(unknown[0])))
        items = Items(data, skip_first_labels=False)
        items.leave_out(
            {Item(a.name, a.labels[2 - self.positive]) for a in data.schema if len(a.labels) == 2}
        )
        counted = MAX_RULES if names or self.all_rules else max(self.count, _MOST_COUNTED)
        supports = list(self._supports())
        for done, support in enumerate(supports):
            part = progress.between(done / len(supports), (done + 1) / len(supports))
            least = max(1, math.ceil(support * len(data) - 1e-9))
            itemsets = Itemsets(items, least, self.most_items, part)
            best = BestRules(itemsets, len(data), self.metric, self.least_score, counted)
            best.gather(int(self.most_support * len(data) + 0.5), None, part)
            rules = tuple(rule for rule in best.rules(items) if self._is_wanted(rule, names))
            is_cut = itemsets.is_cut or best.sizes_tried < len(itemsets.levels)
            if is_cut or len(rules) >= self.count:
                break
        if self.metric == "lift":
            # A rule and its reverse have one lift. Weka lists the one with the commoner premise first.
            rules = tuple(sorted(rules, key=lambda rule: (-rule.lift, -rule.count, -rule.premise_count)))
        shown = rules if self.all_rules else rules[: self.count]
        # English on purpose: the text report.
        text = f"FPGrowth found {'at least ' * (len(best) == counted)}{len(rules)} rules (displaying top {len(shown)})"
        notes = (cut_note(support, best.sizes_tried),) if is_cut else ()
        return Rules(shown, self.metric, least / len(data), text, notes)

    def _supports(self) -> Iterator[float]:
        support = self.most_support - self.support_step
        while not self.all_rules and support > self.least_support + 1e-6:
            yield support
            support -= self.support_step
        yield self.least_support

    def _is_wanted(self, rule: Rule, names: set[str]) -> bool:
        found = names & {item.attribute for item in (*rule.premise, *rule.consequence)}
        return found == names or (self.any_required and bool(found))
