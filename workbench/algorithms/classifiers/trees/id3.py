"""The first tree learner of most courses."""

import numpy as np

from workbench.algorithms.numerics import shares
from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Capabilities, Classifier, Dataset, Kind, Progress

from .growing import Grower, Limits
from .tree import DecisionTree


class Id3Tree(DecisionTree, stored_as="Id3"):
    """A leaf that no training instance reached gives no answer."""

    def answers(self) -> Array:
        return shares(self.counts)

    def outcomes(self) -> list[str]:
        return self._outcomes_or(tr("(no answer)"))

    def _outcomes_or(self, empty: str) -> list[str]:
        return [text if n else empty for text, n in zip(super().outcomes(), self.weights, strict=True)]

    def leaf_texts(self) -> list[str]:
        return [f": {outcome}" for outcome in self._outcomes_or("null")]

    def describe(self) -> str:
        return "\n".join([self.heading, "", *self.lines("|  ")])


class Id3(Classifier):
    name = "weka.classifiers.trees.Id3"
    group = "Trees"
    summary = tr(
        "The textbook tree for nominal attributes: it always asks the question with the highest information "
        "gain, and never prunes."
    )
    paper = "Quinlan (1986). Induction of decision trees."
    capabilities = Capabilities([Kind.NOMINAL], [Kind.NOMINAL], missing_values=False, weights=False)
    compiled = True

    def fit(self, data: Dataset, progress: Progress) -> Id3Tree:
        grower = Grower.of(data, progress.between(0, 0.3))
        tree = grower.grow(Id3Tree, "Id3", np.ones(len(data)), Limits())
        progress(1)
        return tree
