"""The loops of drawing folds, compiled for large data."""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

from .java_constants import INCREMENT, MASK, MULTIPLIER


@kernel(inline="always")
def next_int(state: int, bound: int) -> tuple[int, int]:
    """`JavaRandom.next_int`, and the generator's new state."""
    while True:
        # Unsigned, because the product overflows on purpose.
        product = np.multiply(np.uint64(state), np.uint64(MULTIPLIER))
        state = int(np.int64(np.add(product, np.uint64(INCREMENT)) & np.uint64(MASK)))
        bits = state >> 17
        drawn = (bound * bits) >> 31 if bound & (bound - 1) == 0 else bits % bound
        if bound & (bound - 1) == 0 or bits - drawn + bound - 1 < 2**31:
            break
    return drawn, state


@kernel
def shuffle(order: Array, state: int) -> int:
    """`JavaRandom.shuffled` in place. Returns the generator's new state."""
    for position in range(len(order) - 1, 0, -1):
        other, state = next_int(state, position + 1)
        order[position], order[other] = order[other], order[position]
    return state
