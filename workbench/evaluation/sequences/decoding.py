"""Fit a model to sequences, and find their hidden states."""

import math
from dataclasses import dataclass, replace

import numpy as np

from workbench.data import Array, Attribute, Column, Kind, Note
from workbench.data.arrays import is_missing, object_array
from workbench.errors import WorkbenchError
from workbench.plugins import Progress, Scheme
from workbench.plugins.markov_tables import MAX_STATES, MAX_SYMBOLS
from workbench.plugins.progress import SILENT
from workbench.plugins.sequences import (
    SEQUENCE_MODEL,
    Decoding,
    FittedSequenceModel,
    SequenceModel,
    Sequences,
)

from .sources import Source

MOST_COUNTS = 30
_LARGEST = 1e100


@dataclass(frozen=True, eq=False)
class Agreement:
    """`states` has the model's state for each true label, or -1. The shares are of steps whose state is known."""

    states: Array
    is_by_name: bool
    path: float
    filtered: float
    smoothed: float
    commonest: float


@dataclass(frozen=True, eq=False)
class Decoded:
    """`sequences` are those of `source`, in the model's terms."""

    scheme: Scheme
    source: Source
    sequences: Sequences
    model: FittedSequenceModel
    decoding: Decoding
    agreement: Agreement | None
    notes: tuple[Note, ...]

    @property
    def log_likelihood(self) -> float:
        return float(self.decoding.log_likelihoods.sum())

    @property
    def bic(self) -> float:
        return _bic(self.model, self.sequences, self.log_likelihood)


@dataclass(frozen=True, eq=False)
class StateCounts:
    """The figures of models with 1, 2, 3… states."""

    log_likelihoods: Array
    bic: Array

    @property
    def best(self) -> int:
        return int(self.bic.argmin()) + 1


def fit_model(scheme: Scheme | str, sequences: Sequences, progress: Progress = SILENT) -> FittedSequenceModel:
    plugin: SequenceModel = Scheme.parse(scheme, SEQUENCE_MODEL).build()
    if plugin.learns and is_missing(sequences.values).all():
        raise WorkbenchError("There is no sequence to learn from.", "Open data, or type sequences in.")
    if plugin.learns and len(sequences.symbols) > MAX_SYMBOLS:
        raise WorkbenchError(
            f"There are {len(sequences.symbols):,} different symbols, and the limit is {MAX_SYMBOLS:,}.",
            "Read the values as numbers or letters, or observe another column.",
        )
    if plugin.learns and (np.abs(sequences.values) > _LARGEST).any():
        raise WorkbenchError(
            f"Some values are further from 0 than the limit of {_LARGEST:g}.", "Scale them first."
        )
    if plugin.needs_states and (sequences.states is None or (sequences.states.values < 0).all()):
        raise WorkbenchError(
            f"{plugin.title()} needs the true state of each step.",
            "Choose the column that has them, or use BaumWelch, which does without.",
        )
    return plugin.fit(sequences if plugin.needs_states else replace(sequences, states=None), progress)


def decode(source: Source, scheme: Scheme | str, progress: Progress = SILENT) -> Decoded:
    scheme = Scheme.parse(scheme, SEQUENCE_MODEL)
    model = fit_model(scheme, source.sequences, progress.between(0, 0.9))
    progress(0.9, "Decoding")
    sequences = source.sequences.suiting(model.tables)
    decoding, notes = model.decode(sequences), list(source.notes)
    if not model.converged:
        notes.append(Note("The model was still improving when it ran out of rounds. Allow it more.", True))
    if scheme.build().learns and model.tables.parameter_count > sequences.values.size:
        notes.append(
            Note("The model has more numbers to learn than the data has values, so trust it little.", True)
        )
    if scheme.build().needs_states:
        notes.append(
            Note("The model was counted from these very states, so it may do worse on new sequences.")
        )
    return Decoded(
        scheme, source, sequences, model, decoding, _agreement(model, sequences, decoding), tuple(notes)
    )


def score_state_counts(result: Decoded, up_to: int, progress: Progress = SILENT) -> StateCounts:
    if not (option := result.scheme.build().count_option):
        raise WorkbenchError(f"{result.scheme.title} does not choose its number of states.", "Use BaumWelch.")
    if not 2 <= up_to <= MOST_COUNTS:
        raise WorkbenchError(f"The most states to try must be from 2 to {MOST_COUNTS}, not {up_to}.")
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


def state_column(model: FittedSequenceModel, source: Source, name: str) -> Column:
    """The likeliest path, by row. Where a row is a whole sequence, it is a text of states."""
    sequences, states = source.sequences.suiting(model.tables), model.tables.states
    path = model.decode(sequences).path
    attribute = (
        Attribute(name, Kind.STRING) if source.has_row_per_sequence else Attribute.nominal(name, states)
    )
    cells = attribute.missing_column(len(source.data))
    if source.has_row_per_sequence:
        words = object_array(["_".join(state.replace(",", " ").split()) for state in states])[path]
        cells[source.rows[sequences.starts]] = [
            " ".join(words[sequences.steps_of(n)]) for n in range(len(sequences))
        ]
    else:
        cells[source.rows] = path
    return Column(attribute, cells)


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
