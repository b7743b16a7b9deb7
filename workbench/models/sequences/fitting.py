"""Fit a model to sequences, and give its states as a column."""

from dataclasses import replace

import numpy as np

from workbench.data import Attribute, Column, Kind
from workbench.data.arrays import is_missing, object_array
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins import Progress, Scheme
from workbench.plugins.markov_tables import MAX_SYMBOLS
from workbench.plugins.progress import SILENT
from workbench.plugins.sequences import SEQUENCE_MODEL, FittedSequenceModel, SequenceModel, Sequences

from .sources import Source

_LARGEST = 1e100


def fit_model(scheme: Scheme | str, sequences: Sequences, progress: Progress = SILENT) -> FittedSequenceModel:
    plugin: SequenceModel = Scheme.parse(scheme, SEQUENCE_MODEL).build()
    if plugin.learns and is_missing(sequences.values).all():
        raise WorkbenchError(
            tr("There is no sequence to learn from."), tr("Open data, or type sequences in.")
        )
    if plugin.learns and len(sequences.symbols) > MAX_SYMBOLS:
        raise WorkbenchError(
            tr(
                "There are {count:,} different symbols, and the limit is {limit:,}.",
                count=len(sequences.symbols),
                limit=MAX_SYMBOLS,
            ),
            tr("Read the values as numbers or letters, or observe another column."),
        )
    if plugin.learns and (np.abs(sequences.values) > _LARGEST).any():
        raise WorkbenchError(
            tr("Some values are further from 0 than the limit of {largest:g}.", largest=_LARGEST),
            tr("Scale them first."),
        )
    if plugin.needs_states and (sequences.states is None or (sequences.states.values < 0).all()):
        raise WorkbenchError(
            tr("{title} needs the true state of each step.", title=plugin.title()),
            tr("Choose the column that has them, or use BaumWelch, which does without."),
        )
    return plugin.fit(sequences if plugin.needs_states else replace(sequences, states=None), progress)


def state_column(model: FittedSequenceModel, source: Source, name: str, looks_ahead: bool = True) -> Column:
    """The likeliest path, by row. Where a row is a whole sequence, it is a text of states.

    Unless it `looks_ahead`, each state is the likeliest given the steps so far.
    """
    sequences, states = source.sequences.suiting(model.tables), model.tables.states
    decoding = model.decode(sequences)
    path = decoding.path if looks_ahead else decoding.filtered.argmax(axis=1)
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
