"""Drawing rows by weight with Walker's alias method (Ripley, 1987, Stochastic Simulation)."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom


@dataclass(frozen=True, eq=False)
class WeightedDraws:
    """Each row has an equal slot, keeps the share `kept` of it, and leaves the rest to its alias."""

    kept: Array
    aliases: Array

    @classmethod
    def of(cls, weights: Array) -> WeightedDraws:
        size = len(weights)
        if weights.min() == weights.max():
            return cls(np.ones(size), np.arange(size))
        slots = size * (weights / np.cumsum(weights)[-1])
        light, heavy = np.flatnonzero(slots < 1), np.flatnonzero(slots >= 1)[::-1]
        queue, kept, aliases, giver = (
            [*light.tolist(), *heavy.tolist()],
            slots.tolist(),
            [*range(size)],
            len(light),
        )
        for row in queue[:-1] if len(light) else ():
            if giver == size:
                break
            aliases[row] = queue[giver]
            kept[queue[giver]] += kept[row] - 1
            giver += kept[queue[giver]] < 1
        return cls(np.array(kept), np.array(aliases))

    def rows(self, count: int, random: JavaRandom) -> Array:
        """Positions, drawn with replacement."""
        spots = len(self.kept) * random.next_doubles(count)
        slots = spots.astype(np.int64)
        return np.where(spots < self.kept[slots] + slots, slots, self.aliases[slots])
