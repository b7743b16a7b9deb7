"""Jobs that hand a result on."""

from pathlib import Path
from typing import Protocol

from workbench.analyses.associate.result import Association
from workbench.analyses.classify.result import Classification
from workbench.analyses.cluster.result import Clustering
from workbench.analyses.select.result import Selection
from workbench.errors import WorkbenchError
from workbench.export import kinds
from workbench.export.account import Account, Input
from workbench.export.repeating import Repetition, repetition
from workbench.models.recipe import Prepared
from workbench.plugins import Progress

from .document import Origin
from .runs import Run
from .sequence_runs import SequenceRun


class Accountable(Protocol):
    """A result that is not a `Run`. It has to cross to a worker."""

    def account(self) -> Account: ...


Shareable = Run | Accountable


def input_of(origin: Origin, prepared: Prepared) -> Input:
    return Input(
        origin.title,
        prepared,
        origin.path,
        origin.settings,
        origin.sample,
        origin.generator,
        origin.opened.notes,
    )


def account_of(item: Shareable) -> Account:
    if not isinstance(item, Run):
        return item.account()
    said = (item.reading, item.report)
    if isinstance(item, SequenceRun):
        typed = item.request.typed
        return kinds.of_sequences(
            item.result, _input(item) if typed is None else typed, *said, item.request.layout
        )
    match item.result:
        case Classification():
            return kinds.of_classification(item.result, _input(item), *said, item.refit)
        case Clustering():
            return kinds.of_clustering(item.result, _input(item), *said)
        case Association():
            return kinds.of_association(item.result, _input(item), *said)
    assert isinstance(item.result, Selection)
    return kinds.of_selection(item.result, _input(item), *said)


def write_script(item: Shareable, path: Path | None, with_copy: bool, progress: Progress) -> Repetition:
    """Without `path` nothing is saved."""
    return repetition(account_of(item), path, with_copy, progress)


def _input(run: Run) -> Input:
    if run.prepared is None:
        raise WorkbenchError("This result does not hold its data.", "Press Start to make it again.")
    return Input(run.data_title, run.prepared) if run.origin is None else input_of(run.origin, run.prepared)
