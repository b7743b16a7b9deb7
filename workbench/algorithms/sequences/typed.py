"""A hidden Markov model whose tables are given."""

from workbench.language import tr
from workbench.plugins import Progress
from workbench.plugins.markov_tables import MarkovTables, Tables
from workbench.plugins.sequences import SequenceModel, Sequences

from .model import HiddenMarkovModel

_UMBRELLA_WORLD = MarkovTables.of(
    {
        "states": ["rain", "dry"],
        "start": [0.5, 0.5],
        "transitions": [[0.7, 0.3], [0.3, 0.7]],
        "columns": ["umbrella"],
        "symbols": ["yes", "no"],
        "outputs": [[0.9, 0.1], [0.2, 0.8]],
    }
)


class TypedHMM(SequenceModel):
    name = "workbench.sequences.TypedHMM"
    summary = tr(
        "A model that you type in as tables, or open from a file. It starts as the textbook's umbrella world."
    )
    paper = "Russell and Norvig, Artificial Intelligence: A Modern Approach."
    learns = False

    tables = Tables(
        "-T",
        _UMBRELLA_WORLD.text,
        tr("Tables"),
        tr("The states, the chances of moving between them, and what each gives."),
    )

    def fit(self, sequences: Sequences, progress: Progress) -> HiddenMarkovModel:
        return HiddenMarkovModel(MarkovTables.parse(self.tables))
