"""Spectra of series, a row per series. Frequencies are in cycles per sample."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np

from workbench.data import Array


def amplitudes(series: Array, length: int, count: int) -> Array:
    """The amplitude of the waves of 0 to `count` - 1 cycles in `length` samples. The first is the mean's size."""
    means, size = series.mean(axis=1), series.shape[1]
    waves = series - means[:, None]
    if size > length:
        # Each of these waves repeats after `length` samples, so a longer series can be folded.
        waves = np.pad(waves, [(0, 0), (0, -size % length)]).reshape(len(series), -1, length).sum(axis=1)
    found = np.abs(np.fft.rfft(waves, length)) * _sides(length) / size
    found[:, 0] = np.abs(means)
    return found[:, :count]


def band_powers(series: Array, edges: Array) -> Array:
    """The variance of the waves in each band, from its lower edge up to but without its upper one.

    The last band has its upper edge too.
    """
    size = series.shape[1]
    powers = np.abs(np.fft.rfft(series - series.mean(axis=1, keepdims=True)) / size) ** 2 * _sides(size)
    slack = np.r_[np.full(len(edges) - 1, -1e-9), 1e-9]
    cuts = np.searchsorted(np.arange(powers.shape[1]), edges * size + slack)
    return np.column_stack([powers[:, a:b].sum(axis=1) for a, b in pairwise(cuts)])


def _sides(length: int) -> Array:
    """2 for each frequency that has a mirror image in the full transform, and otherwise 1."""
    return np.where(2 * np.arange(length // 2 + 1) % length == 0, 1.0, 2.0)


def measured(series: Array | Sequence[Array], measure: Callable[[Array], Array], width: int) -> Array:
    """`measure` of each series, taking those of one length together. Under two known values give missing.

    Missing values at the ends are cut off, as they pad short series. Others are bridged by a line.
    """
    found = np.full((len(series), width), np.nan, order="F")
    rows: Array = np.arange(len(series))
    if isinstance(series, np.ndarray) and series.shape[1] > 1:
        complete = ~np.isnan(series).any(axis=1)
        found[complete] = measure(series[complete]) if complete.any() else np.nan
        rows = rows[~complete]
    by_length: defaultdict[int, dict[int, Array]] = defaultdict(dict)
    for row in rows:
        known = np.flatnonzero(~np.isnan(series[row]))
        if len(known) > 1:
            filled = np.interp(np.arange(known[0], known[-1] + 1), known, series[row][known])
            by_length[len(filled)][row] = filled
    for group in by_length.values():
        found[list(group)] = measure(np.array(list(group.values())))
    return found
