"""What the learners share that weigh every training instance for each prediction."""

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import ChoiceView, Dataset, FittedClassifier, View, WorkbenchError

from ..instance_tables import instance_table

MAX_ROWS = 100_000
_MOST_SHOWN = 200


def check_size(title: str, data: Dataset) -> None:
    if len(data) > MAX_ROWS:
        raise WorkbenchError(
            tr(
                "{title} weighs every training instance for each prediction, and takes at most {limit:,}.",
                title=title,
                limit=MAX_ROWS,
            ),
            tr("Use IBk, or take a sample with the filter Resample."),
        )


class WeighedRows(FittedClassifier):
    rows: Dataset

    def check(self) -> None:
        if not (len(self.rows) and self.rows.schema == self.schema):
            raise ValueError("no training rows")

    def weights_for(self, row: Dataset) -> Array:
        """How much each training instance counts for this one."""
        raise NotImplementedError

    def explain(self, row: Dataset) -> list[View]:
        weights = self.weights_for(row)
        order = np.argsort(-weights, kind="stable")[: min(_MOST_SHOWN, np.count_nonzero(weights))]
        hint = tr("This instance's share of all the weight.")
        caption = tr(
            "The training instances that count most for this one. The more alike, the more they count."
        )
        parts = 100 * weights[order] / weights.sum()
        return [
            instance_table(self.rows.take(order), tr("Neighbours"), tr("Weight (%)"), hint, parts, caption)
        ]

    def _weighed(self, position: int) -> View:
        return WeighedRows.explain(self, self.rows.take([position]))[0]

    def views(self, data: Dataset) -> list[View]:
        caption = tr("Choose a training instance to see which others are most like it.")
        return [ChoiceView(tr("Neighbours"), tr("Instance"), len(self.rows), self._weighed, caption=caption)]
