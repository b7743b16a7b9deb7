"""A hidden Markov model learned from the outputs alone."""

from dataclasses import replace
from functools import partial

import numpy as np

from workbench.data import Array
from workbench.language import tr, translatable
from workbench.plugins import Integer, Number, Progress
from workbench.plugins.markov_tables import MAX_STATES, MarkovTables
from workbench.plugins.sequences import MAX_CELLS, SequenceModel, Sequences

from .estimates import estimate
from .model import Chain, HiddenMarkovModel

# Keeps every chance above 0, so that scaling cannot underflow and no new sequence is impossible.
_TRACE = 1e-6


class BaumWelch(SequenceModel):
    name = "workbench.sequences.BaumWelch"
    summary = tr("Finds hidden states from the sequences alone, by improving a random model round by round.")
    paper = (
        "Rabiner (1989), A tutorial on hidden Markov models and selected applications in speech recognition."
    )
    recommended = True
    compiled = True
    count_option = "states"

    states = Integer("-N", 2, tr("States"), tr("How many hidden states to look for."), low=1, high=MAX_STATES)
    restarts = Integer(
        "-R",
        5,
        tr("Attempts"),
        tr("Each starts from another random model, and the likeliest is kept."),
        low=1,
        high=1000,
    )
    rounds = Integer(
        "-I", 300, tr("Most rounds"), tr("An attempt stops after this many rounds."), low=1, advanced=True
    )
    tolerance = Number(
        "-E",
        1e-6,
        tr("Least gain"),
        tr("An attempt stops when a round adds less than this to the log-likelihood per step."),
        low=0,
        advanced=True,
    )
    seed = Integer("-S", 1, tr("Seed"), tr("Another seed gives other random starts."), low=0, advanced=True)

    def fit(self, sequences: Sequences, progress: Progress) -> HiddenMarkovModel:
        sequences.check_size(self.states)
        at_once = max(1, MAX_CELLS // (len(sequences.values) * (self.states + 1)))
        attempt = partial(self._attempt, sequences, Chain(sequences))
        attempts = progress.map(
            attempt,
            range(self.restarts if self.states > 1 else 1),
            translatable("{done} of {count} attempts done"),
            at_once,
        )
        best = max(attempts, key=lambda model: model.histories[0][-1])
        return replace(best, histories=tuple(model.histories[0] for model in attempts))

    def _attempt(
        self, sequences: Sequences, chain: Chain, number: int, progress: Progress
    ) -> HiddenMarkovModel:
        tables, history = self._first_guess(sequences, number), list[float]()
        while True:
            log_likelihood, moves, shares = _expected(tables, sequences, chain)
            history.append(log_likelihood)
            # Gains that are small but growing belong to a slow start, and not to the end.
            gains = np.diff(history[-3:])
            settled = len(gains) == 2 and bool(
                gains[1] <= min(self.tolerance * len(shares), max(gains[0], 1e-9))
            )
            if settled or len(history) > self.rounds:
                return HiddenMarkovModel(tables, (np.array(history),), settled)
            tables = estimate(sequences, tables.states, moves[-1, :-1], moves[:-1, :-1], shares, _TRACE)
            progress(len(history) / self.rounds)

    def _first_guess(self, sequences: Sequences, number: int) -> MarkovTables:
        """Attempts start in turn with states that last, that cycle, and that do neither."""
        count, random = self.states, np.random.default_rng([self.seed, number])
        habit = (np.eye(count), np.roll(np.eye(count), 1, axis=1), 0)[number % 3]
        moves = random.dirichlet(np.full(count, 0.5), count) + 6 * habit
        names, everywhere = tuple(f"S{n + 1}" for n in range(count)), np.ones((len(sequences.values), count))
        alike = estimate(sequences, names, np.ones(count), moves, everywhere, 0.01)
        if alike.deviations is None:
            outputs = alike.outputs * random.gamma(2, size=alike.outputs.shape)
            return replace(alike, outputs=outputs / outputs.sum(axis=1, keepdims=True))
        return replace(alike, outputs=random.normal(alike.outputs, alike.deviations))


def _expected(tables: MarkovTables, sequences: Sequences, chain: Chain) -> tuple[float, Array, Array]:
    """The log-likelihood, the expected moves (the starts in the last row), and each step's share in each state."""
    from ._recurrences import forward_scaled, smooth_scaled

    logs, (start, transitions) = tables.log_outputs(sequences.values), chain.moves(tables)
    # numpy is slow along a short last axis, so the states go first.
    peaks = np.ascontiguousarray(logs.T).max(axis=0)
    outputs = chain.outputs(np.exp(logs - peaks[:, None]), 0.0, 1.0)
    shares, sums, moves = np.empty_like(outputs), np.empty(len(outputs)), np.zeros_like(transitions)
    forward_scaled(start, transitions, outputs, shares, sums)
    smooth_scaled(transitions, outputs, sums, shares, np.ones((2, len(start))), moves)
    return np.log(sums).sum() + peaks.sum(), moves, shares.take(chain.steps, axis=0)[:, :-1]
