"""What a place that runs experiments promises."""

from typing import NamedTuple, Protocol

from workbench.analyses.compare.scoring import Scores

from ..failure import Failure

PATIENCE_SECONDS = 0.1


class Order(NamedTuple):
    """A run, by the positions of its data set and its scheme."""

    row: int
    column: int
    seed: int


Answer = tuple[Order, Scores | Failure]


class Runner(Protocol):
    """It has `room` for so many runs at once, of which `busy` have been started and not answered."""

    room: int
    where: str

    @property
    def busy(self) -> int: ...

    def start(self, order: Order) -> None: ...

    def answers(self) -> list[Answer]:
        """The runs that have ended. It waits a moment for one, but never so long as to delay Stop."""
