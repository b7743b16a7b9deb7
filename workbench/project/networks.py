"""A Bayesian network that is being edited, and the job that opens a sample of it as data."""

from pathlib import Path

from workbench.formats import Opened
from workbench.networks.network import Network
from workbench.networks.sampling import sample
from workbench.networks.xmlbif import open_network
from workbench.plugins import Progress

from .document import Origin, State
from .opening import _first_state

_MOST_UNDONE = 200


class Draft:
    """`saved` is the version that is safe elsewhere, so that it can be dropped without a question."""

    def __init__(self, network: Network) -> None:
        self.network = self.saved = network
        self.earlier: list[Network] = []
        self.later: list[Network] = []

    @property
    def is_changed(self) -> bool:
        return self.network is not self.saved

    def push(self, network: Network) -> None:
        self.earlier = [*self.earlier[-_MOST_UNDONE:], self.network]
        self.network, self.later = network, []

    def undo(self) -> None:
        self._move(self.earlier, self.later)

    def redo(self) -> None:
        self._move(self.later, self.earlier)

    def _move(self, source: list[Network], destination: list[Network]) -> None:
        if source:
            destination.append(self.network)
            self.network = source.pop()


def from_file(path: Path, progress: Progress) -> Network:
    return open_network(path)


def sampled(network: Network, rows: int, seed: int, progress: Progress) -> State:
    return _first_state(Origin(f"{network.name} (sampled)", Opened(sample(network, rows, seed))))
