"""A hidden Markov model counted from sequences whose states are known."""

import numpy as np

from workbench.language import tr
from workbench.plugins import Number, Progress, WorkbenchError
from workbench.plugins.markov_tables import MAX_STATES
from workbench.plugins.sequences import SequenceModel, Sequences

from .estimates import estimate
from .model import HiddenMarkovModel


class CountedHMM(SequenceModel):
    name = "workbench.sequences.CountedHMM"
    summary = tr(
        "Counts how often each state follows another, and what is seen in it. It needs the true states."
    )
    paper = "Durbin, Eddy, Krogh and Mitchison (1998), Biological Sequence Analysis."
    needs_states = True

    added = Number(
        "-A",
        1.0,
        tr("Added count"),
        tr("Added to every count, so that what was never seen stays possible."),
        low=0,
        high=1e9,
    )

    def fit(self, sequences: Sequences, progress: Progress) -> HiddenMarkovModel:
        assert sequences.states is not None
        labels, path = sequences.states.attribute.labels, sequences.states.values
        if (count := len(labels)) > MAX_STATES:
            raise WorkbenchError(
                tr(
                    "The true states have {count:,} different values, and the limit is {limit}.",
                    count=count,
                    limit=MAX_STATES,
                ),
                tr("Choose a column with a few labels."),
            )
        sequences.check_size(count)
        # The last row and column take the unknown states, and the moves from one sequence to the next.
        before, moves = np.roll(path, 1), np.zeros((count + 1, count + 1))
        before[sequences.starts] = -1
        np.add.at(moves, (before, path), 1)
        shares = np.eye(count + 1, count)[path]
        starts = shares[sequences.starts].sum(axis=0)
        return HiddenMarkovModel(estimate(sequences, labels, starts, moves[:-1, :-1], shares, self.added))
