"""The dynamic programme of Lodhi et al. (2002), section 3."""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

# Long gaps would decay into subnormal numbers, on which processors are very slow.
_FLOOR, _NOTHING = 1e-250, 1e-200


@kernel(fastmath=True)
def shared_subsequences(first: Array, second: Array, length: int, decay: float) -> float:
    """Sums `decay` to the power of both spans over each pair of equal subsequences of this length."""
    if min(len(first), len(second)) < length:
        return 0.0
    # The paper's K' of each shorter length, for the letters of `first` so far and each start of `second`.
    partial = np.zeros((length, len(second) + 1))
    partial[0] = 1.0
    matches, total = np.empty(len(second)), 0.0
    for letter in first:
        longest = partial[length - 1]
        for place in range(len(second)):
            matches[place] = decay * decay if second[place] == letter else 0.0
            total += matches[place] * longest[place]
        for level in range(length - 1, 0, -1):
            shorter, longer, running = partial[level - 1], partial[level][1:], _FLOOR
            for place in range(len(second)):
                running = decay * running + (matches[place] * shorter[place] + _FLOOR)
                longer[place] = decay * longer[place] + running
    return total if total > _NOTHING else 0.0


@kernel
def against_all(text: Array, letters: Array, starts: Array, length: int, decay: float) -> Array:
    """`letters` holds texts end to end, and `starts` where each begins, with the end last."""
    values = np.empty(len(starts) - 1)
    for index in range(len(values)):
        values[index] = shared_subsequences(text, letters[starts[index] : starts[index + 1]], length, decay)
    return values
