"""A machine on many rows, solved for a few hundred of them at a time (Joachims, 1999).

The kernel's values are worked out in blocks by matrix products, which is many times quicker than one by one.
Duals and pulls are as in `_linear`.
"""

from collections.abc import Callable

import numpy as np

from workbench.algorithms.numerics import for_kernel
from workbench.data import Array

_EACH_WAY, _MOST_KEPT = 192, 1_600
_MOST_PASSES = 60
"""Over the whole matrix. A solver with a cache is quicker on what needs more."""


def solve_in_sets(
    among: Callable[[Array], Array],
    outputs: Callable[[Array, Array], Array],
    targets: Array,
    costs: Array,
    epsilon: float | None,
    tolerance: float,
) -> tuple[Array, float] | None:
    """Each row's dual, and the bias. None where it does not settle.

    `among` gives the kernel between some rows, and `outputs` what some rows with their duals add to all.
    """
    from ._linear import solve_set

    size = len(targets)
    if epsilon is None:
        pulls, bounds = targets.copy(), targets * costs
    else:
        # A row has one dual for lying above the tube, and one for lying below.
        pulls, bounds = np.append(targets - epsilon, targets + epsilon), np.append(costs, -costs)
    lows, highs, duals = np.minimum(bounds, 0), np.maximum(bounds, 0), np.zeros(len(bounds))
    last_chosen, left, turn = np.zeros(len(bounds), np.int64), _MOST_PASSES * size, 0
    while left > 0:
        rising, falling = np.where(duals < highs, pulls, -np.inf), np.where(duals > lows, pulls, np.inf)
        top, bottom = rising.max(), falling.min()
        if top - bottom < tolerance:
            return duals.reshape(-1, size).sum(axis=0), float(top + bottom) / 2
        # Rows between their bounds stay, or each set would undo the one before.
        free = np.flatnonzero((duals > lows) & (duals < highs))
        kept = free[np.argsort(-last_chosen[free], kind="stable")[:_MOST_KEPT]]
        worst = [np.argpartition(keys, _EACH_WAY)[:_EACH_WAY] for keys in (-rising, falling)]
        chosen, turn = np.unique(np.concatenate([kept, *worst])), turn + 1
        last_chosen[np.concatenate(worst)] = turn
        own, gap = duals[chosen], max(tolerance / 2, (top - bottom) / 10)
        gram = for_kernel(among(chosen % size))
        solve_set(gram, pulls[chosen], own, lows[chosen], highs[chosen], len(chosen), float(gap))
        changes, duals[chosen] = own - duals[chosen], own
        moved = np.flatnonzero(changes)
        pulls.reshape(-1, size)[:] -= outputs(chosen[moved] % size, changes[moved])
        left -= len(moved) + _EACH_WAY
    return None
