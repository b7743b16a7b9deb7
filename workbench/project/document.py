"""The data on screen, and the way back to how it was."""

from __future__ import annotations

import secrets
from dataclasses import field
from pathlib import Path

from workbench.data import Dataset, Note
from workbench.formats import ImportSettings, Opened
from workbench.formats.destinations import Holds, Input
from workbench.language.retelling import retellable
from workbench.models.recipe import Prepared
from workbench.plugins import Scheme
from workbench.storage.stored import UNSAVED, Stored

MOST_UNDO_STEPS = 100


class Origin(Stored, stored_as="Origin", typed=True):
    """Where the data came from. Row ids from different origins, told by `key`, mean nothing to each other.

    `path` or `pasted`, with `settings`, are what it takes to read it again in another way.
    `sample` or `generator` are what it takes to make it again. `as_saved` is what a project holds for it,
    where that names a generator which is not installed.
    """

    title: str
    opened: Opened
    path: Path | None = None
    pasted: str | None = None
    settings: ImportSettings = field(default_factory=ImportSettings)
    key: str = field(default_factory=lambda: secrets.token_hex(8))
    sample: str | None = None
    generator: Scheme | None = None
    as_saved: object = field(default=None, kw_only=True, metadata=UNSAVED)

    @property
    def can_be_read_again(self) -> bool:
        return self.path is not None or self.pasted is not None

    @property
    def is_users_own(self) -> bool:
        return self.sample is None and self.generator is None

    def has_source_of(self, other: Origin) -> bool:
        is_same_place = self.can_be_read_again and (self.path, self.pasted) == (other.path, other.pasted)
        return is_same_place or self.key == other.key

    def inputs(self, holds: Holds = Holds.OTHER) -> list[Input]:
        """Its file, where it has one, for the check of where an output may go."""
        return [] if self.path is None else [Input(self.path, holds, lambda: self.opened)]


class State(Stored, stored_as="State", typed=True):
    """`action` names what led here, for the Undo menu, and `notes` tell what else came of it.

    `lost_class` is a class that a step took away. It is the class again as soon as it is back.
    """

    origin: Origin
    prepared: Prepared
    action: str
    notes: tuple[Note, ...] = ()
    lost_class: str | None = None

    def __post_init__(self) -> None:
        object.__setattr__(self, "action", retellable(self.action))

    @property
    def data(self) -> Dataset:
        return self.prepared.data

    def has_added(self, plugin: str, before: State) -> bool:
        """Whether its recipe is one step longer than that of `before`, and ends in the filter of this name."""
        steps = self.prepared.recipe.steps
        return len(steps) == len(before.prepared.recipe.steps) + 1 and steps[-1].scheme.title == plugin


class Document:
    """A line of states. Opening a file is a step too, so a slip loses nothing."""

    def __init__(self, *states: State) -> None:
        self._states = list(states)
        self._position = len(states) - 1

    @property
    def state(self) -> State | None:
        return self._states[self._position] if self._states else None

    @property
    def undo_action(self) -> str | None:
        return self._states[self._position].action if self._position > 0 else None

    @property
    def redo_action(self) -> str | None:
        return self._states[self._position + 1].action if self._position + 1 < len(self._states) else None

    def push(self, state: State) -> None:
        kept = self._states[: self._position + 1]
        if kept and kept[-1].origin.key != state.origin.key:
            # One earlier file is enough to hold in memory.
            kept = [earlier for earlier in kept if earlier.origin.key == kept[-1].origin.key]
        self._states = [*kept[-MOST_UNDO_STEPS:], state]
        self._position = len(self._states) - 1

    def undo(self) -> None:
        self._position -= self.undo_action is not None

    def redo(self) -> None:
        self._position += self.redo_action is not None
