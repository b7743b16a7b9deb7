"""Gathers a project from the tabs, hands one out to them, and knows what has changed since."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from workbench.project.document import State
from workbench.project.saved.project import RESULTS, VIEW, Project, Tabs, are_alike, is_work

from ..workspace import Workspace


class Keeper(Protocol):
    """How a tab takes part in projects. docs/architecture.md says what the values may be."""

    def keep(self) -> dict[str, Any]:
        """Always the same keys, with immutable values. It is asked every second, so it must be quick."""

    def restore(self, kept: Mapping[str, Any]) -> None:
        """Stop, drop everything, and show this. The data is in place. An absent key means its default."""


@dataclass(frozen=True, eq=False)
class Snapshot:
    state: State | None
    tabs: Tabs

    @property
    def has_work(self) -> bool:
        """More than opening a file and looking at it."""
        has_steps = self.state is not None and bool(self.state.prepared.recipe.steps)
        return has_steps or any(map(is_work, self.tabs.values()))

    def is_like(self, other: "Snapshot | None") -> bool:
        if other is None or self.state is not other.state:
            return False
        mine, theirs = ({tab: {**v, VIEW: None} for tab, v in each.tabs.items()} for each in (self, other))
        return are_alike(mine, theirs)


class Contents:
    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.keepers: dict[str, Keeper] = {}
        self._opened = Project()
        self._at_first: Tabs = {}

    def snapshot(self) -> Snapshot:
        return Snapshot(self._workspace.state, {name: tab.keep() for name, tab in self.keepers.items()})

    def project(self, snapshot: Snapshot, tab: str) -> Project:
        return self._opened.revised(snapshot.state, snapshot.tabs, tab, self._at_first)

    def show(self, project: Project) -> list[str]:
        """Returns the tabs whose settings made no sense, and were put back to their defaults."""
        earlier = [state for state in project.set_aside if isinstance(state, State)]
        self._workspace.replace([*earlier, project.state] if project.state else earlier)
        reset = []
        for name, tab in self.keepers.items():
            kept = project.tabs.get(name, {})
            try:
                tab.restore(kept)
            except Exception:
                # A damaged setting can fail in any way, and must not keep the rest from opening.
                tab.restore({RESULTS: kept[RESULTS]} if isinstance(kept.get(RESULTS), tuple) else {})
                reset.append(name)
        self._opened, self._at_first = project, self.snapshot().tabs
        return reset
