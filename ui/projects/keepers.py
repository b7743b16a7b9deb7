"""Gathers a project's values from the tabs, and hands them out again."""

from collections.abc import Mapping
from typing import Any, Protocol

from PySide6.QtWidgets import QWidget

from workbench.project.current import Snapshot
from workbench.project.document import State
from workbench.project.saved.project import RESULTS, Project

from ..workspace import Workspace


class Keeper(Protocol):
    """How a tab takes part in projects. It emits `Workspace.edited` when its values change."""

    def keep(self) -> dict[str, Any]:
        """Always the same keys, with immutable values. docs/architecture.md says which."""

    def restore(self, kept: Mapping[str, Any]) -> None:
        """Stop, drop everything, and show this. The data is in place. An absent key means its default."""


class Keepers:
    """The names are in saved files, so they never change."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace = workspace
        self.by_name: dict[str, Keeper] = {}

    @property
    def in_view(self) -> str:
        return next(
            (n for n, tab in self.by_name.items() if isinstance(tab, QWidget) and tab.isVisible()), ""
        )

    def snapshot(self) -> Snapshot:
        return Snapshot(self._workspace.state, {name: tab.keep() for name, tab in self.by_name.items()})

    def show(self, project: Project) -> list[str]:
        """Returns the tabs whose settings made no sense, and were put back to their defaults."""
        earlier = [state for state in project.set_aside if isinstance(state, State)]
        self._workspace.replace([*earlier, project.state] if project.state else earlier)
        reset = []
        for name, tab in self.by_name.items():
            kept = project.tabs.get(name, {})
            try:
                tab.restore(kept)
            except Exception:
                # A damaged setting can fail in any way, and must not keep the rest from opening.
                tab.restore({RESULTS: kept[RESULTS]} if isinstance(kept.get(RESULTS), tuple) else {})
                reset.append(name)
        return reset
