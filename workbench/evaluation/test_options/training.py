"""Testing on the training set."""

from workbench.language import tr, trn

from .contract import TestOption
from .ways import Way


class TrainingSet(TestOption, stored_as="TrainingSet"):
    """Test on the very rows that were learned from.

    >>> wb.classify(wb.open_sample("iris"), "J48", TrainingSet()).metrics.accuracy
    98.0
    """

    public_name = "TrainingSet"
    judges_clusters = True
    ways = (
        Way(
            "training",
            tr("Use training set"),
            tr("Test on the training instances."),
            "--train",
            tasks=("classify", "select", "cluster"),
            place=50,
        ),
    )

    def description(self) -> str:
        return tr("evaluate on training data")

    def heading(self, is_nominal: bool) -> str:
        return "Evaluation on training set"

    def tested_on(self, count: float) -> str:
        return trn("the {n} instance that it learned from", "the {n} instances that it learned from", count)

    def short_name(self) -> str:
        return tr("training data")
