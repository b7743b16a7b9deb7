"""Which points on a plane lie inside an outline. `corners` has a row of x and y for each."""

import numpy as np

from .arrays import Array


def inside_box(x: Array, y: Array, corners: Array) -> Array:
    """The positions of the points in the least upright box round the corners, its edges included."""
    (left, bottom), (right, top) = corners.min(axis=0), corners.max(axis=0)
    return np.flatnonzero((x >= left) & (x <= right) & (y >= bottom) & (y <= top))


def inside_outline(x: Array, y: Array, corners: Array) -> Array:
    """The positions of the points inside a closed outline, by the even-odd rule."""
    near = inside_box(x, y, corners)
    # In order of height, each edge has to visit only the points that are level with it.
    near = near[np.argsort(y[near])]
    x, y, odd = x[near], y[near], np.zeros(len(near), dtype=bool)
    for (x0, y0), (x1, y1) in zip(corners, np.roll(corners, 1, axis=0), strict=True):
        if y0 != y1:
            level = slice(*np.searchsorted(y, sorted((y0, y1))))
            odd[level] ^= x[level] < x0 + (y[level] - y0) / (y1 - y0) * (x1 - x0)
    return np.sort(near[odd])
