"""The pictures of a model of hidden states."""

from collections.abc import Sequence
from dataclasses import dataclass

from workbench.data import Array, Attribute, Column

from .kinds import View


@dataclass(frozen=True, eq=False)
class StateDiagramView(View):
    """`transitions` has a row for each state that is left.

    `outputs` has a few names and figures of what each state gives, and `gives_more` says if that is not all.
    """

    states: Sequence[str]
    start: Array
    transitions: Array
    outputs: Sequence[Sequence[tuple[str, str]]]
    gives_more: bool = False


@dataclass(frozen=True, eq=False, kw_only=True)
class TracksView(View):
    """Sequences of these `names` and `lengths`, laid end to end. The other arrays have a row for each step.

    `seen` has the codes of one nominal attribute, or a column for each numeric one. `path` has codes of
    `states`, and `filtered` and `smoothed` their chances. `truth_states` has the state for each label of
    `truth`, or -1.
    """

    names: tuple[str, ...]
    lengths: Array
    observed: tuple[Attribute, ...]
    seen: Array
    row_ids: Array
    states: Sequence[str]
    path: Array
    filtered: Array
    smoothed: Array
    truth: Column | None = None
    truth_states: Array | None = None
