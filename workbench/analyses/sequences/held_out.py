"""How often a model that learns from true states finds them in steps that it has not seen."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from workbench.errors import WorkbenchError
from workbench.models.sequences.fitting import fit_model
from workbench.plugins import Progress, Scheme
from workbench.plugins.sequences import Sequences

_FOLDS, _FEWEST_STEPS = 10, 20


def can_hold_out(sequences: Sequences) -> bool:
    return sequences.states is not None and int((sequences.states.values >= 0).sum()) >= _FEWEST_STEPS


def held_out_shares(scheme: Scheme, sequences: Sequences, progress: Progress) -> list[float]:
    """The shares of steps that Viterbi, filtering and smoothing get right, in folds of whole sequences."""
    assert sequences.states is not None
    pieces, right = _in_stretches(sequences), np.zeros(3)
    folds = np.arange(len(pieces)) % _FOLDS
    for fold in np.unique(folds):
        progress(fold / _FOLDS)
        tested = pieces.take(folds == fold)
        assert tested.states is not None
        # What a fold's model cannot produce counts as wrong.
        with suppress(WorkbenchError):
            model = fit_model(scheme, pieces.take(folds != fold))
            found, names = model.decode(tested.suiting(model.tables)), model.tables.states
            places = [
                names.index(label) if label in names else -1 for label in tested.states.attribute.labels
            ]
            truth = np.array([*places, -1])[tested.states.values]
            guesses = found.path, found.filtered.argmax(axis=1), found.smoothed.argmax(axis=1)
            right += [np.count_nonzero(guess == truth) for guess in guesses]
    return (right / np.count_nonzero(sequences.states.values >= 0)).tolist()


def _in_stretches(sequences: Sequences) -> Sequences:
    """A lone sequence is cut into a stretch for each fold."""
    if len(sequences) > 1:
        return sequences
    lengths = np.bincount(np.arange(len(sequences.values)) * _FOLDS // len(sequences.values))
    return replace(sequences, lengths=lengths, names=sequences.names * _FOLDS)
