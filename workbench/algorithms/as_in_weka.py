"""What Weka's learners do that makes a result depend on a column's unit, for "As in Weka" to copy."""

from collections.abc import Mapping
from typing import Any

from workbench.evaluation.randomness import JavaRandom
from workbench.evaluation.row_seed import seeded_by_row
from workbench.language import tr
from workbench.plugins import Classifier, Dataset, Schema, Switch


class WithWekaChance(Classifier):
    """A learner in which Weka leaves something to the digits of the data: a seed, a tie or a cut."""

    weka_chance = Switch(
        "-weka-chance", False, tr("Chance as in Weka"),
        tr("Let the digits of the data settle draws and ties, as Weka does. Another unit then gives another model."),
        advanced=True,
    )  # fmt: skip

    def as_in_weka(self, schema: Schema) -> Mapping[str, Any]:
        return {"weka_chance": True}

    def generator(self, data: Dataset, seed: int) -> JavaRandom:
        return seeded_by_row(data, seed) if self.weka_chance else JavaRandom(seed)
