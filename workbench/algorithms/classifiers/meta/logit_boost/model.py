"""The sums of regression models that LogitBoost makes."""

from collections import deque
from collections.abc import Iterator, Sequence

import numpy as np

from workbench.algorithms.numerics import softmax
from workbench.data import Array
from workbench.data.sampling import sampled
from workbench.language import tr
from workbench.plugins import Dataset, FittedClassifier, View

from ..ensemble import MOST_DESCRIBED, growth_view, member_choice
from ..recast import with_numbers
from ..scoring import error_of


def step_of(members: Sequence[FittedClassifier], rows: Dataset, labels: int) -> Array:
    """What one round adds to each class's score. Of two classes, the second gets the opposite of the first."""
    outputs = np.nan_to_num(np.column_stack([member.predict(rows) for member in members]))
    if labels == 2:
        return outputs * [0.5, -0.5]
    return (outputs - outputs.mean(axis=1, keepdims=True)) * ((labels - 1) / labels)


class LogitBoosted(FittedClassifier, stored_as="LogitBoost"):
    """`start` has each class's score before the `rounds`, each of which has a regression model per class."""

    start: Array
    rounds: tuple[tuple[FittedClassifier, ...], ...]
    shrinkage: float

    def check(self) -> None:
        labels = len(self.schema.class_attribute.labels)
        if len(self.start) != labels or any(len(each) != labels - (labels == 2) for each in self.rounds):
            raise ValueError("the members do not match")

    def _scores(self, data: Dataset) -> Iterator[Array]:
        rows, scores = with_numbers(data, np.full(len(data), np.nan)), np.tile(self.start, (len(data), 1))
        yield scores
        for members in self.rounds:
            yield (scores := scores + self.shrinkage * step_of(members, rows, len(self.start)))

    def stages(self, data: Dataset) -> Iterator[Array]:
        """The answers after 0, 1, 2... rounds."""
        return map(softmax, self._scores(data))

    def predict(self, data: Dataset) -> Array:
        return softmax(deque(self._scores(data), 1)[0])

    def describe(self) -> str:
        target, blocks = self.schema.class_attribute, ["LogitBoost: Base classifiers and their weights:"]
        for number, members in enumerate(self.rounds[:MOST_DESCRIBED], 1):
            blocks.append(f"Iteration {number}")
            for code, member in enumerate(members):
                blocks += [f"\tClass {code + 1} ({target.name}={target.labels[code]})", member.describe()]
        if len(self.rounds) > MOST_DESCRIBED:
            blocks.append(f"... and {len(self.rounds) - MOST_DESCRIBED:,} more.")
        if len(target.labels) == 2:
            blocks.append("The second class gets the opposite of the first one's score.")
        return "\n\n".join([*blocks, f"Number of performed iterations: {len(self.rounds)}"])

    def views(self, data: Dataset) -> list[View]:
        if not self.rounds:
            return []
        shown, labels = sampled(data), self.schema.class_attribute.labels
        errors = np.array([error_of(output, shown) for output in self.stages(shown)])
        members = [member for each in self.rounds for member in each]
        names = [
            tr("round {number}, for {label}", number=number, label=label)
            for number, each in enumerate(self.rounds, 1)
            for label in labels[: len(each)]
        ]
        rows = with_numbers(data, np.zeros(len(data)))
        return [growth_view(data, errors[1:], None, by_rounds=True), member_choice(members, rows, names)]
