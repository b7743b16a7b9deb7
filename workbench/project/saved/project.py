"""All of a user's work, as one value."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Any

from workbench.data import Array, Note
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.models.recipe import Prepared
from workbench.storage.archive import write_archive

from ..document import State
from ..runs import Run
from .table import TablePacker, Unread

PROJECT_SUFFIX = ".workbench"
RESULTS, TYPED, VIEW = "results", "typed", "view"
"""Among a tab's values, the first two can be shown without data, and a change in the last is no work."""
OPENED_MODELS, NEW_ROWS = "opened", "new_rows"

Tabs = Mapping[str, Mapping[str, Any]]


@dataclass(frozen=True, eq=False)
class Withheld:
    """A tab's value that could not be opened, or with `position` one item of it."""

    tab: str
    key: str
    position: int | None
    value: Any


@dataclass(frozen=True, eq=False)
class Project:
    """The data with its recipe (`state`), and the settings and results of the `tabs`. `notes` tell what could
    not be opened.

    `tab` is the one in view. `unread_state` is what `stand_in` stands in for. `set_aside` are states that
    were replaced while they could not be opened. These and `withheld` are saved again as they were.

    >>> Project().save("empty.workbench")
    >>> wb.open_project("empty.workbench").results
    []
    """

    state: State | None = None
    tabs: Tabs = field(default_factory=dict)
    tab: str = ""
    notes: tuple[Note, ...] = ()
    withheld: tuple[Withheld, ...] = ()
    unread_state: Unread | None = None
    stand_in: State | None = None
    set_aside: tuple[State | Unread, ...] = ()

    @property
    def prepared(self) -> Prepared:
        """The data with its recipe, as `classify` and the like take it."""
        if self.state is None:
            raise WorkbenchError(tr("The project holds no data."), " ".join(note.text for note in self.notes))
        return self.state.prepared

    @property
    def results(self) -> list[Any]:
        """What `classify`, `cluster` and the like gave, tab by tab and the oldest first."""
        runs = (run for values in self.tabs.values() for run in values.get(RESULTS) or ())
        return [run.result for run in runs if isinstance(run, Run)]

    def has_work_on(self, tab: str) -> bool:
        values = self.tabs.get(tab, {})
        return any(values.get(key) for key in (RESULTS, TYPED))

    def save(self, path: str | PathLike[str]) -> None:
        content, arrays = self.packed()
        write_archive(Path(path), "project", content, list(arrays.values()))

    def revised(self, state: State | None, tabs: Tabs, tab: str, at_first: Tabs) -> Project:
        """With the window's present values, which were `at_first` just after this project was opened.

        Values that no tab knows stay. A setting that could not be opened stays until the user changes it.
        """

        def stays(held: Withheld) -> bool:
            now, then = (values.get(held.tab, {}).get(held.key) for values in (tabs, at_first))
            return held.position is not None or are_alike(now, then)

        return replace(
            self,
            state=state,
            tabs={name: {**self.tabs.get(name, {}), **tabs.get(name, {})} for name in {**self.tabs, **tabs}},
            tab=tab,
            withheld=tuple(filter(stays, self.withheld)),
            set_aside=tuple(state for state in self.set_aside if isinstance(state, Unread)),
        )

    def packed(self) -> tuple[dict[str, Any], dict[str, Array]]:
        """The manifest's content, and its arrays in order by their digests."""
        tabs = {name: dict(values) for name, values in self.tabs.items()}
        for held in self.withheld:
            values, place = tabs.setdefault(held.tab, {}), held.position
            items = values.get(held.key) or ()
            values[held.key] = held.value if place is None else (*items[:place], held.value, *items[place:])
        state: Any = self.state
        aside = self.set_aside
        if self.unread_state is not None and state is self.stand_in:
            state = self.unread_state
        elif self.unread_state is not None:
            aside = (*aside, self.unread_state)
        packer = TablePacker()
        content = {
            "state": packer.pack(state),
            "set_aside": packer.pack(aside),
            "tab": self.tab,
            "tabs": {name: {k: packer.pack(v) for k, v in values.items()} for name, values in tabs.items()},
            "values": packer.values,
        }
        return content, dict(zip(packer.digests, packer.arrays, strict=True))


def page_name(saved: str, names: Collection[str] = ()) -> str:
    """The first release saved a page's English title, which in lower case is its name.

    Only the model's page had titles of its own, such as Tree.
    """
    name = saved.lower()
    return "model" if name != saved and names and name not in names else name


def are_alike(first: Any, second: Any) -> bool:
    """Quick, since data and results are immutable and count as alike only if they are the same object."""
    if first is second:
        return True
    if isinstance(first, Mapping) and isinstance(second, Mapping):
        return first.keys() == second.keys() and all(are_alike(first[key], second[key]) for key in first)
    if isinstance(first, tuple | list) and isinstance(second, tuple | list):
        return len(first) == len(second) and all(map(are_alike, first, second))
    try:
        return (first == second) is True
    except ValueError:
        # Arrays inside have no single answer.
        return False
