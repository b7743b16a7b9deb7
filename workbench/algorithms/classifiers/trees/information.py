"""A tree in bits: the entropy and gain at its nodes, and the length of its description.

The code follows Quinlan and Rivest (1989), Inferring decision trees using the minimum description
length principle. Someone who knows the inputs is sent the tree, and then its mistakes.
"""

import math

import numpy as np

from workbench.algorithms.numerics import TOLERANCE, entropy, label_counts
from workbench.data import Array, Schema
from workbench.language import tr

TREE_CAPTION = tr(
    "Start at the top, and follow the branch that fits an instance. The box where you end is the prediction."
)


def n_log_n_table(most: int) -> Array:
    """For kernels to look up, since most weights are whole numbers."""
    whole = np.arange(most + 1.0)
    return whole * np.log2(np.maximum(whole, 1))


def gains(parents: Array, weights: Array, impurities: Array) -> Array:
    """How much less mixed each node's branches are than the node. NaN for a leaf."""
    below = np.bincount(parents[1:], weights[1:], len(parents))
    with np.errstate(invalid="ignore"):
        return impurities - np.bincount(parents[1:], (impurities * weights)[1:], len(parents)) / below


def question_bits(schema: Schema, attribute: Array, threshold: Array, weights: Array) -> Array:
    """One bit to say that a node asks, and those that name its attribute and its cut or label."""
    labels = label_counts(schema, range(len(schema)))[attribute]
    choices = np.where(np.isnan(threshold), 1, np.where(labels < 0, weights - 1, labels))
    return 1 + math.log2(max(len(schema.inputs), 1)) + np.log2(np.maximum(choices, 1))


def leaf_bits(counts: Array) -> tuple[Array, Array]:
    """For each node as a leaf: the bits that say so and name its class, and those for its mistakes.

    Mistakes are sent as how many there are, which instances they are, and the true class of each.
    """
    weights, right, classes = counts.sum(axis=1), counts.max(axis=1), counts.shape[1]
    wrong = weights - right
    how_many = np.log2(1 + weights * (classes - 1) / classes)
    which = (_log_factorial(weights) - _log_factorial(right) - _log_factorial(wrong)) / math.log(2)
    mistakes = how_many + which + wrong * math.log2(max(classes - 1, 1))
    return 1 + (weights > TOLERANCE) * math.log2(classes), mistakes


def _log_factorial(numbers: Array) -> Array:
    """Without scipy, which takes longer to import than a small tree takes to grow."""
    return np.array([*map(math.lgamma, (numbers + 1).tolist())])


def information_facts(parents: Array, counts: Array, questions: Array) -> tuple[dict[str, Array], str]:
    """The `facts` and the `bits` for the view of a tree whose nodes follow their parents."""
    bits, (naming, mistakes) = entropy(counts), leaf_bits(counts)
    asks = np.bincount(parents[1:], minlength=len(parents)) > 0
    lengths, above = np.where(asks, questions, naming + mistakes).tolist(), parents.tolist()
    for node in range(len(above) - 1, 0, -1):
        lengths[above[node]] += lengths[node]
    facts = {
        tr("Entropy (bits)"): bits,
        tr("Gain of this question (bits)"): gains(parents, counts.sum(axis=1), bits),
        tr("Description length from here (bits)"): np.array(lengths),
        tr("Description length as a leaf (bits)"): np.where(asks, naming + mistakes, np.nan),
    }
    wrong = mistakes[~asks].sum()
    length = tr(
        "Its description length is {total:,.1f} bits: {tree:,.1f} for the tree and {mistakes:,.1f} for "
        "its mistakes.",
        total=lengths[0],
        tree=lengths[0] - wrong,
        mistakes=wrong,
    )
    alone = " " + tr(
        "With no questions it would be {bits:,.1f}, and shorter is better.", bits=naming[0] + mistakes[0]
    )
    return facts, length + (alone if asks[0] else "")
