"""A tree that is pruned on rows which it did not grow from."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from workbench.algorithms.as_in_weka import WithWekaChance
from workbench.algorithms.numerics import for_kernel
from workbench.data import Array
from workbench.evaluation.test_options import CrossValidation
from workbench.language import tr, trc
from workbench.plugins import Capabilities, Dataset, Integer, Kind, Number, Progress, Switch

from .growing import Grower, Limits, variance_option
from .tree import DecisionTree, leaf_figure


class HeldOutTree(DecisionTree, stored_as="REPTree"):
    """`parts` has each node's weight and error among the growing rows, then among the pruning rows.

    The error is the weight of other classes, or the mean squared error. `counts` and `means` are
    those of both parts together.
    """

    parts: Array | None = None

    signs = ("<", ">=")

    def check(self) -> None:
        super().check()
        if self.parts is None or self.parts.shape != (len(self.branches), 4):
            raise ValueError("not a pruned tree")

    def branch_shares(self, weights: Array | None = None) -> Array:
        return super().branch_shares(None if self.parts is None else self.parts[:, 0])

    def leaf_texts(self) -> list[str]:
        assert self.parts is not None
        grown, grown_errors, held, held_errors = self.parts.T
        columns = (
            self.outcomes(),
            map(leaf_figure, grown),
            self.error_texts(grown_errors),
            map(leaf_figure, held),
            self.error_texts(held_errors),
        )
        return [" : {} ({}/{}) [{}/{}]".format(*texts) for texts in zip(*columns, strict=True)]

    def describe(self) -> str:
        return "\n".join(
            [self.heading, "=" * 12, "", *self.lines(), "", f"Size of the tree : {len(self.branches)}"]
        )


class REPTree(WithWekaChance):
    name = "weka.classifiers.trees.REPTree"
    group = "Trees"
    summary = tr(
        "A quick tree for labels or numbers. It grows from part of the data, and is cut back where the "
        "rest shows no gain."
    )
    paper = "Quinlan (1987). Simplifying decision trees."
    capabilities = Capabilities(classes=[Kind.NOMINAL, Kind.NUMERIC, Kind.DATE])
    compiled = True

    min_instances = Number(
        "-M",
        2,
        tr("Least per leaf"),
        tr("A split needs two branches with at least this many instances."),
        low=0,
        weka="minNum",
    )
    min_variance = variance_option()
    folds = Integer(
        "-N", 3, trc("how many", "Parts"),
        tr("The data is cut into this many parts. One prunes the tree, and the others grow it."),
        low=2, high=1000, only_if=lambda tree: not tree.unpruned, weka="numFolds",
    )  # fmt: skip
    seed = Integer(
        "-S",
        1,
        tr("Seed"),
        tr("Decides which instances prune the tree."),
        only_if=lambda tree: not tree.unpruned,
        weka="seed",
    )
    unpruned = Switch(
        "-P",
        False,
        tr("Leave unpruned"),
        tr("Grow from all the data, and keep the whole tree."),
        weka="noPruning",
    )
    max_depth = Integer(
        "-L",
        -1,
        tr("Greatest depth"),
        tr("The most questions in a row, or -1 for no limit."),
        low=-1,
        low_means=tr("no limit"),
        weka="maxDepth",
    )
    initial_count = Number(
        "-I", 0, tr("Initial count"), tr("Added to each class's count in a leaf, so that no probability is 0."),
        low=0, advanced=True, weka="initialCount",
    )  # fmt: skip
    spread_count = Switch(
        "-R", False, tr("Share the count"), tr("Divide the initial count among the classes."),
        advanced=True, only_if=lambda tree: tree.initial_count > 0, weka="spreadInitialCount",
    )  # fmt: skip

    def fit(self, data: Dataset, progress: Progress) -> HeldOutTree:
        from ._descend import tally

        held, growing = self._held_out(data), data.weights.copy()
        growing[held] = 0
        grower = Grower.of(data, progress.between(0, 0.3))
        limits = Limits(
            2 * self.min_instances,
            self.min_instances,
            self.min_variance,
            self.max_depth,
            as_weka=self.weka_chance,
        )
        tree = grower.grow(HeldOutTree, "REPTree", growing, limits)
        progress(0.9)
        class_count = len(data.schema.class_attribute.labels)
        means = np.zeros(0) if class_count else for_kernel(tree.answers()[:, 0])
        rows = (grower.classes[held], grower.targets[held], data.weights[held])
        sums = tally(tree.route(data.take(held)), *rows, means, class_count or 3)
        errors, tree = _with_labels(tree, sums) if class_count else _with_numbers(tree, sums)
        if len(held):
            tree = tree.pruned(errors)
        return replace(tree, smoothing=self.initial_count / (max(class_count, 1) if self.spread_count else 1))

    def _held_out(self, data: Dataset) -> Array:
        """The rows to prune with: none where too few would be left to grow from."""
        if not self.unpruned and len(data) >= self.folds:
            held = CrossValidation(self.folds, self.seed).draw(data)[0].test
            if np.delete(data.weights, held).any():
                return held
        return np.zeros(0, dtype=np.int64)


def _with_labels(tree: HeldOutTree, held: Array) -> tuple[Array, HeldOutTree]:
    """Each node's errors on the pruning rows, and the tree that has learned from them too."""
    nodes, weights = np.arange(len(held)), held.sum(axis=1)
    errors = weights - held[nodes, tree.answers().argmax(axis=1)]
    both = replace(tree, counts=tree.counts + held)
    chosen = both.answers().argmax(axis=1)
    parts = [tree.weights, tree.weights - tree.counts[nodes, chosen], weights, weights - held[nodes, chosen]]
    return errors, replace(both, parts=np.column_stack(parts))


def _with_numbers(tree: HeldOutTree, held: Array) -> tuple[Array, HeldOutTree]:
    assert tree.variances is not None
    weights, misses, errors = held.T.copy()
    total = np.maximum(tree.weights + weights, 1e-300)
    return errors, replace(
        tree,
        counts=tree.counts + weights[:, None],
        means=tree.answers()[:, 0] + misses / total,
        variances=np.maximum((tree.variances * tree.weights + errors) / total - (misses / total) ** 2, 0),
        parts=np.column_stack([tree.weights, tree.variances, weights, errors / np.maximum(weights, 1e-300)]),
    )
