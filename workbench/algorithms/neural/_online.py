"""Back-propagation that changes the weights after every instance."""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

from .layers import SATURATED

# Unsigned indices spare the check for negative ones, which would keep loops from being vectorised.
_ONE = np.uint64(1)


@kernel(error_model="numpy", fastmath={"contract", "reassoc"})
def epoch(
    inputs: Array,
    targets: Array,
    row_weights: Array,
    sizes: Array,
    linear_output: bool,
    weights: Array,
    steps: Array,
    rate: float,
    momentum: float,
) -> float:
    """One pass over the rows, in place. Returns the loss that each row had when it was met, summed.

    `weights` is laid out as in `Layers`, `steps` holds each weight's last change, and `sizes` is unsigned.
    """
    last = len(sizes) - 1
    # Each layer's values end in a constant 1, so that a bias is one more weight.
    units, starts = np.zeros(len(sizes) + 1, np.uint64), np.zeros(len(sizes), np.uint64)
    for layer in range(len(sizes)):
        units[layer + 1] = units[layer] + sizes[layer] + _ONE
        if layer < last:
            starts[layer + 1] = starts[layer] + (sizes[layer] + _ONE) * sizes[layer + 1]
    values, blame = np.ones(units[-1]), np.zeros(units[-1])
    loss = 0.0
    for row in range(len(inputs)):
        for unit in range(sizes[0]):
            values[unit] = inputs[row, unit]
        for layer in range(last):
            below, above, count = units[layer], units[layer + 1], sizes[layer] + _ONE
            for unit in range(sizes[layer + 1]):
                total, at = 0.0, starts[layer] + unit * count
                for source in range(count):
                    total += values[below + source] * weights[at + source]
                values[above + unit] = total
            if layer + 1 < last or not linear_output:
                for unit in range(above, above + sizes[layer + 1]):
                    values[unit] = 1 / (1 + np.exp(-max(min(values[unit], SATURATED), -SATURATED)))
        for unit in range(sizes[last]):
            value = values[units[last] + unit]
            error = targets[row, unit] - value
            loss += row_weights[row] * error * error / 2
            blame[units[last] + unit] = error if linear_output else error * value * (1 - value)
        for layer in range(last - 1, -1, -1):
            below, above, count = units[layer], units[layer + 1], sizes[layer] + _ONE
            if layer:
                for source in range(sizes[layer]):
                    total, value = 0.0, values[below + source]
                    for unit in range(sizes[layer + 1]):
                        total += blame[above + unit] * weights[starts[layer] + unit * count + source]
                    blame[below + source] = total * value * (1 - value)
            for unit in range(sizes[layer + 1]):
                push, at = rate * row_weights[row] * blame[above + unit], starts[layer] + unit * count
                for source in range(count):
                    steps[at + source] = push * values[below + source] + momentum * steps[at + source]
        for place in range(len(weights)):
            weights[place] += steps[place]
    return loss
