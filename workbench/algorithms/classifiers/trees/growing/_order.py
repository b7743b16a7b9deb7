"""Putting a node's rows in order of one attribute, in time that is linear in their number."""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

DIGIT_BITS = 11
PLACE = 2**32 - 1
"""A key holds a rank above these bits, and the row's place in its node within them."""


@kernel
def sorted_keys(codes: Array, rows: Array, keys: Array, spare: Array, tally: Array) -> tuple[Array, int]:
    """The rows' keys with the missing last, and how many are known. The rest is room to work in."""
    known, missing, low, high = 0, len(rows), PLACE, 0
    for place in range(len(rows)):
        code = codes[rows[place]]
        if code < 0:
            missing -= 1
            keys[missing] = spare[missing] = place
        else:
            keys[known] = (np.int64(code) << 32) | place
            known += 1
            low, high = min(low, code), max(high, code)
    span = high - low
    if span <= 0:
        return keys, known
    if known < 8 or (known < 40 and span > 4 * known):
        for at in range(1, known):
            key, free = keys[at], at
            while free and keys[free - 1] > key:
                keys[free] = keys[free - 1]
                free -= 1
            keys[free] = key
        return keys, known
    # A radix sort, whose digits have about as many values as there are rows.
    bits = 6
    while bits < DIGIT_BITS and 1 << bits < known:
        bits += 1
    shift, mask = 0, (1 << bits) - 1
    while span >> shift:
        digits = min(span >> shift, mask) + 1
        for digit in range(digits + 1):
            tally[digit] = 0
        for at in range(known):
            tally[((((keys[at] >> 32) - low) >> shift) & mask) + 1] += 1
        for digit in range(digits):
            tally[digit + 1] += tally[digit]
        for at in range(known):
            digit = (((keys[at] >> 32) - low) >> shift) & mask
            spare[tally[digit]] = keys[at]
            tally[digit] += 1
        keys, spare = spare, keys
        shift += bits
    return keys, known
