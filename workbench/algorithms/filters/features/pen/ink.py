"""The points of many drawings, end to end in the order that they were drawn."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from workbench.data import Array


@dataclass(frozen=True, eq=False)
class Ink:
    """`places` are x + iy, scaled so that each drawing fits in the middle of the unit square.

    `drawings` never falls. `breaks` marks the points that start a stroke, or a move with the pen up.
    `rows` has the position of each point among those that were given.
    """

    places: Array
    times: Array
    down: Array
    drawings: Array
    breaks: Array
    rows: Array

    @classmethod
    def of(cls, x: Array, y: Array, times: Array, down: Array, drawings: Array, order: Array) -> Ink:
        """Leaves out points without a place or a drawing. Times overrule `order` where they are all distinct."""
        rows = np.flatnonzero(~np.isnan(x) & ~np.isnan(y) & (drawings >= 0))
        rows = rows[np.lexsort((times[rows], drawings[rows]))]
        unclear = ~(np.diff(times[rows]) > 0) & (np.diff(drawings[rows]) == 0)
        by_time = ~np.isin(drawings[rows], drawings[rows][1:][unclear])
        rows = rows[np.lexsort((np.where(by_time, times[rows], order[rows]), drawings[rows]))]
        times, down, drawings = times[rows], down[rows], drawings[rows]
        breaks = _changes(drawings) | _changes(down) | (np.diff(times, prepend=np.nan) < 0)
        return cls(_fitted(x[rows], y[rows], drawings), times, down, drawings, breaks, rows)

    def __len__(self) -> int:
        return len(self.places)

    @cached_property
    def _stroke_ends(self) -> tuple[Array, Array]:
        starts, strokes = np.flatnonzero(self.breaks), np.cumsum(self.breaks) - 1
        return starts[strokes], np.r_[starts[1:], len(self)][strokes] - 1

    def neighbour(self, offset: int) -> Array:
        """For each point the one so many further on, stopping at the ends of its stroke."""
        return np.clip(np.arange(len(self)) + offset, *self._stroke_ends)

    def resampled(self, count: int) -> Ink:
        """`count` points for each drawing, evenly spaced along the pen's path."""
        firsts = np.flatnonzero(_changes(self.drawings))
        lasts = np.r_[firsts[1:], len(self)][: len(firsts)] - 1
        along = np.cumsum(np.abs(np.diff(self.places, prepend=0)))
        wanted = np.linspace(along[firsts], along[lasts], count, axis=1).ravel()
        first, last = np.repeat(firsts, count), np.repeat(lasts, count)
        # The slack keeps rounding from deciding which side of a point a sample falls.
        before = np.clip(np.searchsorted(along, wanted + 1e-7) - 1, first, last)
        after = np.minimum(before + 1, last)
        gaps = along[after] - along[before]
        share = np.divide(wanted - along[before], gaps, out=np.zeros(len(gaps)), where=gaps > 0).clip(0)
        places, times = (v[before] + share * (v[after] - v[before]) for v in (self.places, self.times))
        down = self.down[before] & ~(self.breaks[after] & (share > 1e-6))
        drawings, strokes = self.drawings[before], np.cumsum(self.breaks)[before]
        return Ink(places, times, down, drawings, _changes(strokes) | _changes(down), self.rows[before])


def _changes(values: Array) -> Array:
    return np.r_[True, values[1:] != values[:-1]][: len(values)]


def _fitted(x: Array, y: Array, drawings: Array) -> Array:
    """Both axes shrink alike, so that a tall shape stays tall."""
    starts, owners = np.flatnonzero(_changes(drawings)), np.cumsum(_changes(drawings)) - 1
    halves = np.array([x, y]) / 2
    lows, highs = np.minimum.reduceat(halves, starts, axis=1), np.maximum.reduceat(halves, starts, axis=1)
    sides = (highs - lows).max(axis=0)
    scaled = (halves - ((lows + highs) / 2)[:, owners]) / np.where(sides > 0, sides, 1)[owners] + 0.5
    return scaled[0] + 1j * scaled[1]
