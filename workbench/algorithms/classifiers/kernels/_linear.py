"""A linear machine on few columns, by sequential minimal optimization over small working sets.

With few columns the weights can be kept, so all rows' gradients cost one short product. Each round
takes the rows that break the optimum's conditions most (Joachims, 1999) and solves for those alone,
picking pairs by their gain (Fan, Chen and Lin, 2005).

A row's dual is signed, and lies between its `lows` and `highs`. Its `pull` is its target less its output.
"""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

_EACH_WAY, _MOST_FREE = 12, 72
_SIZE = 2 * _EACH_WAY + _MOST_FREE


@kernel(error_model="numpy")
def solve_set(
    gram: Array, pulls: Array, duals: Array, lows: Array, highs: Array, size: int, gap: float
) -> int:
    """In place, until no pair's pulls differ by `gap`. Returns the steps taken."""
    for step in range(50 * size):
        up, top = 0, -np.inf
        for row in range(size):
            pull = pulls[row] if duals[row] < highs[row] else -np.inf
            if pull > top:
                up, top = row, pull
        down, best, widest = 0, 0.0, 0.0
        for row in range(size):
            slope = max(top - pulls[row], 0.0) if duals[row] > lows[row] else 0.0
            gain = slope * slope / max(gram[up, up] + gram[row, row] - 2 * gram[up, row], 1e-12)
            widest = max(widest, slope)
            if gain > best:
                down, best = row, gain
        if widest < gap:
            return step
        curvature = max(gram[up, up] + gram[down, down] - 2 * gram[up, down], 1e-12)
        room_up, room_down = highs[up] - duals[up], duals[down] - lows[down]
        move = min((top - pulls[down]) / curvature, min(room_up, room_down))
        duals[up] = highs[up] if move == room_up else duals[up] + move
        duals[down] = lows[down] if move == room_down else duals[down] - move
        for row in range(size):
            pulls[row] -= move * (gram[up, row] - gram[down, row])
    return 50 * size


@kernel
def pick(pulls: Array, duals: Array, lows: Array, highs: Array, chosen: Array) -> tuple[int, float, float]:
    """Fills `chosen`. Returns how many, the highest pull that may rise, and the lowest that may fall."""
    leaders, keys = np.zeros((2, _EACH_WAY), np.int64), np.zeros((2, _EACH_WAY))
    for place in range(_EACH_WAY):
        keys[0, place] = keys[1, place] = -np.inf
    size, top, bottom = 0, -np.inf, np.inf
    for row in range(len(pulls)):
        rises, falls = duals[row] < highs[row], duals[row] > lows[row]
        if rises & falls:
            top, bottom = max(top, pulls[row]), min(bottom, pulls[row])
            if size < _MOST_FREE:
                chosen[size] = row
                size += 1
                continue
        way = int(pulls[row] < (top + bottom) / 2 if rises & falls else falls)
        key, place = pulls[row] * (1 - 2 * way), _EACH_WAY - 1
        if key > keys[way, place] and rises | falls:
            while place and keys[way, place - 1] < key:
                keys[way, place], leaders[way, place] = keys[way, place - 1], leaders[way, place - 1]
                place -= 1
            keys[way, place], leaders[way, place] = key, row
    for way in range(2):
        for place in range(_EACH_WAY):
            if keys[way, place] > -np.inf:
                chosen[size] = leaders[way, place]
                size += 1
    return size, max(top, keys[0, 0]), min(bottom, -keys[1, 0])


@kernel(error_model="numpy")
def solve(
    columns: Array, targets: Array, lows: Array, highs: Array, tolerance: float, most_steps: int
) -> tuple[Array, Array, float]:
    """The duals, the weights and the bias, which is NaN if the steps ran out. `columns` has a row per column."""
    width, rows = columns.shape
    duals, weights, pulls, chosen = np.zeros(rows), np.zeros(width), np.zeros(rows), np.zeros(_SIZE, np.int64)
    gram, vectors, own = np.zeros((_SIZE, _SIZE)), np.zeros((width, _SIZE)), np.zeros((4, _SIZE))
    while most_steps > 0:
        for row in range(rows):
            pulls[row] = targets[row]
        for column in range(width):
            weight = weights[column]
            for row in range(rows):
                pulls[row] -= weight * columns[column, row]
        size, top, bottom = pick(pulls, duals, lows, highs, chosen)
        if top - bottom < tolerance:
            return duals, weights, (top + bottom) / 2
        for place in range(size):
            row = chosen[place]
            own[0, place], own[1, place] = pulls[row], duals[row]
            own[2, place], own[3, place] = lows[row], highs[row]
            for column in range(width):
                vectors[column, place] = columns[column, row]
        for place in range(size):
            for other in range(size):
                gram[place, other] = 0.0
            for column in range(width):
                value = vectors[column, place]
                for other in range(size):
                    gram[place, other] += value * vectors[column, other]
        gap = max(tolerance / 2, (top - bottom) / 10)
        most_steps -= solve_set(gram, own[0], own[1], own[2], own[3], size, gap) + _SIZE
        for place in range(size):
            change, duals[chosen[place]] = own[1, place] - duals[chosen[place]], own[1, place]
            for column in range(width):
                weights[column] += change * vectors[column, place]
    return duals, weights, np.nan
