"""M5': a tree with a linear equation in each leaf."""

from dataclasses import replace

import numpy as np

from workbench.algorithms.as_in_weka import WithWekaChance
from workbench.algorithms.numerics import for_kernel
from workbench.data import Array
from workbench.data.arrays import check_cells
from workbench.data.statistics import mean_or_mode
from workbench.language import tr
from workbench.plugins import (
    Capabilities,
    Dataset,
    Kind,
    Number,
    Objection,
    Progress,
    Schema,
    Switch,
)

from ...linear.regression import MAX_TERMS
from ...linear.regression.indicators import Indicators, indicator_count
from ..growing import Grower, Limits
from .model import EquationTree, ModelTree, filled

_SETTLED = 0.05
"""A node is not split once its standard deviation is this share of the whole data's."""
_SMOOTHING = 15
"""A node's equation counts as this many instances against the branch below it."""


class M5Learner(WithWekaChance):
    """What the tree and its rules have in common."""

    capabilities = Capabilities(classes=[Kind.NUMERIC, Kind.DATE], weights=False)
    compiled = True

    unpruned = Switch(
        "-N",
        False,
        tr("Leave unpruned"),
        tr("Keep the whole tree, down to leaves of a few instances."),
        weka="unpruned",
    )
    smooth = Switch(
        "-U", True, tr("Smooth"),
        tr("Blend each leaf's equation with those above it, so that predictions jump less between leaves."),
        weka="!useUnsmoothed",
    )  # fmt: skip
    constant_leaves = Switch(
        "-R",
        False,
        tr("Numbers in the leaves"),
        tr("Build a regression tree, with one number in place of each equation."),
        weka="buildRegressionTree",
    )
    min_instances = Number(
        "-M",
        4,
        tr("Least to split"),
        tr("A node with fewer instances, or with fewer than 4, stays a leaf."),
        low=1,
        weka="minNumInstances",
    )

    def objection(self, schema: Schema) -> Objection | None:
        found, terms = super().objection(schema), indicator_count(schema)
        if found is None and terms > MAX_TERMS:
            return Objection(
                tr(
                    "An equation could have {terms:,} terms, and the limit is {limit:,}.",
                    terms=terms,
                    limit=MAX_TERMS,
                ),
                tr("Remove attributes with very many labels, or use REPTree."),
            )
        return found

    def memory_needed(self, data: Dataset) -> float:
        terms = indicator_count(data.schema) + 1
        return 40.0 * len(data) * terms + 8.0 * terms**2

    def as_numbers(self, data: Dataset) -> tuple[Array, Indicators, Dataset]:
        """What fills each input's gaps, the coding of its labels, and the data after both."""
        data = data.with_weights(np.ones(len(data)))
        typical = np.array([mean_or_mode(data, index) for index in data.schema.inputs])
        indicators = Indicators.of(data := filled(data, typical))
        return typical, indicators, indicators.transform(data)

    def grow(self, numbers: Dataset, progress: Progress) -> EquationTree:
        from ._equations import fit_equations

        limits = Limits(self.min_instances, 0, _SETTLED**2, model_tree=True, as_weka=self.weka_chance)
        tree = Grower.of(numbers, progress.between(0, 0.2)).grow(EquationTree, "", numbers.weights, limits)
        progress(0.5)
        columns = [*numbers.schema.inputs, numbers.schema.index(numbers.schema.class_attribute.name)]
        check_cells(len(tree.branches), len(columns))
        order, spans = _rows_by_node(tree, numbers)
        tested = np.where(tree.branches > 0, np.searchsorted(columns[:-1], tree.attribute), -1)
        equations, squares, leaves = fit_equations(
            for_kernel(numbers.matrix(columns)[order]),
            spans,
            tested,
            for_kernel(tree.first_child, np.int64),
            not self.constant_leaves,
            not self.unpruned,
            float(numbers.class_values.std()),
        )
        tree = replace(tree, equations=equations, squares=squares).cut_back(leaves)
        progress(1)
        return replace(tree, equations=_smoothed(tree)) if self.smooth else tree

    def heading(self, shape: str) -> str:
        # English on purpose: the text report.
        kind = (
            f"{'unpruned' if self.unpruned else 'pruned'} {'regression' if self.constant_leaves else 'model'}"
        )
        # English on purpose: the text report.
        return f"M5 {kind} {shape}:" + ("\n(using smoothed linear models)" if self.smooth else "")


class M5P(M5Learner):
    name = "weka.classifiers.trees.M5P"
    group = "Trees"
    summary = tr(
        "Predicts a number with a tree that has a linear equation in each leaf, so it can follow bends."
    )
    paper = "Wang and Witten (1997). Induction of model trees for predicting continuous classes."
    weka_ignored = {"-L": False}

    def fit(self, data: Dataset, progress: Progress) -> ModelTree:
        typical, indicators, numbers = self.as_numbers(data)
        tree = replace(self.grow(numbers, progress), heading=self.heading("tree"))
        return ModelTree(data.schema, typical, indicators, tree)


def _rows_by_node(tree: EquationTree, data: Dataset) -> tuple[Array, Array]:
    """An order in which each node's rows stand together, and where each node's start and end."""
    nodes, sizes = tree.preorder()[0], tree.weights.astype(np.int64)
    in_leaves, starts = np.where(tree.branches > 0, 0, sizes)[nodes], np.empty(len(nodes), dtype=np.int64)
    starts[nodes] = np.cumsum(in_leaves) - in_leaves
    return np.argsort(starts[tree.descend(data)[1]], kind="stable"), np.column_stack([starts, starts + sizes])


def _smoothed(tree: EquationTree) -> Array:
    """Blending a prediction on its way up is linear, so it can be folded into each node's equation."""
    own, inherited = np.ones(len(tree.weights)), np.zeros(tree.equations.shape)
    for node, parent in enumerate(tree.parents[1:], 1):
        own[node] = own[parent] * tree.weights[node] / (tree.weights[node] + _SMOOTHING)
        inherited[node] = inherited[parent] + (own[parent] - own[node]) * tree.equations[parent]
    return own[:, None] * tree.equations + inherited
