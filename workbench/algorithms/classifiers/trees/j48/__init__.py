"""C4.5 release 8."""

from dataclasses import replace
from statistics import NormalDist

import numpy as np

from workbench.algorithms.numerics import for_kernel
from workbench.data import Array
from workbench.evaluation.folds import gather_classes
from workbench.evaluation.honesty import inner_folds
from workbench.language import tr, trc
from workbench.plugins import Classifier, Dataset, Integer, Number, Progress, Switch

from ..information import leaf_bits
from ..tree import DecisionTree
from .columns import row_lists, sorted_columns


class C45Options(Classifier):
    """How C4.5 chooses a split, for its trees and for the rules made from them."""

    compiled = True

    min_instances = Integer(
        "-M",
        2,
        tr("Least per leaf"),
        tr("A split needs two branches with at least this many instances."),
        low=1,
        weka="minNumObj",
    )
    binary_splits = Switch(
        "-B",
        False,
        tr("Two branches only"),
        tr("Split a nominal attribute into one label against the rest."),
        weka="binarySplits",
    )
    charge_for_cuts = Switch(
        "-J",
        True,
        tr("Charge for numeric cuts"),
        tr("Lower a numeric attribute's gain by the bits needed to name its cut."),
        advanced=True,
        weka="useMDLcorrection",
    )
    cut_at_values = Switch(
        "-doNotMakeSplitPointActualValue",
        True,
        tr("Cut at real values"),
        tr("Move each threshold down to a value that occurs in the data."),
        advanced=True,
        weka="!doNotMakeSplitPointActualValue",
    )

    by_held_back = Switch(
        "-R", False, tr("Prune on held-back data"),
        tr("Reduced-error pruning: keep some instances aside, and cut what does not help to predict them."),
        only_if=lambda learner: not learner.unpruned, weka="reducedErrorPruning",
    )  # fmt: skip
    folds = Integer(
        "-N", 3, trc("how many", "Parts"), tr("The data is cut into this many parts, and one is held back for pruning."),
        low=2, high=1000, only_if=lambda learner: learner.by_held_back and not learner.unpruned,
        weka="numFolds",
    )  # fmt: skip

    def split_rules(self) -> tuple[float, bool, bool, bool]:
        return float(self.min_instances), self.binary_splits, self.charge_for_cuts, self.cut_at_values


class J48(C45Options):
    name = "weka.classifiers.trees.J48"
    group = "Trees"
    summary = tr(
        "Builds a tree of simple questions that you can read, then prunes the branches that fit only noise."
    )
    paper = "Quinlan (1993). C4.5: Programs for Machine Learning."
    recommended = True
    weka_ignored = {"-L": False, "-Q": True}

    confidence = Number(
        "-C", 0.25, tr("Confidence"), tr("Lower values prune harder, and give a smaller tree."),
        above=0, high=0.5, only_if=lambda j48: not (j48.unpruned or j48.by_length or j48.by_held_back),
        weka="confidenceFactor",
    )  # fmt: skip
    unpruned = Switch(
        "-U",
        False,
        tr("Leave unpruned"),
        tr("Keep the whole tree. It fits the training data more closely, and often new data less."),
        weka="unpruned",
    )
    by_length = Switch(
        "-mdl", False, tr("Prune by MDL"),
        tr("Keep a question only if it shortens the description of the tree and its mistakes, counted in bits."),
        only_if=lambda j48: not (j48.unpruned or j48.by_held_back),
    )  # fmt: skip
    raise_subtrees = Switch(
        "-S", True, tr("Raise subtrees"), tr("When pruning, let a node's largest branch take its place."),
        advanced=True, only_if=lambda j48: not (j48.unpruned or j48.by_length or j48.by_held_back),
        weka="subtreeRaising",
    )  # fmt: skip
    collapse = Switch(
        "-O",
        True,
        tr("Collapse"),
        tr("Drop subtrees that do not lower the training error."),
        advanced=True,
        weka="collapseTree",
    )
    laplace = Switch(
        "-A",
        False,
        tr("Smooth probabilities"),
        tr("Add one to each class's count in a leaf."),
        advanced=True,
        weka="useLaplace",
    )

    def fit(self, data: Dataset, progress: Progress) -> DecisionTree:
        from ._grow import grow
        from ._prune import collapse, prune

        training, weights = sorted_columns(data), for_kernel(data.weights)
        progress(0.1)
        class_count = len(data.schema.class_attribute.labels)
        holds_back = self.by_held_back and not self.unpruned and len(data) > 1
        growing, held = _held_back(data, self.folds) if holds_back else (np.arange(len(data)), np.arange(0))
        column, threshold, first_child, branches, counts = grow(
            training, self.split_rules(), *row_lists(training[2], growing, weights), class_count
        )
        progress(0.7)
        attribute = np.array([*data.schema.inputs, -1])
        if self.collapse and not holds_back:
            collapse(first_child, branches, counts)
        if not (self.unpruned or self.by_length or holds_back):
            bound = bound_of(self.confidence)
            values, labels, _, classes = training[:4]
            if len(values) < len(labels):
                # Of sparse data, only the columns that the tree asks about are laid out.
                asked = np.unique(column[column >= 0])
                column = np.where(column < 0, -1, np.searchsorted(asked, column))
                labels, attribute = labels[asked], attribute[[*asked, -1]]
                values = for_kernel(data.matrix(attribute[:-1].tolist()).T)
            tree = (column, threshold, first_child, branches, counts)
            prune(tree, values, labels, classes, weights, bound, self.raise_subtrees)
        # English on purpose: the text report.
        heading = f"J48 {'unpruned' if self.unpruned else 'pruned'} tree"
        fitted = DecisionTree.of_nodes(
            data.schema,
            heading,
            attribute[column],
            threshold,
            first_child,
            branches,
            counts,
            float(self.laplace),
        )
        if holds_back:
            return _pruned_on(data.take(held), fitted)
        return _shortest(fitted) if self.by_length and not self.unpruned else fitted


def _held_back(data: Dataset, folds: int) -> tuple[Array, Array]:
    """Rows to grow from and to prune with. As in Weka, they are dealt class by class without a shuffle."""
    if data.ties is not None:
        last = inner_folds(data, folds, 1)[-1]
        return last.train(), last.test
    rows = gather_classes(np.arange(len(data)), data.class_values)
    return np.delete(rows, np.s_[folds - 1 :: folds]), rows[folds - 1 :: folds]


def _pruned_on(held: Dataset, tree: DecisionTree) -> DecisionTree:
    """The smallest pruning that makes the fewest mistakes on these rows."""
    from .._descend import tally

    classes, nothing = for_kernel(held.class_values, np.int32), np.zeros(0)
    reached = tally(
        tree.route(held), classes, nothing, for_kernel(held.weights), nothing, tree.counts.shape[1]
    )
    named = tree.answers().round(9).argmax(axis=1)
    return tree.pruned(reached.sum(axis=1) - reached[np.arange(len(named)), named])


def bound_of(confidence: float) -> tuple[float, float]:
    return confidence, -NormalDist().inv_cdf(confidence)


def _shortest(tree: DecisionTree) -> DecisionTree:
    """The pruning of `tree` that takes the fewest bits."""
    as_leaf = np.add(*leaf_bits(tree.counts))
    # English on purpose: the text report.
    return replace(
        tree.pruned(as_leaf, tree.question_bits()), heading="J48 tree pruned by description length"
    )
