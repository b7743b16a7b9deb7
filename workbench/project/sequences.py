"""Settings to start the Sequences tab from, and the job that opens generated sequences as data."""

from workbench.analyses.sequences.request import Request
from workbench.formats import Opened
from workbench.formats.samples import samples
from workbench.language import tr
from workbench.models.recipe import Prepared
from workbench.models.sequences.layout import guess_layout, has_class_per_sequence
from workbench.models.sequences.using import generate_table
from workbench.plugins import Progress
from workbench.plugins.sequences import FittedSequenceModel

from .document import Origin, State


def suggestion(state: State) -> tuple[Request, str]:
    """Settings to start from. A sample may add the scheme that it was made to show."""
    layout, origin = guess_layout(state.data), state.origin
    sample = None if origin.can_be_read_again else samples().get(origin.title)
    folds = 10 if has_class_per_sequence(state.data, layout) else None
    return Request(layout, folds=folds), sample.sequence_model if sample else ""


def open_generated(
    model: FittedSequenceModel, count: int, length: int, seed: int, progress: Progress
) -> State:
    data = generate_table(model, count, length, seed)
    return State(Origin(data.name, Opened(data)), Prepared.of(data), tr("Generate sequences"))
