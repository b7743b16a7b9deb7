"""What the user asks of a sequence model."""

from workbench.models.sequences.layout import Layout
from workbench.storage.stored import Stored


class Request(Stored, stored_as="SequenceRequest", eq=True, typed=True):
    """With `typed`, the sequences are its lines, and only the layout's reading counts.

    With `folds`, whole sequences are classified, and without, their states are decoded.
    """

    layout: Layout
    typed: str | None = None
    folds: int | None = None
    seed: int = 1
