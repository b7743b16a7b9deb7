"""Layers of sigmoid units: their shape, their output and the gradient of their error."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import WorkbenchError

MAX_WEIGHTS = 20_000_000
SATURATED = 45.0
"""A sigmoid is 0 or 1 for all purposes beyond this input."""
_CELLS_AT_ONCE = 500_000


def sigmoid(values: Array) -> Array:
    return 1 / (1 + np.exp(-values.clip(-SATURATED, SATURATED)))


@dataclass(frozen=True)
class Examples:
    """Rows of scaled inputs with the outputs that they should give."""

    inputs: Array
    targets: Array
    weights: Array

    def __len__(self) -> int:
        return len(self.weights)

    def take(self, rows: Array | slice) -> Examples:
        return Examples(self.inputs[rows], self.targets[rows], self.weights[rows])


@dataclass(frozen=True)
class Layers:
    """`sizes` counts the units from the inputs to the outputs, which are linear or sigmoid.

    All weights are one flat array, as optimisers want them. Unit by unit, it holds the weights from
    the layer below and then the bias.
    """

    sizes: tuple[int, ...]
    linear_output: bool

    @property
    def weight_count(self) -> int:
        return sum((below + 1) * above for below, above in pairwise(self.sizes))

    def refuse_if_huge(self) -> None:
        if self.weight_count > MAX_WEIGHTS:
            raise WorkbenchError(
                tr(
                    "The network would have {weight_count:,} weights, and the limit is {limit:,}.",
                    weight_count=self.weight_count,
                    limit=MAX_WEIGHTS,
                ),
                tr(
                    "Use fewer hidden units or fewer attributes. One with a label for each instance makes "
                    "many inputs."
                ),
            )

    def matrices(self, weights: Array) -> list[Array]:
        """A view of the flat array per layer, with a row per unit below and a last one of biases."""
        found, start = [], 0
        for below, above in pairwise(self.sizes):
            found.append(weights[start : start + (below + 1) * above].reshape(above, below + 1).T)
            start += (below + 1) * above
        return found

    def small_weights(self, random: JavaRandom) -> Array:
        """Within 0.05 of zero, drawn in the order that gives Weka's networks."""
        weights = np.empty(self.weight_count)
        positions = self.matrices(np.arange(self.weight_count))
        outer = positions[:1] + positions[1:][-1:]
        biases = [matrix[-1] for matrix in reversed(outer)]
        inner = [np.roll(matrix, 1, axis=0).T for matrix in positions[1:-1]]
        order = np.concatenate([*biases, *inner, *(matrix[:-1] for matrix in outer)], axis=None)
        weights[order] = random.next_doubles(len(order)) * 0.1 - 0.05
        return weights

    def spread_weights(self, random: JavaRandom) -> Array:
        """Glorot and Bengio's (2010) start. Whole-batch optimisers stall on the plateau around zero."""
        weights = np.zeros(self.weight_count)
        for matrix in self.matrices(weights):
            reach = np.sqrt(6 / sum(matrix.shape))
            matrix[:-1] = (random.next_doubles(matrix[:-1].size).reshape(matrix[:-1].shape) * 2 - 1) * reach
        return weights

    def activations(self, weights: Array, inputs: Array) -> list[Array]:
        """The values of each layer, from the inputs to the outputs, with a row per instance."""
        values, matrices = [inputs], self.matrices(weights)
        for matrix in matrices:
            sums = values[-1] @ matrix[:-1] + matrix[-1]
            values.append(sums if self.linear_output and matrix is matrices[-1] else sigmoid(sums))
        return values

    def blocks(self, rows: int) -> Iterator[slice]:
        """Runs of rows whose activations take little memory. No rows make one empty run."""
        step = max(64, _CELLS_AT_ONCE // sum(self.sizes))
        return (slice(start, start + step) for start in range(0, rows or 1, step))

    def outputs(self, weights: Array, inputs: Array) -> Array:
        return np.concatenate(
            [self.activations(weights, inputs[rows])[-1] for rows in self.blocks(len(inputs))]
        )

    def loss(self, weights: Array, examples: Examples) -> float:
        """Half the weighted sum of squared errors."""
        errors = self.outputs(weights, examples.inputs) - examples.targets
        return float(examples.weights @ np.square(errors).sum(axis=1)) / 2

    def gradient(self, weights: Array, examples: Examples) -> tuple[float, Array]:
        """`loss`, and its slope along each weight by back-propagation."""
        loss, gradient = 0.0, np.zeros(len(weights))
        layers = list(zip(self.matrices(weights), self.matrices(gradient), strict=True))
        for block in map(examples.take, self.blocks(len(examples))):
            *below, output = self.activations(weights, block.inputs)
            errors = output - block.targets
            blame = errors * block.weights[:, None]
            loss += float(np.vdot(blame, errors)) / 2
            if not self.linear_output:
                blame *= output * (1 - output)
            for matrix, slopes in reversed(layers):
                values = below.pop()
                slopes[:-1] += values.T @ blame
                slopes[-1] += blame.sum(axis=0)
                if below:
                    blame = blame @ matrix[:-1].T * values * (1 - values)
        return loss, gradient

    def ridge_of(self, ridge: float) -> Array:
        """The penalty on each weight, which spares the biases."""
        penalties = np.full(self.weight_count, ridge)
        for matrix in self.matrices(penalties):
            matrix[-1] = 0
        return penalties
