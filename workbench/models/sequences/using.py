"""Save a model, open one, and make up sequences from it."""

from dataclasses import replace
from os import PathLike
from pathlib import Path

import numpy as np

from workbench.data import Attribute, Column, Dataset, Schema
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins import Scheme
from workbench.plugins.markov_tables import MarkovTables
from workbench.plugins.packing import Packer, Unpacker
from workbench.plugins.sequences import SEQUENCE_MODEL, FittedSequenceModel
from workbench.storage.archive import read_archive, write_archive

MODEL_SUFFIX = ".seqmodel"
MOST_GENERATED = 10_000_000


def save_sequence_model(model: FittedSequenceModel, path: str | PathLike[str]) -> None:
    packer = Packer()
    write_archive(Path(path), SEQUENCE_MODEL, packer.pack(model), packer.arrays)


def load_sequence_model(path: str | PathLike[str]) -> FittedSequenceModel:
    with read_archive(Path(path), SEQUENCE_MODEL) as (content, arrays):
        model = Unpacker(arrays).unpack(content)
        if not isinstance(model, FittedSequenceModel):
            raise ValueError("not a sequence model")
        return model


def typed_scheme(tables: MarkovTables) -> Scheme:
    """The scheme that is this very model, whatever data it is given."""
    return Scheme.of("workbench.sequences.TypedHMM", tables=tables.text)


def generate_table(model: FittedSequenceModel, count: int, length: int, seed: int = 1) -> Dataset:
    """A row for each step, with its sequence, its number, what is observed, and the true state as the class."""
    if min(count, length) < 1 or seed < 0 or count * length > MOST_GENERATED:
        raise WorkbenchError(
            tr(
                "From 1 to {most_generated:,} steps in all can be generated, with a seed of 0 or more.",
                most_generated=MOST_GENERATED,
            )
        )
    made = model.generate(count, length, seed)
    assert made.states is not None
    unused, (sequence, step) = Schema(made.observed).unused_name, np.divmod(np.arange(count * length), length)
    columns = [
        Column(Attribute(unused("sequence")), sequence + 1),
        Column(Attribute(unused("step")), step + 1),
        *map(Column, made.observed, made.values.reshape(len(step), -1).T.copy()),
        Column(replace(made.states.attribute, name=unused("state")), made.states.values),
    ]
    data = Dataset.of(columns, "sequences (generated)").with_class(-1)
    return replace(data, description=tr("Generated from a hidden Markov model, with seed {seed}.", seed=seed))
