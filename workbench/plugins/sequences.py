"""The contract of algorithms that model sequences as the outputs of hidden states."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import ClassVar

import numpy as np

from workbench.data import Array, Attribute, Column, Schema
from workbench.data.number_text import spelled_number
from workbench.errors import WorkbenchError
from workbench.language import tr, translatable, trn
from workbench.storage.soundness import are_places, require
from workbench.storage.stored import Stored
from workbench.wording import exact, listed, quoted

from .capabilities import Capabilities
from .contracts import Plugin
from .markov_tables import MarkovTables
from .progress import Progress

# English on purpose: a kind of plugin.
SEQUENCE_MODEL = translatable("sequence model")
MAX_CELLS = 30_000_000
"""Steps times states, since each has several probabilities."""


class Sequences(Stored, stored_as="Sequences", typed=True):
    """Sequences laid end to end, none of them empty.

    `observed` is one nominal attribute, and `values` has its codes, or numeric ones, and `values` has
    a column for each. `states` has the true state of each step, where that is known.
    """

    observed: tuple[Attribute, ...]
    values: Array
    lengths: Array
    names: tuple[str, ...]
    states: Column | None = None

    def __len__(self) -> int:
        return len(self.lengths)

    @property
    def symbols(self) -> tuple[str, ...]:
        return self.observed[0].labels

    @property
    def is_discrete(self) -> bool:
        return self.observed[0].is_nominal

    @cached_property
    def starts(self) -> Array:
        return np.cumsum(self.lengths) - self.lengths

    def steps_of(self, sequence: int) -> slice:
        return slice(int(self.starts[sequence]), int(self.starts[sequence] + self.lengths[sequence]))

    def take(self, mask: Array) -> Sequences:
        steps, names = np.repeat(mask, self.lengths), tuple(self.names[n] for n in np.flatnonzero(mask))
        states = self.states and Column(self.states.attribute, self.states.values[steps])
        return Sequences(self.observed, self.values[steps], self.lengths[mask], names, states)

    def place(self, step: int) -> str:
        """A position in `values`, as users count it."""
        sequence = int(np.searchsorted(self.starts, step, "right")) - 1
        number = step - self.starts[sequence] + 1
        if len(self) > 1:
            return tr("step {number:,} of sequence {name}", number=number, name=quoted(self.names[sequence]))
        return tr("step {number:,}", number=number)

    def text_at(self, step: int) -> str:
        if self.is_discrete:
            return self.symbols[self.values[step]] if self.values[step] >= 0 else "?"
        return ", ".join("?" if np.isnan(value) else exact(value) for value in self.values[step])

    def as_symbols(self) -> Sequences:
        """With each distinct number, or combination of numbers, as a symbol."""
        if self.is_discrete:
            return self
        known, codes = ~np.isnan(self.values).any(axis=1), np.full(len(self.values), -1, np.int32)
        single = self.values.shape[1] == 1
        found, codes[known] = np.unique(
            self.values[known, 0] if single else self.values[known],
            axis=None if single else 0,
            return_inverse=True,
        )
        labels = ("+".join(map(exact, np.atleast_1d(row))) for row in found)
        name = "+".join(attribute.name for attribute in self.observed)
        return replace(self, observed=(Attribute.nominal(name, labels),), values=codes)

    def as_numbers(self) -> Sequences:
        if not self.is_discrete:
            return self
        numbers = np.array([*map(spelled_number, self.symbols), None], dtype=float)[self.values]
        if len(wrong := np.flatnonzero(np.isnan(numbers) & (self.values >= 0))):
            raise WorkbenchError(
                tr(
                    "Numbers are needed, but {place} has {symbol}.",
                    place=self.place(wrong[0]),
                    symbol=quoted(self.text_at(wrong[0])),
                ),
                tr("Correct it, or use a model of symbols."),
            )
        return replace(self, observed=(Attribute(self.observed[0].name),), values=numbers[:, None])

    def suiting(self, tables: MarkovTables) -> Sequences:
        """In the model's own symbols or columns, or an error that says what it cannot produce."""
        self.check_size(len(tables.states))
        if tables.is_discrete:
            own, wanted = self.as_symbols(), Attribute.nominal(tables.columns[0], tables.symbols)
            codes = np.array([*(wanted.codes.get(s, -2) for s in own.symbols), -1], np.int32)[own.values]
            if len(wrong := np.flatnonzero(codes == -2)):
                raise WorkbenchError(
                    tr(
                        "The model cannot produce the symbol {symbol}, at {place}.",
                        symbol=quoted(own.text_at(wrong[0])),
                        place=own.place(wrong[0]),
                    ),
                    tr(
                        "Its symbols are {symbols}. Correct the sequence, or add it to the model.",
                        symbols=listed(tables.symbols, 10),
                    ),
                )
            return replace(
                own, observed=(Attribute.nominal(own.observed[0].name, tables.symbols),), values=codes
            )
        own = self.as_numbers()
        names = [attribute.name for attribute in own.observed]
        if len(names) == len(tables.columns) == 1:
            return own
        if not set(tables.columns) <= set(names):
            raise WorkbenchError(
                tr(
                    "The model's outputs are {columns}, but the sequences have {names}.",
                    columns=listed(tables.columns),
                    names=listed(names),
                ),
                tr("Observe the columns that the model names."),
            )
        order = [names.index(name) for name in tables.columns]
        return replace(own, observed=tuple(own.observed[j] for j in order), values=own.values[:, order])

    def check_size(self, states: int) -> None:
        if len(self.values) * states > MAX_CELLS:
            raise WorkbenchError(
                trn(
                    "{n} step times {states} is past the limit of {limit:,}.",
                    "{n} steps times {states} is past the limit of {limit:,}.",
                    len(self.values),
                    states=trn("{n} state", "{n} states", states),
                    limit=MAX_CELLS,
                ),
                tr("Use fewer states, or a part of the data."),
            )

    def check(self) -> None:
        values, lengths = self.values, self.lengths
        require(
            are_places(lengths, len(values) + 1, 1),
            (lengths.sum(), len(lengths)) == (len(values), len(self.names)),
            are_places(values, len(self.symbols), -1)
            if self.is_discrete
            else values.shape[1:] == (len(self.observed),),
        )


class Decoding(Stored, stored_as="Decoding", typed=True):
    """For each step, the states' probabilities given the steps so far (`filtered`) and given the whole
    sequence (`smoothed`), and the state on the likeliest `path`. For each sequence, its log-likelihood."""

    filtered: Array
    smoothed: Array
    path: Array
    log_likelihoods: Array
    path_log_probability: float


class FittedSequenceModel(Stored):
    """Its methods are given sequences that suit its tables.

    `histories` has, for each attempt at learning it, the log-likelihood round by round.
    """

    tables: MarkovTables
    histories: tuple[Array, ...] = ()
    converged: bool = True

    def decode(self, sequences: Sequences) -> Decoding:
        """Raises a WorkbenchError for a sequence that the model cannot produce."""
        raise NotImplementedError

    def log_likelihoods(self, sequences: Sequences) -> Array:
        """One for each sequence, and minus infinity for one that the model cannot produce."""
        raise NotImplementedError

    def generate(self, count: int, length: int, seed: int) -> Sequences:
        """New sequences, with their true states."""
        raise NotImplementedError

    def check(self) -> None:
        if not isinstance(self.tables, MarkovTables):
            raise ValueError("no tables")


class SequenceModel(Plugin):
    kind = SEQUENCE_MODEL
    group = "Hidden Markov models"
    capabilities = Capabilities(attributes=())
    learns: ClassVar[bool] = True
    """False where the options are the whole model."""
    needs_states: ClassVar[bool] = False
    count_option: ClassVar[str] = ""
    """The option that sets the number of states, where there is one."""

    def objection(self, schema: Schema) -> None:
        """Any table may hold sequences: it depends on which columns are chosen."""

    def fit(self, sequences: Sequences, progress: Progress) -> FittedSequenceModel:
        """Where it learns, something was observed. It is given true states only where it needs them."""
        raise NotImplementedError
