"""An unpruned tree that looks at a few random attributes for each question."""

from workbench.algorithms.as_in_weka import WithWekaChance
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Dataset,
    Integer,
    Kind,
    Number,
    Progress,
    Schema,
    Switch,
)

from .growing import Grower, Limits, variance_option
from .tree import DecisionTree, leaf_figure


class UnprunedTree(DecisionTree, stored_as="RandomTree"):
    signs = ("<", ">=")

    def leaf_texts(self) -> list[str]:
        errors = self.error_texts(self.errors())
        return [
            f" : {outcome} ({leaf_figure(weight)}/{error})"
            for outcome, weight, error in zip(self.outcomes(), self.weights, errors, strict=True)
        ]

    def describe(self) -> str:
        return "\n".join(
            [self.heading, "=" * 10, "", *self.lines(), "", f"Size of the tree : {len(self.branches)}"]
        )


class RandomQuestions(WithWekaChance):
    """What a random tree and a forest of them have in common."""

    group = "Trees"
    paper = "Breiman (2001). Random forests."
    capabilities = Capabilities(classes=[Kind.NOMINAL, Kind.NUMERIC, Kind.DATE])
    compiled = True
    weka_defaults = {"-N": "0"}

    tries = Integer(
        "-K", 0, tr("Attributes to try"),
        tr("How many are drawn for each question. With 0 it is one more than log2 of their number."),
        low=0, low_means=tr("automatic"), weka="numFeatures",
    )  # fmt: skip
    min_instances = Number(
        "-M",
        1,
        tr("Least per leaf"),
        tr("A node is split only if it has twice this many instances."),
        low=0,
        weka="minNum",
    )
    min_variance = variance_option()
    seed = Integer("-S", 1, tr("Seed"), tr("The same seed gives the same random draws."), weka="seed")
    max_depth = Integer(
        "-depth",
        0,
        tr("Greatest depth"),
        tr("The most questions in a row, or 0 for no limit."),
        low=0,
        low_means=tr("no limit"),
        weka="maxDepth",
    )
    random_ties = Switch(
        "-B",
        False,
        tr("Break ties at random"),
        tr("Otherwise the earliest of equally good attributes wins."),
        advanced=True,
        weka="breakTiesRandomly",
    )

    def limits(self, schema: Schema) -> Limits:
        tries = min(self.tries or len(schema.inputs).bit_length(), len(schema.inputs))
        return Limits(
            2 * self.min_instances,
            0,
            self.min_variance,
            self.max_depth or -1,
            tries,
            self.random_ties,
            as_weka=self.weka_chance,
        )


class RandomTree(RandomQuestions):
    name = "weka.classifiers.trees.RandomTree"
    weka_renamed = {"tries": "KValue"}
    summary = tr(
        "An unpruned tree that picks each question from a few random attributes. It is weak alone, and "
        "the building block of a random forest."
    )

    def fit(self, data: Dataset, progress: Progress) -> UnprunedTree:
        grower = Grower.of(data, progress.between(0, 0.5))
        random = self.generator(data, self.seed)
        tree = grower.grow(UnprunedTree, "RandomTree", data.weights, self.limits(data.schema), random)
        progress(1)
        return tree
