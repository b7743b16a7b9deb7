"""RIPPER: rules for one class after another, from the rarest on."""

import numpy as np

from workbench.algorithms.numerics import class_counts
from workbench.algorithms.quicksort import quicksort_order
from workbench.evaluation.randomness import JavaRandom
from workbench.evaluation.row_seed import seeded_by_row
from workbench.language import tr, trc
from workbench.plugins import Capabilities, Classifier, Dataset, Integer, Kind, Number, Progress, Switch

from ...trees.tree import two_decimals
from ..condition import Rule
from ..rule_list import RuleList


class RipperRules(RuleList, stored_as="JRip"):
    def describe(self) -> str:
        target = self.schema.class_attribute.name
        rules = [
            " and ".join(f"({condition})" for condition in conditions)
            + f" => {target}={outcome} ({two_decimals(covered)}/{two_decimals(wrong)})"
            for conditions, outcome, covered, wrong in self.summaries()
        ]
        return "\n".join(["JRIP rules:", "=" * 11, "", *rules, "", f"Number of Rules : {len(rules)}"])


class JRip(Classifier):
    name = "weka.classifiers.rules.JRip"
    group = "Rules"
    summary = tr(
        "Finds a few short if-then rules for each class, from the rarest on, and leaves the commonest class "
        "for everything else."
    )
    paper = "Cohen (1995). Fast effective rule induction."
    capabilities = Capabilities(classes=[Kind.NOMINAL], sparse=True)
    compiled = True
    weka_ignored = {"-D": False}

    folds = Integer(
        "-F", 3, trc("how many", "Parts"),
        tr("The data is cut into this many parts. One prunes a rule, and the others grow it."),
        low=2, high=1000, only_if=lambda jrip: jrip.prune, weka="folds",
    )  # fmt: skip
    min_weight = Number(
        "-N",
        2,
        tr("Least per rule"),
        tr("A rule must get at least this many instances right."),
        low=0,
        weka="minNo",
    )
    optimizations = Integer(
        "-O", 2, tr("Revisions"), tr("How many times each rule is reconsidered in the light of the others."),
        low=0, high=100, only_if=lambda jrip: jrip.prune, weka="optimizations",
    )  # fmt: skip
    seed = Integer(
        "-S",
        1,
        tr("Seed"),
        tr("Decides which instances prune each rule."),
        only_if=lambda jrip: jrip.prune,
        weka="seed",
    )
    check_error = Switch(
        "-E", True, tr("Stop at a poor rule"), tr("Add no more rules for a class once one is wrong half the time."),
        advanced=True, weka="checkErrorRate",
    )  # fmt: skip
    prune = Switch(
        "-P",
        True,
        tr("Prune"),
        tr("Shorten each rule for as long as that helps on instances held back."),
        weka="usePruning",
    )

    def fit(self, data: Dataset, progress: Progress) -> RipperRules:
        from ._ripper import Options, Ripper, without
        from ._search import RuleSearch

        options = Options(self.folds, self.optimizations, self.prune, self.check_error)
        search, totals, classes = RuleSearch(data, self.min_weight), class_counts(data), data.class_values
        random = seeded_by_row(data, self.seed)
        # Classes that are equally rare come in a random order.
        order = JavaRandom(random.next_bits(32) - 2**32 * (random.state >> 47)).shuffled(
            np.arange(len(totals))
        )
        order = order[quicksort_order(totals[order])]
        turns, rows = np.argsort(order)[classes], np.flatnonzero(data.weights > 0)
        rules: list[Rule] = []
        counts = []
        for turn, label in enumerate(order[:-1].tolist()):
            share = totals[label] / totals[order[turn:]].sum()
            ripper = Ripper(options, search, rows, turns, turn, share, random)
            found, rows = ripper.learn(
                progress.between(turn / (len(order) - 1), (turn + 1) / (len(order) - 1))
            )
            for rule in found:
                if len(covered := search.covered(rule, rows)):
                    rules.append(rule)
                    counts.append(np.bincount(classes[covered], data.weights[covered], len(totals)))
                    rows = without(rows, covered, len(data))
        if all(rules):
            rules.append(())
            counts.append(np.bincount(classes[rows], data.weights[rows], len(totals)))
        table = np.array(counts, dtype=np.float64)
        progress(1)
        # Revising can leave a rule that covers more of another class. It names the one that it predicts.
        outcomes = np.where(table.sum(axis=1) > 0, table.argmax(axis=1), order[-1])
        return RipperRules.of(data.schema, rules, table, outcomes)
