"""Normal distributions with full covariance, over rows that may lack values.

Ghahramani and Jordan (1994), Supervised learning from incomplete data via an EM approach.
"""

from collections.abc import Iterator

import numpy as np

from workbench.data import Array

_CELLS_AT_ONCE = 2_000_000


def log_densities(values: Array, mean: Array, covariance: Array) -> Array:
    """Of each row's known values."""
    whitening = np.linalg.inv(np.linalg.cholesky(covariance))
    gaps = values - mean
    logs = np.full(len(values), np.log(whitening.diagonal()).sum() - len(mean) / 2 * np.log(2 * np.pi))
    for rows, _, spreads in _complete(gaps, whitening.T @ whitening):
        logs[rows] += np.linalg.slogdet(2 * np.pi * spreads)[1] / 2
    whitened = gaps @ whitening.T
    return logs - np.einsum("ij,ij->i", whitened, whitened) / 2


def refitted(values: Array, weights: Array, mean: Array, covariance: Array) -> tuple[Array, Array]:
    """The next mean and covariance. The present ones say what to expect of the missing values."""
    gaps, scatter, shares = values - mean, np.zeros(covariance.shape), weights / weights.sum()
    if np.isnan(gaps).any():
        for rows, columns, spreads in _complete(gaps, np.linalg.inv(covariance)):
            np.add.at(scatter, (columns[:, :, None], columns[:, None]), spreads * shares[rows, None, None])
    shift = shares @ gaps
    gaps -= shift
    gaps *= np.sqrt(shares)[:, None]
    return mean + shift, scatter + gaps.T @ gaps


def _complete(gaps: Array, precision: Array) -> Iterator[tuple[Array, Array, Array]]:
    """Write the expected values into `gaps`. Gives rows, what they lack, and the covariance of that."""
    missing = np.isnan(gaps)
    if not missing.any():
        return
    gaps[missing] = 0
    counts = missing.sum(axis=1)
    for count in np.unique(counts[counts > 0]):
        alike, step = np.flatnonzero(counts == count), max(1, _CELLS_AT_ONCE // (count * len(precision)))
        for rows in np.split(alike, range(step, len(alike), step)):
            columns = np.nonzero(missing[rows])[1].reshape(-1, count)
            spreads = np.linalg.inv(precision[columns[:, :, None], columns[:, None]])
            pulls = np.take_along_axis(gaps[rows] @ precision, columns, axis=1)
            gaps[rows[:, None], columns] = -np.einsum("ijk,ik->ij", spreads, pulls)
            yield rows, columns, spreads
