"""Tables from counts, whether those are of known states or of expected ones."""

import numpy as np

from workbench.bayesnets.network import normalised
from workbench.data import Array
from workbench.plugins.markov_tables import MarkovTables
from workbench.plugins.sequences import Sequences

# Of a column's overall deviation. Without it a state could shrink onto one repeated value.
_NARROWEST = 1e-3


def estimate(
    sequences: Sequences, states: tuple[str, ...], starts: Array, moves: Array, shares: Array, added: float
) -> MarkovTables:
    """`shares` has each step's weight in each state. `added` goes on top of every count."""
    known = (
        states,
        normalised(starts + added),
        normalised(moves + added),
        tuple(a.name for a in sequences.observed),
    )
    if sequences.is_discrete:
        codes, size = sequences.values + 1, len(sequences.symbols) + 1
        counts = np.array([np.bincount(codes, weights, size)[1:] for weights in shares.T])
        return MarkovTables(*known, normalised(counts + added), sequences.symbols)
    means, deviations = np.stack([_bells(column, shares) for column in sequences.values.T], axis=2)
    return MarkovTables(*known, means, (), deviations)


def _bells(column: Array, shares: Array) -> Array:
    """A state that saw no more than one value takes the spread of all."""
    if (missing := np.isnan(column)).any():
        column, shares = column[~missing], shares[~missing]
    centre = column.mean() if len(column) else 0.0
    # What rounding leaves in a constant column is no spread.
    spread = column.std() if len(column) and np.ptp(column) else abs(centre) or 1.0
    scores, weights = (column - centre) / spread, shares.sum(axis=0)
    means, squares = np.array([scores, scores**2]) @ shares / np.maximum(weights, 1e-300)
    deviations = np.where(weights > 1, np.sqrt(np.maximum(squares - means**2, _NARROWEST**2)), 1.0)
    return np.array([centre + spread * means, spread * deviations])
