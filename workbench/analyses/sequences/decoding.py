"""Fit a model to sequences, and find their hidden states."""

import math
from dataclasses import dataclass, replace

import numpy as np

from workbench.data import Array, Note
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.models.sequences.fitting import fit_model
from workbench.models.sequences.layout import Layout
from workbench.models.sequences.sources import Source
from workbench.plugins import Progress, Scheme
from workbench.plugins.markov_tables import MAX_STATES
from workbench.plugins.progress import SILENT
from workbench.plugins.sequences import (
    SEQUENCE_MODEL,
    Decoding,
    FittedSequenceModel,
    Sequences,
)
from workbench.storage.soundness import are_places, require
from workbench.storage.stored import Stored

from .held_out import can_hold_out, held_out_shares
from .request import Request

MOST_COUNTS = 30


class Agreement(Stored, stored_as="StateAgreement", typed=True):
    """`states` has the model's state for each true label, or -1. The shares are of steps whose state is known."""

    states: Array
    is_by_name: bool
    path: float
    filtered: float
    smoothed: float
    commonest: float


class Decoded(Stored, stored_as="DecodingResult", typed=True):
    """`sequences` are those of `source`, in the model's terms."""

    scheme: Scheme
    source: Source
    sequences: Sequences
    model: FittedSequenceModel
    decoding: Decoding
    agreement: Agreement | None
    notes: tuple[Note, ...]
    request: Request = Request(Layout(()))
    as_weka: bool | None = None
    """None for a result from before that switch, which was Weka's way."""

    @property
    def log_likelihood(self) -> float:
        return float(self.decoding.log_likelihoods.sum())

    @property
    def bic(self) -> float:
        return _bic(self.model, self.sequences, self.log_likelihood)

    def check(self) -> None:
        tables, decoding, sequences = self.model.tables, self.decoding, self.sequences
        shape = (len(sequences.values), len(tables.states))
        require(
            decoding.filtered.shape == decoding.smoothed.shape == shape,
            len(decoding.path) == shape[0],
            are_places(decoding.path, shape[1]),
            len(sequences.symbols or sequences.observed) == tables.outputs.shape[1],
        )


@dataclass(frozen=True, eq=False)
class StateCounts:
    """The figures of models with 1, 2, 3… states."""

    log_likelihoods: Array
    bic: Array

    @property
    def best(self) -> int:
        return int(self.bic.argmin()) + 1


def decode(
    source: Source, scheme: Scheme | str, progress: Progress = SILENT, as_weka: bool = False
) -> Decoded:
    scheme = Scheme.parse(scheme, SEQUENCE_MODEL)
    model = fit_model(scheme, source.sequences, progress.between(0, 0.9))
    progress(0.9, tr("Decoding"))
    sequences = source.sequences.suiting(model.tables)
    decoding, notes = model.decode(sequences), list(source.notes)
    if not model.converged:
        notes.append(
            Note(tr("The model was still improving when it ran out of rounds. Allow it more."), True)
        )
    if scheme.build().learns and model.tables.parameter_count > sequences.values.size:
        notes.append(
            Note(
                tr("The model has more numbers to learn than the data has values, so trust it little."), True
            )
        )
    agreement = _agreement(model, sequences, decoding)
    if scheme.build().needs_states:
        if as_weka or agreement is None or not can_hold_out(sequences):
            text = tr(
                "The scores are on the steps that the model was counted from, so they do not hold for new ones."
            )
        else:
            path, filtered, smoothed = held_out_shares(scheme, sequences, progress.between(0.9, 1))
            agreement = replace(agreement, path=path, filtered=filtered, smoothed=smoothed)
            text = tr("Each step was scored by a model that was counted without it.")
        notes.append(Note(text))
    return Decoded(scheme, source, sequences, model, decoding, agreement, tuple(notes))


def score_state_counts(result: Decoded, up_to: int, progress: Progress = SILENT) -> StateCounts:
    if not (option := result.scheme.build().count_option):
        raise WorkbenchError(
            tr("{title} does not choose its number of states.", title=result.scheme.title),
            tr("Use BaumWelch."),
        )
    if not 2 <= up_to <= MOST_COUNTS:
        raise WorkbenchError(
            tr(
                "The most states to try must be from 2 to {most_counts}, not {up_to}.",
                most_counts=MOST_COUNTS,
                up_to=up_to,
            )
        )
    sequences, figures = result.sequences, []
    sequences.check_size(up_to)
    for count in range(1, up_to + 1):
        scheme, share = (
            result.scheme.with_options(**{option: count}),
            progress.between((count - 1) / up_to, count / up_to),
        )
        model = result.model if scheme == result.scheme else fit_model(scheme, sequences, share)
        total = float(model.log_likelihoods(sequences).sum())
        figures.append((total, _bic(model, sequences, total)))
    return StateCounts(*np.array(figures).T)


def _bic(model: FittedSequenceModel, sequences: Sequences, log_likelihood: float) -> float:
    return model.tables.parameter_count * math.log(max(1, len(sequences.values))) - 2 * log_likelihood


def _agreement(model: FittedSequenceModel, sequences: Sequences, decoding: Decoding) -> Agreement | None:
    """States that do not have the labels' names are paired with them one to one, for the most agreement."""
    if sequences.states is None or not (known := sequences.states.values >= 0).any():
        return None
    labels, truth, names = (
        sequences.states.attribute.labels,
        sequences.states.values[known],
        model.tables.states,
    )
    if len(labels) > MAX_STATES:
        return None
    states = np.array([names.index(label) if label in names else -1 for label in labels])
    if not (is_by_name := bool((states[truth] >= 0).all())):
        from scipy.optimize import linear_sum_assignment

        counts = np.zeros((len(labels), len(names)))
        np.add.at(counts, (truth, decoding.path[known]), 1)
        paired, partners = linear_sum_assignment(counts, maximize=True)
        states[:] = -1
        states[paired] = partners
    guesses = decoding.path, decoding.filtered.argmax(axis=1), decoding.smoothed.argmax(axis=1)
    path, filtered, smoothed = (float((guess[known] == states[truth]).mean()) for guess in guesses)
    return Agreement(states, is_by_name, path, filtered, smoothed, np.bincount(truth).max() / len(truth))
