"""The loops of drawing folds, compiled for large data."""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

from .java_constants import INCREMENT, MASK, MULTIPLIER


@kernel
def shuffle(order: Array, state: int) -> int:
    """`JavaRandom.shuffled` in place. Returns the generator's new state."""
    for position in range(len(order) - 1, 0, -1):
        bound = position + 1
        while True:
            # Unsigned, because the product overflows on purpose.
            product = np.multiply(np.uint64(state), np.uint64(MULTIPLIER))
            state = int(np.int64(np.add(product, np.uint64(INCREMENT)) & np.uint64(MASK)))
            bits = state >> 17
            if bound & position == 0:
                other = (bound * bits) >> 31
                break
            other = bits % bound
            if bits - other + position < 2**31:
                break
        order[position], order[other] = order[other], order[position]
    return state
