"""What is measured of ink: features at each point, and bitmaps."""

import numpy as np

from workbench.data import Array
from workbench.data.arrays import check_cells

from .ink import Ink

_NO_DISTANCE = 1e-9


def point_features(ink: Ink, reach: int) -> dict[str, Array]:
    """A point's vicinity is itself and `reach` points on each side of it."""
    before, after = ink.neighbour(-1), ink.neighbour(1)
    direction = _unit(ink.places[after] - ink.places[before])
    turn = direction[after] * direction[before].conj()
    steps = np.abs(ink.places - ink.places[before])
    travelled = steps + np.where(after > np.arange(len(ink)), steps[after], 0)
    elapsed = ink.times[after] - ink.times[before]
    return {
        "norm_x": ink.places.real,
        "norm_y": ink.places.imag,
        "direction_cos": direction.real,
        "direction_sin": direction.imag,
        "curvature_cos": np.where(turn == 0, 1, turn.real),
        "curvature_sin": turn.imag,
        **_vicinity_features(ink, reach),
        "speed": np.divide(travelled, elapsed, out=np.full(len(ink), np.nan), where=elapsed > 0),
        "is_down": ink.down.astype(float),
    }


def _vicinity_features(ink: Ink, reach: int) -> dict[str, Array]:
    first, last = ink.neighbour(-reach), ink.neighbour(reach)
    start = previous = ink.places[first]
    slope = _unit(ink.places[last] - start)
    lows, highs = np.array([start.real, start.imag]), np.array([start.real, start.imag])
    length, squares = np.zeros(len(ink)), np.zeros(len(ink))
    for offset in range(1, 2 * reach + 1):
        point = ink.places[np.minimum(first + offset, last)]
        lows, highs = np.minimum(lows, [point.real, point.imag]), np.maximum(highs, [point.real, point.imag])
        length += np.abs(point - previous)
        # A closed loop has no line through its ends, so the distance is to their one place.
        distance = np.where(slope == 0, np.abs(point - start), ((point - start) * slope.conj()).imag)
        squares += distance**2
        previous = point
    width, height = highs - lows
    return {
        "vicinity_aspect": _ratio(height - width, height + width),
        "vicinity_length": _ratio(length, np.maximum(width, height)),
        "vicinity_slope_cos": slope.real,
        "vicinity_slope_sin": slope.imag,
        "vicinity_linearity": squares / (last - first + 1),
    }


def bitmaps(ink: Ink, side: int) -> Array:
    """A row of pixels per drawing, line by line from the lowest y: 1 where the pen passed while down."""
    starts, ends = ink.places[ink.down], ink.places[ink.neighbour(1)][ink.down]
    drawings, owners = np.unique(ink.drawings, return_inverse=True)
    check_cells(len(drawings), side * side)
    owners, samples = owners[ink.down], np.ceil(3 * side * np.abs(ends - starts) + 1e-6)
    pixels = np.zeros((len(drawings), side * side), order="F")
    sample = 0
    while len(starts):
        points = starts + (ends - starts) * (sample / samples)
        line, column = (
            np.clip(v * side + 1e-9, 0, side - 1).astype(np.intp) for v in (points.imag, points.real)
        )
        pixels[owners, line * side + column] = 1
        sample += 1
        starts, ends, owners, samples = (v[samples > sample] for v in (starts, ends, owners, samples))
    return pixels


def _unit(steps: Array) -> Array:
    """0 where the pen stood still."""
    return _ratio(steps, np.abs(steps))


def _ratio(values: Array, sizes: Array) -> Array:
    return np.divide(values, sizes, out=np.zeros_like(values), where=sizes > _NO_DISTANCE)
