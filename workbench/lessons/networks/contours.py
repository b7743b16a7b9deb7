"""Lines along which a surface has one height."""

import numpy as np

from workbench.data import Array


def contour(x: Array, y: Array, heights: Array, level: float) -> tuple[Array, Array]:
    """A stroke through each cell of the grid that the level crosses, with NaN between the strokes.

    `heights` has a row for each of `y`.
    """

    def corners(grid: Array) -> Array:
        return np.stack([grid[:-1, :-1], grid[:-1, 1:], grid[1:, 1:], grid[1:, :-1]], axis=-1)

    places, above = corners(x + 1j * y[:, None]), corners(heights - level)
    next_places, next_above = np.roll(places, -1, axis=-1), np.roll(above, -1, axis=-1)
    # Going round a cell, the level is crossed an even number of times, so the crossings pair up.
    crossed = (above > 0) != (next_above > 0)
    share = above[crossed] / (above - next_above)[crossed]
    ends = (places[crossed] + share * (next_places - places)[crossed]).reshape(-1, 2)
    strokes = np.column_stack([ends, np.full(len(ends), complex(np.nan, np.nan))]).ravel()
    return strokes.real, strokes.imag
