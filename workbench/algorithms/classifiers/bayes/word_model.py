"""How common each word is in each class, and which words tell the most."""

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import BarsView, Dataset, FittedClassifier, TableView, View
from workbench.plugins.text_tables import aligned
from workbench.wording import quoted, rounded

from ..linear.equations import MOST_BARS, MOST_TERMS, figure, one_of


class WordModel(FittedClassifier):
    """`counts` has a row per class and a column per numeric input, and is out of `totals`.

    `smoothing` is added to the count of each of the `outcomes` that share a total.
    """

    priors: Array
    counts: Array
    totals: Array
    smoothing: float
    outcomes: int

    @property
    def chances(self) -> Array:
        return self._smoothed(self.counts, self.totals)

    @property
    def words(self) -> list[str]:
        return [self.schema.names[index] for index in self.schema.inputs if self.schema[index].is_numeric]

    def label_rows(self) -> list[tuple[str, Array]]:
        """Evidence other than words, with its probability in each class."""
        return []

    def _smoothed(self, counts: Array, totals: Array) -> Array:
        return (counts + self.smoothing) / (totals + self.smoothing * self.outcomes)

    def _commonest(self) -> Array:
        return np.sort(np.argsort(-self.counts.sum(axis=0), kind="stable")[:MOST_TERMS])

    def describe(self) -> str:
        words, chances, shown = self.words, self.chances, self._commonest()
        named = [*((words[column], chances[:, column]) for column in shown), *self.label_rows()]
        heading = [
            ["", *self.schema.class_attribute.labels],
            ["(prior)", *(rounded(p, 2) for p in self.priors)],
        ]
        table = aligned(heading, [[name, *map(figure, values)] for name, values in named])
        rest = f"\n\nAnd {len(words) - len(shown):,} rarer words." if len(shown) < len(words) else ""
        return f"The probability of a word given the class\n\n{table}{rest}"

    def views(self, data: Dataset) -> list[View]:
        labels = self.schema.class_attribute.labels
        telling = [one_of(tr("Class"), labels, self._telling)] if self.counts.size else []
        return [*telling, self._table()]

    def _telling(self, code: int) -> View:
        counts, totals = self.counts[code], self.totals[code]
        others = self._smoothed(self.counts.sum(axis=0) - counts, self.totals.sum(axis=0) - totals)
        ratios = self._smoothed(counts, totals) / others
        # Smoothing alone can make a word look telling in a small class that never had it.
        order = np.argsort(-ratios * (counts > 0), kind="stable")[:MOST_BARS]
        order, words = order[(ratios[order] > 1) & (counts[order] > 0)], self.words
        label = quoted(self.schema.class_attribute.labels[code])
        caption = tr(
            "The words that speak most for {label}. At 10, a word is ten times as likely there as elsewhere.",
            label=label,
        )
        names = [words[column] for column in order]
        return BarsView(tr("Telling words"), tr("Times as likely"), names, ratios[order], caption=caption)

    def _table(self) -> View:
        labels, words, chances, shown = (
            self.schema.class_attribute.labels,
            self.words,
            self.chances,
            self._commonest(),
        )
        blank = [None] * len(labels)
        rows = [[tr("(prior)"), *blank, *self.priors.tolist()]]
        rows += [[words[j], *self.counts[:, j].tolist(), *chances[:, j].tolist()] for j in shown]
        rows += [[name, *blank, *values.tolist()] for name, values in self.label_rows()]
        caption = tr(
            "How often each word was counted in each class, and the probability that follows after smoothing."
        )
        if len(shown) < len(words):
            caption += " " + tr(
                "These are the {count:,} commonest of {total:,} words.",
                count=len(shown),
                total=len(words),
            )
        headers = [
            tr("Word"),
            *(tr("Count: {label}", label=label) for label in labels),
            *(tr("Probability: {label}", label=label) for label in labels),
        ]
        return TableView(tr("Counts"), headers, rows, caption=caption)
