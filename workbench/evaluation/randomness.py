"""The generator documented for java.util.Random, so that a seed gives Weka's folds and starts."""

import sys

import numpy as np

from workbench.data import Array

from .java_constants import INCREMENT, MASK, MULTIPLIER

_WORTH_A_KERNEL, _WORTH_A_LOADED_KERNEL = 5_000, 100


class JavaRandom:
    def __init__(self, seed: int) -> None:
        self.state = (seed ^ MULTIPLIER) & MASK

    def next_bits(self, bits: int) -> int:
        self.state = (self.state * MULTIPLIER + INCREMENT) & MASK
        return self.state >> (48 - bits)

    def next_int(self, bound: int) -> int:
        """A whole number from 0 up to, but not including, `bound`."""
        if bound & (bound - 1) == 0:
            return (bound * self.next_bits(31)) >> 31
        while True:
            bits = self.next_bits(31)
            if bits - bits % bound + bound - 1 < 2**31:
                return bits % bound

    def next_seed(self) -> int:
        """Any 32-bit number, with its sign."""
        return (self.next_bits(32) + 2**31) % 2**32 - 2**31

    def next_double(self) -> float:
        return ((self.next_bits(26) << 27) + self.next_bits(27)) / 2**53

    def next_doubles(self, count: int) -> Array:
        """`count` calls of `next_double` at once. The products wrap, which leaves their low 48 bits right."""
        powers = np.cumprod(np.full(2 * count, MULTIPLIER, dtype=np.uint64))
        states = (powers * self.state + (np.cumsum(powers) - powers + 1) * INCREMENT) & MASK
        if count:
            self.state = int(states[-1])
        return (((states[::2] >> 22) << 27) + (states[1::2] >> 21)) / 2**53

    def shuffled(self, values: Array) -> Array:
        """From the last position down, each swaps with a random one at or before it."""
        if len(values) >= (_WORTH_A_LOADED_KERNEL if "numba" in sys.modules else _WORTH_A_KERNEL):
            from ._kernels import shuffle

            order = np.arange(len(values), dtype=np.int64)
            self.state = shuffle(order, self.state)
            return values[order]
        items = values.tolist()
        for position in range(len(items) - 1, 0, -1):
            other = self.next_int(position + 1)
            items[position], items[other] = items[other], items[position]
        return np.array(items, dtype=values.dtype)
