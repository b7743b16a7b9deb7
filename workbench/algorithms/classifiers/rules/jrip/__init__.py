"""RIPPER: rules for one class after another, from the rarest on."""

import numpy as np

from workbench.algorithms.numerics import class_counts
from workbench.language import tr
from workbench.plugins import Classifier, Dataset, Integer, Number, Progress, Switch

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
    compiled = True
    weka_ignored = {"-D": False}

    folds = Integer(
        "-F", 3, tr("Parts"), tr("The data is cut into this many parts. One prunes a rule, and the others grow it."),
        low=2, high=1000, only_if=lambda jrip: jrip.prune,
    )  # fmt: skip
    min_weight = Number(
        "-N", 2, tr("Least per rule"), tr("A rule must get at least this many instances right."), low=0
    )
    optimizations = Integer(
        "-O", 2, tr("Revisions"), tr("How many times each rule is reconsidered in the light of the others."),
        low=0, high=100, only_if=lambda jrip: jrip.prune,
    )  # fmt: skip
    seed = Integer(
        "-S", 1, tr("Seed"), tr("Decides which instances prune each rule."), only_if=lambda jrip: jrip.prune
    )
    check_error = Switch(
        "-E", True, tr("Stop at a poor rule"), tr("Add no more rules for a class once one is wrong half the time."),
        advanced=True,
    )  # fmt: skip
    prune = Switch(
        "-P", True, tr("Prune"), tr("Shorten each rule for as long as that helps on instances held back.")
    )

    def fit(self, data: Dataset, progress: Progress) -> RipperRules:
        from ._ripper import Options, Ripper
        from ._search import RuleSearch

        options = Options(self.folds, self.optimizations, self.prune, self.check_error)
        search, totals, classes = RuleSearch(data, self.min_weight), class_counts(data), data.class_values
        *order, commonest = [int(label) for label in np.argsort(totals, kind="stable") if totals[label] > 0]
        random, rows = np.random.default_rng(self.seed % 2**32), np.flatnonzero(data.weights > 0)
        rules: list[Rule] = []
        counts = []
        for done, label in enumerate(order):
            ripper = Ripper(options, search, rows, classes == label, random)
            for rule in ripper.learn(progress.between(done / len(order), (done + 1) / len(order))):
                covered = search.covers(rule, rows)
                taken = np.bincount(classes[rows[covered]], data.weights[rows[covered]], len(totals))
                # Revising can leave a rule that names one class and covers more of another.
                if taken[label] > 0 and taken.argmax() == label:
                    rules.append(rule)
                    counts.append(taken)
                    rows = rows[~covered]
        counts.append(np.bincount(classes[rows], data.weights[rows], len(totals)))
        table = np.array(counts, dtype=np.float64)
        progress(1)
        outcomes = np.where(table.sum(axis=1) > 0, table.argmax(axis=1), commonest)
        return RipperRules.of(data.schema, [*rules, ()], table, outcomes)
