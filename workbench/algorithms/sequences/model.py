"""What a hidden Markov model says about sequences."""

from bisect import bisect_right

import numpy as np

from workbench.data import Array, Attribute, Column
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins.markov_tables import MarkovTables
from workbench.plugins.sequences import Decoding, FittedSequenceModel, Sequences
from workbench.wording import quoted


class Chain:
    """All sequences as one, with a step in an extra state before, between and after them.

    That state leads to the others as the start does, so one call of a kernel serves any number of sequences.
    """

    def __init__(self, sequences: Sequences) -> None:
        self.joints = np.append(sequences.starts, len(sequences.values)) + np.arange(len(sequences) + 1)
        self.steps = np.delete(np.arange(self.joints[-1] + 1), self.joints)

    def moves(self, tables: MarkovTables) -> tuple[Array, Array]:
        """The start and the transitions, with the extra state last."""
        count = len(tables.states)
        transitions = np.ones((count + 1, count + 1))
        transitions[:count, :count], transitions[count] = tables.transitions, [*tables.start, 0]
        return np.eye(count + 1)[count], transitions

    def outputs(self, of_steps: Array, never: float, always: float) -> Array:
        joined = np.full((self.joints[-1] + 1, of_steps.shape[1] + 1), never)
        joined[self.steps, :-1], joined[self.joints, -1] = of_steps, always
        return joined


class HiddenMarkovModel(FittedSequenceModel, stored_as="HiddenMarkovModel"):
    """It works in logarithms, so no length of sequence underflows."""

    def decode(self, sequences: Sequences) -> Decoding:
        from ._recurrences import backward_logs, forward_logs, viterbi

        chain = Chain(sequences)
        start, transitions = _logs(*chain.moves(self.tables))
        outputs = chain.outputs(self.tables.log_outputs(sequences.values), -np.inf, 0.0)
        table, terms = np.empty_like(outputs), np.empty_like(start)
        forward_logs(start, transitions, outputs, table, terms)
        totals, forward = table[chain.joints, -1], table[chain.steps, :-1]
        if not np.isfinite(totals[-1]):
            raise self._impossible(sequences, int(np.isfinite(forward).any(axis=1).argmin()))
        table[:] = 0
        backward_logs(transitions, outputs, table, terms)
        smoothed = _probabilities(forward + table[chain.steps, :-1])
        path = np.full(len(outputs), len(start) - 1, np.int32)
        viterbi(start, transitions, outputs, table, path)
        return Decoding(
            _probabilities(forward), smoothed, path[chain.steps], np.diff(totals), float(table[-1, -1])
        )

    def log_likelihoods(self, sequences: Sequences) -> Array:
        from ._recurrences import forward_logs

        start, transitions = _logs(self.tables.start, self.tables.transitions)
        outputs = np.require(self.tables.log_outputs(sequences.values), float, ["C", "W"])
        forward, terms = np.empty_like(outputs), np.empty_like(start)
        for steps in map(sequences.steps_of, range(len(sequences))):
            forward_logs(start, transitions, outputs[steps], forward[steps], terms)
        return np.logaddexp.reduce(forward[sequences.starts + sequences.lengths - 1], axis=1)

    def generate(self, count: int, length: int, seed: int) -> Sequences:
        tables, random = self.tables, np.random.default_rng(seed)
        # The start is the last row, which state -1 picks.
        edges, walk, state = _edges(np.vstack([tables.transitions, tables.start])).tolist(), [], -1
        for step, chance in enumerate(random.random(count * length).tolist()):
            state = bisect_right(edges[state if step % length else -1], chance)
            walk.append(state)
        path = np.array(walk, np.int32)
        if tables.deviations is None:
            observed = [Attribute.nominal(tables.columns[0], tables.symbols)]
            values, chances = np.empty_like(path), random.random(len(path))
            for state, row in enumerate(_edges(tables.outputs)):
                values[path == state] = np.searchsorted(row, chances[path == state], "right")
        else:
            observed = [Attribute(name) for name in tables.columns]
            values = random.normal(tables.outputs[path], tables.deviations[path])  # type: ignore[assignment]
        names, states = tuple(str(n + 1) for n in range(count)), Attribute.nominal("state", tables.states)
        return Sequences(tuple(observed), values, np.full(count, length), names, Column(states, path))

    def _impossible(self, sequences: Sequences, step: int) -> WorkbenchError:
        anywhere = np.isfinite(self.tables.log_outputs(sequences.values[step : step + 1])).any()
        facts = {"symbol": quoted(sequences.text_at(step)), "place": sequences.place(step)}
        return WorkbenchError(
            tr(
                "The model cannot produce {symbol} at {place}: no state that gives it can be reached there.",
                **facts,
            )
            if anywhere
            else tr("The model cannot produce {symbol} at {place}: its chance is 0 in every state.", **facts),
            tr("Correct the sequence, or put a small chance in place of a 0 in the model's tables."),
        )


def _logs(*chances: Array) -> list[Array]:
    with np.errstate(divide="ignore"):
        return [np.log(table, order="C") for table in chances]


def _probabilities(logs: Array) -> Array:
    shares = np.exp(logs - logs.max(axis=1, keepdims=True))
    shares /= shares.sum(axis=1, keepdims=True)
    return shares


def _edges(shares: Array) -> Array:
    """Running sums that end in exactly 1, so that every draw falls inside."""
    sums = shares.cumsum(axis=1)
    return sums / sums[:, -1:]
