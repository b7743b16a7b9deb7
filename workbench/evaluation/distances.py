"""Instances as points, at the distances that the clusterers measure."""

from dataclasses import replace

import numpy as np
from threadpoolctl import threadpool_limits

from workbench.data import Array, Dataset
from workbench.data.sampling import some_rows
from workbench.plugins import Encoder

_MOST_SILHOUETTES = 2_000
_CELLS_AT_ONCE = 8_000_000


def distance_encoder(data: Dataset) -> Encoder:
    """Numbers run from 0 to 1, and two different labels lie 1 apart. Weights play no part."""
    plain = Encoder.of(data.with_weights(np.ones(len(data))))
    offsets, scales = np.zeros(len(plain.scales)), np.full(len(plain.scales), np.sqrt(2))
    starts = np.searchsorted(plain.sources, data.schema.inputs)
    is_sparse = data.sparse_columns[list(data.schema.inputs)]
    if is_sparse.any():
        block = data.sparse_matrix(np.array(data.schema.inputs)[is_sparse].tolist())
        lows, highs = block.nanmin(axis=0).toarray().ravel(), block.nanmax(axis=0).toarray().ravel()
        offsets[starts[is_sparse]] = np.where(highs > lows, lows, 0)
        scales[starts[is_sparse]] = np.where(highs > lows, highs - lows, np.inf)
    for place in np.flatnonzero(~is_sparse):
        index, start = data.schema.inputs[place], starts[place]
        if data.schema[index].is_numeric:
            values = data.column(index)
            low, high = np.fmin.reduce(values), np.fmax.reduce(values)
            offsets[start], scales[start] = (low, high - low) if high > low else (0, np.inf)
        elif len(data.schema[index].labels) == 2:
            scales[start] = 1
    return replace(plain, offsets=offsets, scales=scales)


class Distances:
    """Between the instances at `rows`, which are a sample where the data is large."""

    def __init__(self, data: Dataset, encoder: Encoder) -> None:
        affordable = max(50, _CELLS_AT_ONCE // max(1, len(encoder.scales)))
        self.rows = some_rows(len(data), min(_MOST_SILHOUETTES, affordable))
        points = encoder.matrix(data.take(self.rows))
        squares = points @ points.T
        squares = squares if isinstance(squares, np.ndarray) else squares.toarray()
        lengths = squares.diagonal().copy()
        squares *= -2
        squares += lengths
        squares += lengths[:, None]
        self._between = np.sqrt(np.maximum(squares, 0, out=squares), out=squares)

    def silhouettes(self, assignments: Array) -> Array:
        """Rousseeuw's measure for each of `rows`. NaN outside the clusters, and with fewer than two."""
        clusters = assignments[self.rows]
        members = clusters[:, None] == np.unique(clusters[clusters >= 0])
        values, inside, sizes = np.full(len(clusters), np.nan), clusters >= 0, members.sum(axis=0)
        if len(sizes) < 2:
            return values
        sums, members = (self._between @ members)[inside], members[inside]
        mates = members @ sizes - 1
        own, other = sums[members] / np.maximum(mates, 1), np.where(members, np.inf, sums / sizes).min(axis=1)
        larger = np.maximum(own, other)
        values[inside] = np.divide(
            other - own, larger, out=np.zeros(len(own)), where=(mates > 0) & (larger > 0)
        )
        return values


def principal_components(data: Dataset, count: int) -> tuple[Array, Array]:
    """Each instance's place along the directions of most spread, and the share of the spread on each."""
    encoder = distance_encoder(data)
    step = max(50, _CELLS_AT_ONCE // max(1, len(encoder.scales)))
    sample = encoder.encode(data.take(some_rows(len(data), min(step, 20_000))))
    middle = sample.mean(axis=0)
    sample -= middle
    # Subspace iteration finds the first few directions without decomposing a wide table.
    basis = np.random.default_rng(0).normal(size=(sample.shape[1], count + 20))
    # Such narrow matrices only keep BLAS's threads waiting for each other.
    with threadpool_limits(1):
        for _ in range(8):
            basis = np.linalg.qr(sample.T @ (sample @ basis))[0]
    _, spreads, turns = np.linalg.svd(sample @ basis, full_matrices=False)
    kept = np.flatnonzero(spreads[:count] > 1e-9)
    directions = basis @ turns[kept].T
    directions *= np.where(directions.max(axis=0, initial=0) >= -directions.min(axis=0, initial=0), 1, -1)
    parts = (data.take(slice(start, start + step)) for start in range(0, len(data), step))
    places = np.vstack([(encoder.encode(part) - middle) @ directions for part in parts])
    return places, spreads[kept] ** 2 / np.square(sample).sum()
