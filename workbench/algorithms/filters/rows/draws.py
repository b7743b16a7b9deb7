"""Random draws in bulk that give Weka's rows for the same seed."""

import numpy as np

from workbench.data import Array
from workbench.evaluation.randomness import INCREMENT, MASK, MULTIPLIER, JavaRandom

_BLOCK = 4096
# After k steps a state is `_FACTORS[k - 1] * state + _OFFSETS[k - 1]`. Overflow only drops unused bits.
_FACTORS = np.cumprod(np.full(_BLOCK, MULTIPLIER, np.uint64))
_OFFSETS = np.cumsum(np.append(np.uint64(1), _FACTORS[:-1])) * np.uint64(INCREMENT)


def next_ints(random: JavaRandom, bounds: Array) -> Array:
    """As `random.next_int` for each bound in turn."""
    drawn, done = np.empty(len(bounds), np.int64), 0
    while done < len(bounds):
        block = bounds[done : done + _BLOCK].astype(np.int64)
        states = (_FACTORS * np.uint64(random.state) + _OFFSETS)[: len(block)] & np.uint64(MASK)
        bits = (states >> np.uint64(17)).astype(np.int64)
        refused = np.flatnonzero(bits - bits % block + block > 2**31)
        good = int(refused[0]) if len(refused) else len(block)
        drawn[done : done + good] = np.where(block & (block - 1), bits % block, block * bits >> 31)[:good]
        random.state = int(states[min(good, len(block) - 1)])
        done += good
    return drawn


def with_replacement(random: JavaRandom, rows: Array, count: int) -> Array:
    return rows[next_ints(random, np.full(count, len(rows)))]


def without_replacement(random: JavaRandom, rows: Array, count: int) -> tuple[Array, Array]:
    """The rows that are drawn and the rest. It is a shuffle that stops after `count` positions."""
    items, rest = rows.tolist(), max(0, len(rows) - count)
    bounds = np.arange(len(rows), rest, -1)
    for bound, other in zip(bounds.tolist(), next_ints(random, bounds).tolist(), strict=True):
        items[bound - 1], items[other] = items[other], items[bound - 1]
    return np.array(items[rest:], dtype=np.intp), np.array(items[:rest], dtype=np.intp)


def until_distinct(random: JavaRandom, rows: Array, count: int) -> Array:
    """Draws with replacement, passing over repeats, until there are `count` rows."""
    seen, picked = np.zeros(len(rows), dtype=bool), [np.empty(0, np.intp)]
    while count > 0:
        start, bounds = random.state, np.full(min(4 * len(rows), 16 * _BLOCK), len(rows))
        draws = next_ints(random, bounds)
        unseen = np.flatnonzero(~seen[draws])
        fresh = unseen[np.sort(np.unique(draws[unseen], return_index=True)[1])[:count]]
        seen[draws[fresh]] = True
        picked.append(draws[fresh])
        count -= len(fresh)
        if not count:
            # The next class must go on from the last draw that was needed.
            random.state = start
            next_ints(random, bounds[: fresh[-1] + 1])
    return rows[np.concatenate(picked)]
