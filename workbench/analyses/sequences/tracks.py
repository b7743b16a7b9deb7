"""The figures behind the pictures of a decoded sequence."""

import re
from dataclasses import dataclass

import numpy as np

from workbench.data import Array

from .decoding import Decoded

_BLOCK = 64
_PLACE = re.compile(r"([A-Za-z])([0-9]{1,2})|\(?([0-9]{1,2}), ?([0-9]{1,2})\)?")
TRELLIS_STEPS = 10
TRELLIS_STATES = 30


class Lane:
    """Figures along a sequence, averaged over any stretches in a time that does not depend on its length.

    `values` has a row per step, or codes below `width`, which count as a share of 1 in their column.
    """

    def __init__(self, values: Array, width: int = 0) -> None:
        self.values, self.width = values, width
        self._blocks: Array | None = None

    def means(self, first: int, last: int, most: int) -> tuple[int, int, Array]:
        """The first step covered, the steps in each stretch, and a row for each of about `most` stretches."""
        size = max(1, -(-(last - first) // most))
        if size <= _BLOCK:
            # Stretches keep their places, or the picture would shimmer when it is moved.
            first -= first % size
            return first, size, self._of_steps(self.values[first:last], size)
        if self._blocks is None:
            self._blocks = self._of_steps(self.values, _BLOCK)
        blocks = -(-size // _BLOCK)
        first -= first % (blocks * _BLOCK)
        return first, blocks * _BLOCK, _means(self._blocks[first // _BLOCK : -(-last // _BLOCK)], blocks)

    def _of_steps(self, values: Array, size: int) -> Array:
        if not self.width:
            return _means(values, size)
        stretches, known = np.arange(len(values)) // size, values >= 0
        cells = np.bincount(
            (stretches * self.width + values)[known], minlength=(stretches[-1] + 1) * self.width
        )
        return cells.reshape(-1, self.width) / np.bincount(stretches)[:, None]


def _means(values: Array, size: int) -> Array:
    starts, known = np.arange(0, len(values), size), ~np.isnan(values)
    with np.errstate(invalid="ignore"):
        return np.add.reduceat(np.where(known, values, 0), starts) / np.add.reduceat(
            known, starts, dtype=float
        )


@dataclass(frozen=True, eq=False)
class Trellis:
    """By step and state: the log-probability of the best path that ends there, and the state it came from."""

    seen: list[str]
    scores: Array
    came_from: Array
    path: Array


def trellis(result: Decoded, sequence: int) -> Trellis:
    """Of a sequence's first steps."""
    tables, steps = result.model.tables, result.sequences.steps_of(sequence)
    steps = slice(steps.start, min(steps.stop, steps.start + TRELLIS_STEPS))
    scores = tables.log_outputs(result.sequences.values[steps])
    came_from = np.full(scores.shape, -1)
    with np.errstate(divide="ignore"):
        scores[0] += np.log(tables.start)
        for step in range(1, len(scores)):
            ways = scores[step - 1][:, None] + np.log(tables.transitions)
            scores[step] += ways.max(axis=0)
            came_from[step] = ways.argmax(axis=0)
    seen = [*map(result.sequences.text_at, range(steps.start, steps.stop))]
    return Trellis(seen, scores, came_from, result.decoding.path[steps])


@dataclass(frozen=True, eq=False)
class Board:
    """The names of a grid's rows and columns, and each state's row and column in it."""

    rows: list[str]
    columns: list[str]
    places: Array


def board_of(states: tuple[str, ...]) -> Board | None:
    """Where all states are named as squares are: B3, or 2,3, with the column first."""
    matches = [match for state in states if (match := _PLACE.fullmatch(state))]
    across, down = [m[1] or m[3] for m in matches], [m[2] or m[4] for m in matches]
    rows, columns = (sorted(set(names), key=lambda name: (len(name), name)) for names in (down, across))
    if len(matches) < len(states) or min(len(rows), len(columns)) < 2:
        return None
    return Board(rows, columns, np.array([[*map(rows.index, down)], [*map(columns.index, across)]]).T)
