"""Open a project, with as much of it as this installation can read."""

from dataclasses import replace
from os import PathLike
from pathlib import Path
from typing import Any

import numpy as np

from workbench.analyses.registry import load_analyses
from workbench.data import Array, Note
from workbench.errors import WorkbenchError
from workbench.evaluation.diagnostics import diagnosis  # noqa: F401 - A saved type is known once it is imported.
from workbench.language import tr, translatable, trn
from workbench.plugins.progress import SILENT, Progress
from workbench.storage.archive import is_archive_of, read_archive
from workbench.wording import joined

from .. import coursework, experiments  # noqa: F401 (they define stored types)
from ..document import State
from ..using import OpenedModel, described_model
from .lost import LostRun, stand_in
from .project import PROJECT_SUFFIX, RESULTS, Project, Withheld
from .runs import SavedRun, restored_run
from .table import DAMAGED, TableUnpacker, Unread, first_unread

_REASONS_SHOWN = 2


def is_project_file(path: Path) -> bool:
    return path.suffix.lower() == PROJECT_SUFFIX or is_archive_of(path, "project")


def open_project(path: str | PathLike[str], progress: Progress = SILENT) -> Project:
    """Read the project at `path`. What needs a missing plugin is named in `notes`, and `save` writes it again.

    >>> Project().save("empty.workbench")
    >>> open_project("empty.workbench").notes
    ()
    """
    progress(0, tr("Opening {path}", path=Path(path).name))
    with read_archive(Path(path), translatable("project")) as (content, arrays):
        return unpacked_project(content, arrays, Path(path).name, progress)


def open_state(path: Path) -> State:
    """Only the data and its recipe, which must be whole."""
    with read_archive(path, "project") as (content, arrays):
        project = unpacked_project(content | {"tabs": {}, "set_aside": []}, arrays, path.name, SILENT)
        if project.unread_state is not None:
            raise WorkbenchError(tr("Its recipe cannot be used."), project.unread_state.reason)
        if project.state is None:
            raise WorkbenchError(tr("It holds no data, and so no recipe."))
        return project.state


def unpacked_project(content: dict[str, Any], arrays: list[Array], name: str, progress: Progress) -> Project:
    load_analyses()
    with np.errstate(all="ignore"):
        unpack = TableUnpacker(content["values"], arrays).unpack
    state, aside = unpack(content["state"]), unpack(content["set_aside"])
    if not (isinstance(state, State | Unread | None) and all(isinstance(s, State | Unread) for s in aside)):
        raise ValueError("no state")
    if isinstance(state, State) and state.prepared.guesses is None:
        state = replace(state, prepared=state.prepared.with_guesses())
    saved = {tab: {key: unpack(v) for key, v in values.items()} for tab, values in content["tabs"].items()}
    project = _with_tabs(saved, name, progress)
    notes, unread = list(project.notes), state if isinstance(state, Unread) else None
    if unread is not None:
        state, note = stand_in(unread, progress)
        notes.insert(0, note)
    if any(isinstance(earlier, State) for earlier in aside):
        text = tr(
            "A recipe that once could not be opened, and was replaced, opens again. Undo goes back to it."
        )
        notes.append(Note(text))
    return replace(
        project,
        state=state,
        tab=str(content["tab"]),
        notes=tuple(notes),
        unread_state=unread,
        stand_in=state if unread else None,
        set_aside=aside,
    )


def _with_tabs(saved: dict[str, dict[str, Any]], name: str, progress: Progress) -> Project:
    tabs: dict[str, dict[str, Any]] = {tab: {} for tab in saved}
    withheld, lost, done = [], [], 0
    total = sum(len(values.get(RESULTS) or ()) for values in saved.values())
    for tab, key, value in ((tab, *pair) for tab, values in saved.items() for pair in values.items()):
        if type(value) is not tuple:
            if first_unread(value):
                withheld.append(Withheld(tab, key, None, value))
            else:
                tabs[tab][key] = value
            continue
        items = []
        for position, item in enumerate(value):
            if key == RESULTS:
                progress((done := done + 1) / total, tr("Opening the results"))
            if first_unread(item := _restored(item, name)):
                withheld.append(Withheld(tab, key, position, item))
            else:
                items.append(item)
        tabs[tab][key] = tuple(items)
        lost += [item.reason for item in items if isinstance(item, LostRun)]
    others = [unread.reason for held in withheld if (unread := first_unread(held.value))]
    if not (lost or others):
        return Project(tabs=tabs)
    counts = [trn("{n} result", "{n} results", len(lost))] if lost else []
    counts += [trn("{n} other part", "{n} other parts", len(others))] if others else []
    reasons = " ".join([*dict.fromkeys(lost + others)][:_REASONS_SHOWN])
    text = tr(
        "{parts} of the project could not be opened. {reasons} Saving drops nothing.",
        parts=joined(counts),
        reasons=reasons,
    )
    return Project(tabs=tabs, notes=(Note(text, warning=True),), withheld=tuple(withheld))


def _restored(item: Any, name: str) -> Any:
    if isinstance(item, Unread) and item.type == "Run":
        return LostRun(item, item.reason)
    try:
        if isinstance(item, OpenedModel):
            return described_model(item.path, replace(item.model, file_name=name))
        return restored_run(item, name) if isinstance(item, SavedRun) else item
    except Exception as fault:
        reason = fault.message if isinstance(fault, WorkbenchError) else DAMAGED
        if isinstance(item, SavedRun):
            return LostRun(item, reason)
        return Unread("OpenedModel", {"path": item.path, "model": item.model}, reason)
