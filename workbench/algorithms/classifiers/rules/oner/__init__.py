"""One rule on the single most telling attribute."""

from dataclasses import replace

import numpy as np

from workbench.algorithms.numerics import cross_counts, leaning, plain_cut
from workbench.data import Array
from workbench.data.cells import cell_text
from workbench.language import in_english, tr
from workbench.plugins import (
    Capabilities,
    Classifier,
    Dataset,
    FittedClassifier,
    Integer,
    Kind,
    Objection,
    Progress,
    Schema,
    TableView,
    View,
)
from workbench.plugins.explaining import shown_value

from ...sparse_ranks import SparseRanks


class OneRule(FittedClassifier, stored_as="OneR"):
    """`counts` has a row per label or interval, and a last one for missing values."""

    attribute: int
    cuts: Array
    counts: Array

    @property
    def correct(self) -> float:
        return float(self.counts.max(axis=1).sum())

    def predict(self, data: Dataset) -> Array:
        return np.eye(self.counts.shape[1])[self.counts.argmax(axis=1)[self._places(data)]]

    def _places(self, data: Dataset) -> Array:
        values = data.column(self.attribute)
        if self.schema[self.attribute].is_numeric:
            return np.where(np.isnan(values), -1, np.searchsorted(self.cuts, values, side="right"))
        return values

    def _branches(self) -> list[tuple[str, str, Array]]:
        attribute, labels = self.schema[self.attribute], self.schema.class_attribute.labels
        cuts = [cell_text(attribute, plain_cut(cut)) for cut in self.cuts]
        intervals = [*(f"< {cut}" for cut in cuts), f">= {cuts[-1]}"] if cuts else [tr("not ?")]
        values = [*(attribute.labels if attribute.is_nominal else intervals), "?"]
        branches = [
            (value, labels[row.argmax()], row) for value, row in zip(values, self.counts, strict=True)
        ]
        return branches if self.counts[-1].any() else branches[:-1]

    def explain(self, row: Dataset) -> list[View]:
        place = int(self._places(row)[0])
        counts, answer = self.counts[place], self.schema.class_attribute.labels[self.counts[place].argmax()]
        headers = [
            tr("If {name} is", name=self.schema[self.attribute].name),
            tr("Value"),
            tr("Then predict"),
            tr("Instances"),
            tr("Wrong"),
        ]
        test = self._branches()[place][0] if place >= 0 else "?"
        line = (test, shown_value(row, self.attribute), answer, counts.sum(), counts.sum() - counts.max())
        caption = tr("OneR looks at one attribute only. This is the line of its rule that fits.")
        return [TableView(tr("Rule"), headers, [line], caption=caption)]

    @in_english()
    def describe(self) -> str:
        lines = [f"\t{value}\t-> {label}" for value, label, _ in self._branches()]
        score = f"({self.correct:.0f}/{self.counts.sum():.0f} instances correct)"
        return "\n".join([f"{self.schema[self.attribute].name}:", *lines, score])

    def views(self, data: Dataset) -> list[View]:
        headers = [
            tr("If {name} is", name=self.schema[self.attribute].name),
            tr("Then predict"),
            tr("Instances"),
            tr("Wrong"),
        ]
        rows = [(value, label, row.sum(), row.sum() - row.max()) for value, label, row in self._branches()]
        caption = tr(
            "Of all attributes, this one alone gets the most training instances right. Read from the top."
        )
        return [TableView(tr("Rule"), headers, rows, caption=caption)]


class OneR(Classifier):
    name = "weka.classifiers.rules.OneR"
    group = "Rules"
    summary = tr(
        "Finds the one attribute that predicts best on its own, and makes a rule for each of its values."
    )
    paper = "Holte (1993). Very simple classification rules perform well on most commonly used datasets."
    capabilities = Capabilities(classes=[Kind.NOMINAL], weights=False)
    compiled = True

    bucket_size = Integer(
        "-B",
        6,
        tr("Least bucket size"),
        tr("Numbers are cut into ranges whose main class has at least this many instances."),
        low=1,
        weka="minBucketSize",
    )

    def objection(self, schema: Schema) -> Objection | None:
        if schema.class_index is not None and not self.capabilities.usable_inputs(schema):
            return Objection(tr("OneR needs an attribute besides the class."), tr("Keep one, or use ZeroR."))
        return super().objection(schema)

    def fit(self, data: Dataset, progress: Progress) -> OneRule:
        rules = progress.map(lambda index, _: self.rule_on(data, index), self._worth_trying(data))
        best = max(rules, key=lambda rule: rule.correct)
        # Not in `rule_on`: OneRAttributeEval needs Weka's own rounding for its scores on glass.
        return replace(best, cuts=leaning(best.cuts, -1))

    def _worth_trying(self, data: Dataset) -> list[int]:
        """Sparse columns are scored all at once, and only the best of them stays."""
        from ._buckets import bucket_numbers

        inputs, sparse = np.array(data.schema.inputs), SparseRanks.of(data)
        if not sparse:
            return inputs.tolist()
        class_count, is_first = len(data.schema.class_attribute.labels), np.zeros(len(sparse.levels), bool)
        counts = sparse.class_weights(data.class_values, class_count, np.ones(len(data)))
        is_first[sparse.starts[:-1]] = True
        buckets = bucket_numbers(counts, self.bucket_size, is_first)
        right = np.add.reduceat(counts, _run_starts(buckets)).max(axis=1)
        best = np.add.reduceat(right, buckets[is_first]).argmax()
        return np.delete(inputs, np.delete(sparse.positions, best)).tolist()

    def rule_on(self, data: Dataset, index: int) -> OneRule:
        attribute, values = data.schema[index], data.column(index)
        classes, class_count = data.class_values, len(data.schema.class_attribute.labels)
        if attribute.is_nominal:
            counts = cross_counts(values, len(attribute.labels), classes, class_count, None)
            return OneRule(data.schema, index, np.zeros(0), counts)
        from ._buckets import bucket_numbers

        known = ~np.isnan(values)
        codes = np.full(len(data), -1)
        distinct, codes[known] = np.unique(values[known], return_inverse=True)
        counts = cross_counts(codes, max(1, len(distinct)), classes, class_count, None)
        starts = _run_starts(bucket_numbers(counts[:-1], self.bucket_size, np.zeros(len(counts), bool)))
        starts = starts[_run_starts(np.add.reduceat(counts[:-1], starts).argmax(axis=1))]
        cuts = distinct[starts[1:] - 1] / 2 + distinct[starts[1:]] / 2
        return OneRule(
            data.schema, index, cuts, np.vstack([np.add.reduceat(counts[:-1], starts), counts[-1]])
        )


def _run_starts(values: Array) -> Array:
    return np.flatnonzero(np.diff(values, prepend=-1))
