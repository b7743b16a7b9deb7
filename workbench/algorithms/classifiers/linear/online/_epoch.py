"""One pass over the instances, with a step against the loss's slope after each."""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

from .losses import EPSILON_INSENSITIVE, HINGE, LOG, PERCEPTRON, SQUARED


@kernel
def pull(loss: int, target: float, score: float, epsilon: float) -> float:
    """Minus the slope of the loss. For labels, `target` is 1 or -1."""
    if loss == PERCEPTRON:
        return target if target * score <= 0 else 0.0
    if loss == HINGE:
        return target if target * score < 1 else 0.0
    if loss == LOG:
        return target / (1 + np.exp(min(target * score, 700.0)))
    error = target - score
    if loss == SQUARED:
        return error
    if loss == EPSILON_INSENSITIVE:
        return np.sign(error) if abs(error) > epsilon else 0.0
    return min(max(error, -epsilon), epsilon)


@kernel
def epoch(
    starts: Array,
    columns: Array,
    values: Array,
    targets: Array,
    row_weights: Array,
    order: Array,
    owners: Array,
    weights: Array,
    loss: int,
    rate: float,
    epsilon: float,
    decay: float,
) -> tuple[float, int]:
    """Changes `weights`, which has a row per sum with its bias last. The inputs are a CSR array's parts.

    Sum i speaks for the class `owners[i]`, or gives a number where that is -1. Returns the weighted
    count of wrong labels or sum of squared errors, each taken before its step, and the count of steps.
    Each instance multiplies all weights but the biases by `decay`.
    """
    # The decay is kept aside until the end, so that a step only touches an instance's own words.
    scale = 1.0
    error, steps, bias = 0.0, 0, weights.shape[1] - 1
    for row in order:
        best, right = -np.inf, False
        for index in range(len(owners)):
            score = weights[index, bias]
            for at in range(starts[row], starts[row + 1]):
                score += weights[index, columns[at]] * values[at] * scale
            target = targets[row]
            if owners[index] >= 0:
                target = 1.0 if target == owners[index] else -1.0
            if len(owners) == 1:
                right = (score > 0) == (target > 0)
            elif score > best:
                right = target > 0
            best = max(best, score)
            step = rate * row_weights[row] * pull(loss, target, score, epsilon)
            if step != 0:
                steps += 1
                weights[index, bias] += step
                step /= scale * decay
                for at in range(starts[row], starts[row + 1]):
                    weights[index, columns[at]] += step * values[at]
        error += row_weights[row] * (np.square(targets[row] - best) if owners[0] < 0 else 1.0 - right)
        scale *= decay
    for index in range(len(owners)):
        for column in range(bias):
            weights[index, column] *= scale
    return error, steps
