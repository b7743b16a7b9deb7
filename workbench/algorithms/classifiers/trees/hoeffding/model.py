"""A tree whose leaves may answer by naive Bayes on the rows that reached them."""

import numpy as np

from workbench.algorithms.numerics import shares
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Dataset, View
from workbench.plugins.explaining import with_remark

from ...bayes.naive_bayes import NaiveBayesModel
from ..tree import DecisionTree

# English on purpose: a Choice's values.
MAJORITY, BAYES, ADAPTIVE = "commonest class", "naive Bayes", "the better one"


class StreamTree(DecisionTree, stored_as="HoeffdingTree"):
    """`models` has one for each node, or None where its counts answer."""

    models: tuple[NaiveBayesModel | None, ...] = ()
    prints: bool = False

    def check(self) -> None:
        super().check()
        if len(self.models) != len(self.branches) or any(m and m.schema != self.schema for m in self.models):
            raise ValueError("not a model for each leaf")

    def answers(self) -> Array:
        """A class that a node has not met counts as one. An empty leaf answers as its parent does."""
        counts = self.counts[np.where(self.weights > 0, np.arange(len(self.weights)), self.parents)]
        return shares(np.where(counts > 0, counts, 1))

    def descend(self, data: Dataset) -> tuple[Array, Array]:
        """A row stops at the first question that it cannot answer."""
        from .._descend import first_stops

        stops = first_stops(self.route(data)).astype(np.int64)
        return self.answers()[stops], stops

    def predict(self, data: Dataset) -> Array:
        answers, stops = self.descend(data)
        for node in np.unique(stops).tolist():
            if model := self.models[node]:
                answers[stops == node] = model.predict(data.take(stops == node))
        return answers

    def leaf_texts(self) -> list[str]:
        texts = zip(self.outcomes(), self.counts.max(axis=1), self.models, strict=True)
        numbers = np.cumsum([model is not None for model in self.models])
        return [
            f": {outcome} ({weight:.3f})" + (f" NB{number}" if model else "")
            for (outcome, weight, model), number in zip(texts, numbers, strict=True)
        ]

    def describe(self) -> str:
        printed = filter(None, self.models if self.prints else ())
        leaves = (f"NB{number}: {model.describe()}" for number, model in enumerate(printed, 1))
        return "\n\n".join([super().describe(), *leaves])

    def explain(self, row: Dataset) -> list[View]:
        if model := self.models[self.descend(row)[1][0]]:
            remark = tr("This leaf then decides by naive Bayes.")
            return [*model.explain(row), *with_remark(super().explain(row), remark)]
        return super().explain(row)

    def views(self, data: Dataset) -> list[View]:
        views = super().views(data)
        if self.branches[0]:
            views = with_remark(views, tr("A question counts only the instances seen before it was asked."))
        if any(self.models):
            views = with_remark(views, tr("Leaves may decide by naive Bayes, and so give other classes too."))
        return [*views, *(self.models[0].views(data) if self.models[0] else ())]
