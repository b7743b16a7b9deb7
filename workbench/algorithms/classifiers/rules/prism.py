"""PRISM: the plainest covering algorithm, which adds rules until every instance is right."""

import numpy as np

from workbench.algorithms.numerics import class_counts, label_counts
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Capabilities, Classifier, Dataset, Kind, Progress, WorkbenchError

from .condition import EQUAL, Condition, Rule
from .rule_list import RuleList, columns_of, coverage

MAX_RULES = 20_000


class PrismRules(RuleList, stored_as="Prism"):
    def predict(self, data: Dataset) -> Array:
        """The first rule that fits names the class. Where none does, the instance stays unclassified."""
        columns, rows = columns_of(data, set(self.conditions[:, 0].astype(int))), np.arange(len(data))
        output = np.zeros((len(data), self.counts.shape[1]))
        for rule, outcome in zip(self.rules(), self.outcomes, strict=True):
            places = coverage(rule, columns, rows)[0]
            output[rows[places], outcome] = 1
            rows = np.delete(rows, places)
        return output

    def describe(self) -> str:
        rules = [
            "If " + ("\n   and ".join(conditions) or "true") + f" then {outcome}"
            for conditions, outcome, _, _ in self.summaries()
        ]
        return "\n".join(["Prism rules", "-" * 10, *rules])


class Prism(Classifier):
    name = "weka.classifiers.rules.Prism"
    group = "Rules"
    summary = tr(
        "Makes rules for each class in turn, adding conditions until a rule makes no mistakes. It never prunes, "
        "so it also learns noise."
    )
    paper = "Cendrowska (1987). PRISM: an algorithm for inducing modular rules."
    capabilities = Capabilities(attributes=[Kind.NOMINAL], classes=[Kind.NOMINAL])
    memorises = True

    def fit(self, data: Dataset, progress: Progress) -> PrismRules:
        data = data.without_weightless()
        covering, totals, classes = _Covering(data), class_counts(data), data.class_values
        rules, counts, outcomes = list[Rule](), list[Array](), list[int]()
        undecided, done = np.ones(len(data), dtype=bool), 0.0
        for label in range(len(totals)):
            hits, left = data.weights * (classes == label), np.arange(len(data))
            while hits[left].any():
                if len(rules) == MAX_RULES:
                    text = tr("Prism would need more than its limit of {limit:,} rules.", limit=MAX_RULES)
                    raise WorkbenchError(text, tr("Use JRip or PART, which prune their rules."))
                rule, covered = covering.best_rule(left, hits)
                taken = covered[undecided[covered]]
                rules.append(rule)
                counts.append(np.bincount(classes[taken], data.weights[taken], len(totals)))
                outcomes.append(label)
                undecided[covered], left = False, np.delete(left, np.searchsorted(left, covered))
                progress((done := done + hits[covered].sum()) / totals.sum())
        return PrismRules.of(data.schema, rules, np.array(counts, dtype=np.float64), np.array(outcomes))


class _Covering:
    """The labels of all attributes are numbered in one run, after a 0 for missing."""

    def __init__(self, data: Dataset) -> None:
        self._inputs, self._weights = data.schema.inputs, data.weights
        self._starts = np.cumsum([1, *label_counts(data.schema, self._inputs)])
        self._codes = np.nan_to_num(data.matrix() + self._starts[:-1]).astype(np.intp, order="C")

    def best_rule(self, rows: Array, hits: Array) -> tuple[Rule, Array]:
        """Each condition is the most precise, and among those the one that gets most right."""
        rule, used, width = list[Condition](), [slice(0, 1)], len(self._inputs)
        while not hits[rows].all():
            codes = self._codes[rows].ravel()
            covered, right = (np.bincount(codes, w[rows].repeat(width), 1) for w in (self._weights, hits))
            for labels in used:
                right[labels] = 0
            if not len(found := np.flatnonzero(right)):
                break
            precision = right[found] / covered[found]
            found = found[precision >= precision.max() - 1e-12]
            code = found[right[found].argmax()]
            column = int(np.searchsorted(self._starts, code, side="right")) - 1
            rule.append(Condition(self._inputs[column], EQUAL, float(code - self._starts[column])))
            used.append(slice(*self._starts[column : column + 2]))
            rows = rows[self._codes[rows, column] == code]
        return tuple(rule), rows
