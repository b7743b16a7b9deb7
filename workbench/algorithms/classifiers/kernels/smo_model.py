"""A machine for each pair of classes, which vote or pool their probabilities."""

from functools import partial
from itertools import combinations

import numpy as np

from workbench.algorithms.numerics import shares
from workbench.data import Array
from workbench.data.sampling import sampled
from workbench.language import tr
from workbench.plugins import Dataset, FittedClassifier, ScatterView, View
from workbench.plugins.explaining import front_runners
from workbench.wording import quoted

from ..linear.equations import figure, one_of
from ..linear.evidence import label_evidence
from .calibration import coupled
from .machines import Machines
from .views import sample, support_table, weight_label

_MOST_DESCRIBED = 400
_CELLS_AT_ONCE = 4_000_000


class PairwiseMachines(FittedClassifier, stored_as="SMO"):
    """`sizes` has each class's weight. Those with some form pairs, and an output above 0 means the second.

    `sigmoids` has a slope and an intercept per machine. With one class only, there are no `machines`.
    """

    machines: Machines | None
    sizes: Array
    sigmoids: Array | None
    scaled_as: str

    @property
    def pairs(self) -> list[tuple[int, int]]:
        return list(combinations(np.flatnonzero(self.sizes).tolist(), 2))

    def predict(self, data: Dataset) -> Array:
        if self.machines is None or not len(data):
            return np.tile(shares(self.sizes), (len(data), 1))
        step = max(1, _CELLS_AT_ONCE // len(self.machines.biases))
        batches = (data.take(slice(start, start + step)) for start in range(0, len(data), step))
        return np.vstack([self._probabilities(self.machines.outputs(batch)) for batch in batches])

    def _probabilities(self, outputs: Array) -> Array:
        from scipy.special import expit

        present, count = self.sizes > 0, len(self.sizes)
        if self.sigmoids is not None:
            probabilities = np.zeros((len(outputs), count))
            chances = expit(outputs * self.sigmoids[:, 0] + self.sigmoids[:, 1])
            probabilities[:, present] = coupled(chances, self.sizes[present])
            return probabilities
        first, second = np.array(self.pairs).T
        # Rounding must not decide for an instance that lies on the boundary.
        winners = np.where(outputs > 1e-12, second, first) + count * np.arange(len(outputs))[:, None]
        votes = np.bincount(winners.ravel(), minlength=len(outputs) * count).reshape(-1, count)
        # As in Weka, a class also gets a vote against each class that had no instances.
        return shares(votes + present * (~present).sum())

    def explain(self, row: Dataset) -> list[View]:
        if self.machines is None or self.machines.sums is None:
            return []
        first, second = front_runners(np.where(self.sizes > 0, self.predict(row)[0], -1))
        mix = np.array([(pair == (second, first)) - (pair == (first, second)) for pair in self.pairs], float)
        return [
            label_evidence(self.machines.sums, row, mix, (first, second), tr("Part of the machine's output"))
        ]

    def describe(self) -> str:
        labels, pairs = self.schema.class_attribute.labels, self.pairs
        if self.machines is None:
            return f"SMO\n\nEvery training instance has the class {labels[self.sizes.argmax()]}."
        blocks = ["SMO", f"Kernel used:\n  {self.machines.kernel.build().formula()}"]
        for index, (first, second) in enumerate(pairs[:_MOST_DESCRIBED]):
            blocks.append(f"Classifier for classes: {labels[first]}, {labels[second]}")
            blocks.append(self.machines.describe(index, self.scaled_as))
            if self.sigmoids is not None:
                slope, intercept = map(figure, self.sigmoids[index])
                blocks.append(
                    f"Log odds of {labels[second]} = {slope} * output + {intercept}".replace("+ -", "- ")
                )
        if len(pairs) > _MOST_DESCRIBED:
            blocks.append(f"And {len(pairs) - _MOST_DESCRIBED:,} more pairs of classes.")
        return "\n\n".join(blocks)

    def views(self, data: Dataset) -> list[View]:
        if self.machines is None:
            return []
        labels = self.schema.class_attribute.labels
        names = [
            tr("{first} or {second}", first=labels[first], second=labels[second])
            for first, second in self.pairs
        ]
        caption = tr("Only these instances decide the boundary: those near it, and those on its wrong side.")
        views = [
            one_of(tr("Classes"), names, partial(self._margin, sample(data, self.machines))),
            support_table(self.machines, data, caption),
        ]
        return (
            [one_of(tr("Classes"), names, partial(self._weights, sampled(data))), *views]
            if self.machines.sums
            else views
        )

    def _pair_labels(self, index: int) -> list[str]:
        return [quoted(self.schema.class_attribute.labels[code]) for code in self.pairs[index]]

    def _weights(self, data: Dataset, index: int) -> View:
        assert self.machines and self.machines.sums
        first, second = self._pair_labels(index)
        caption = tr(
            "Higher values speak for {second} where the bar points right, and for {first} where it points left.",
            second=second,
            first=first,
        )
        return self.machines.sums.bars(index, tr("Weights"), weight_label(self.scaled_as), caption, data)

    def _margin(self, data: Dataset, index: int) -> View:
        assert self.machines
        first, second = self._pair_labels(index)
        rows = data.take(np.isin(data.class_values, self.pairs[index]))
        caption = tr(
            "Left of 0 the machine says {first}, and right of it {second}. It tries to keep the margin "
            "from -1 to 1 empty. Instances on or past the margin's edge are its support vectors.",
            first=first,
            second=second,
        )
        return ScatterView(
            tr("Margin"),
            tr("Output of the machine"),
            tr("Instance"),
            self.machines.outputs(rows)[:, index],
            rows.row_ids + 1.0,
            rows.row_ids,
            rows.class_values,
            self.schema.class_attribute.labels,
            np.isin(rows.row_ids, self.machines.support_of(index)[0]),
            tr("Support vector"),
            caption=caption,
        )
