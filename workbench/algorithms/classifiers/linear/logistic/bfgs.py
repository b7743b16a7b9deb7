"""The BFGS search of Dennis and Schnabel (1983), with the limits that Weka's debugging output shows.

Where classes separate perfectly, many models are nearly as likely, and the way there decides the answers.
"""

from collections.abc import Callable

import numpy as np

from workbench.data import Array
from workbench.plugins import Progress

Objective = Callable[[Array], tuple[float, Array]]
"""The loss at a point, and its gradient."""

_FLAT = float(np.sqrt(np.finfo(float).eps))
_ENOUGH_FALL, _ENOUGH_BEND = 1e-4, 0.9
_STEPS_TO_RESTART, _MOST_RESTARTS, _MOST_TRIES = 200, 25, 60


def minimum(objective: Objective, point: Array, most_steps: int, progress: Progress) -> Array:
    """No limit is -1. The search then forgets the curvature every so often."""
    for restart in range(1 if most_steps >= 0 else _MOST_RESTARTS):
        progress(restart / (restart + 2))
        point, is_done = _descend(objective, point, most_steps if most_steps >= 0 else _STEPS_TO_RESTART)
        if is_done:
            break
    return point


def _descend(objective: Objective, point: Array, steps: int) -> tuple[Array, bool]:
    (loss, gradient), inverse = objective(point), np.eye(len(point))
    longest = 100 * max(float(np.linalg.norm(gradient)), len(point))
    for _ in range(steps):
        direction = -inverse @ gradient
        most = longest / max(float(np.linalg.norm(direction)), _FLAT)
        direction *= min(most, 1)
        slope = float(direction @ gradient)
        if slope >= -_FLAT:
            return point, True
        share, loss, after = _along(objective, point, direction, loss, slope, max(most, 1))
        move, change = share * direction, after - gradient
        point, gradient = point + move, after
        if not (bend := float(move @ change)) > 0:
            return point, True
        image = inverse @ change
        half = np.outer(move * ((1 + change @ image / bend) / 2) - image, move / bend)
        inverse += half + half.T
    return point, False


def _along(
    objective: Objective, point: Array, direction: Array, loss: float, slope: float, most: float
) -> tuple[float, float, Array]:
    """A share of `direction` that meets Wolfe's conditions, with the loss and the gradient there."""
    share = 1.0
    low: tuple[float, float, float] | None = None
    high: tuple[float, float] | None = None
    for _ in range(_MOST_TRIES):
        reached, gradient = objective(point + share * direction)
        tried, new_slope = share, float(gradient @ direction)
        if not reached <= loss + _ENOUGH_FALL * share * slope:
            earlier, high = high, (share, reached)
            if low is None:
                share = _shorter(loss, slope, high, earlier)
                continue
        elif new_slope >= _ENOUGH_BEND * slope or (high is None and share >= most):
            break
        else:
            low = (share, reached, new_slope)
        if high is None:
            share = min(2 * share, most)
        else:
            gap = high[0] - low[0]
            lowest = -low[2] * gap * gap / (2 * (high[1] - low[1] - low[2] * gap))
            share = low[0] + max(lowest, 0.2 * gap)
    return tried, reached, gradient


def _shorter(
    loss: float, slope: float, last: tuple[float, float], earlier: tuple[float, float] | None
) -> float:
    """The lowest point of a parabola, or of a cubic, through the shares that went too far."""

    def excess(share: float, reached: float) -> float:
        return (reached - loss - share * slope) / (share * share)

    share = last[0]
    if earlier is None:
        lowest = -slope / (2 * excess(*last))
    else:
        cubic = (excess(*last) - excess(*earlier)) / (share - earlier[0])
        square = excess(*last) - cubic * share
        lowest = -slope / max(square + np.sqrt(max(square * square - 3 * cubic * slope, 0)), 1e-300)
    return float(np.clip(np.nan_to_num(lowest), 0.1 * share, 0.5 * share))
