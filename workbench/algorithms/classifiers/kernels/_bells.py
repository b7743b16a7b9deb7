"""The RBF kernel's values in one pass. Most processors get numpy's `exp` a number at a time."""

import math

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

_LOG_2_HIGH, _LOG_2_LOW = 0.6931471803691238, 1.9082149292705877e-10
_PER_LOG_2 = 1 / math.log(2)
_ROUNDING = 1.5 * 2**52
"""Added to a number, it leaves the nearest whole one in the last bits."""
_SERIES = tuple(1 / math.factorial(power) for power in range(12, -1, -1))


@kernel(fastmath={"contract"})
def bells(products: Array, first_squares: Array, second_squares: Array, gamma: float) -> None:
    """In place, from the rows' dot products and squared lengths. It is right to the last digit or two."""
    for row in range(len(products)):
        own, square = products[row], first_squares[row]
        for at in range(len(own)):
            exponent = gamma * (2 * own[at] - square - second_squares[at])
            exponent = 0.0 if exponent > 0 else exponent
            exponent = -700.0 if exponent < -700 else exponent
            rounded = np.float64(exponent * _PER_LOG_2 + _ROUNDING)
            doublings = rounded - _ROUNDING
            rest, total = exponent - doublings * _LOG_2_HIGH - doublings * _LOG_2_LOW, 0.0
            for term in _SERIES:
                total = total * rest + term
            own[at] = total * np.int64((rounded.view(np.int64) + 1023) << 52).view(np.float64)
