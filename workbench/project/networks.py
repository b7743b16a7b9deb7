"""A Bayesian network that is being edited, and the job that opens a sample of it as data."""

from pathlib import Path

from workbench.bayesnets.network import BayesianNetwork
from workbench.bayesnets.sampling import sample
from workbench.bayesnets.xmlbif import open_network
from workbench.formats import Opened
from workbench.plugins import Progress

from .document import Origin, State
from .opening import first_state

_MOST_UNDONE = 200


class Draft:
    """`saved` is the version that is safe outside the project, so that it can be dropped without a question.

    `is_own` tells a network that the user has worked on from one that was only opened.
    """

    def __init__(self) -> None:
        self.start(BayesianNetwork())

    def start(self, network: BayesianNetwork, is_own: bool = False) -> None:
        self.network, self.is_own = network, is_own
        self.saved = None if is_own else network
        self.earlier: list[BayesianNetwork] = []
        self.later: list[BayesianNetwork] = []

    @property
    def is_changed(self) -> bool:
        return self.network is not self.saved

    def push(self, network: BayesianNetwork) -> None:
        self.earlier = [*self.earlier[-_MOST_UNDONE:], self.network]
        self.network, self.later, self.is_own = network, [], True

    def undo(self) -> None:
        self._move(self.earlier, self.later)

    def redo(self) -> None:
        self._move(self.later, self.earlier)

    def _move(self, source: list[BayesianNetwork], destination: list[BayesianNetwork]) -> None:
        if source:
            destination.append(self.network)
            self.network = source.pop()


def from_file(path: Path, progress: Progress) -> BayesianNetwork:
    return open_network(path)


def sampled(network: BayesianNetwork, rows: int, seed: int, progress: Progress) -> State:
    # English on purpose: the data's name is saved.
    return first_state(Origin(f"{network.name} (sampled)", Opened(sample(network, rows, seed))))
