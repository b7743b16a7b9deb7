"""Jobs that show what a change would do before the user commits to it."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from workbench.data import Dataset, Note, Role
from workbench.errors import WorkbenchError
from workbench.formats import ImportSettings, Preview, preview, preview_pasted
from workbench.formats.settings import UnknownColumnError
from workbench.jobs import Failure
from workbench.language import tr
from workbench.models.shaping import shaping_notes
from workbench.plugins import Progress, Scheme, View
from workbench.plugins.reshaping import Reshaper

from . import editing, opening
from .changes import Difference, stranded_steps
from .document import State


@dataclass(frozen=True, eq=False)
class ImportPreview:
    """The start of the file as it stands, with either what it opens as or why it does not.

    `names_absent_column` tells that the settings are for a column which the file, read so, does not have.
    """

    raw: Preview
    state: State | None = None
    failure: Failure | None = None
    names_absent_column: bool = False


@dataclass(frozen=True, eq=False)
class StepPreview:
    """`state` has the step in its recipe. `changed` names the attributes that are new or different."""

    state: State
    before: Dataset
    after: Dataset
    changed: tuple[str, ...]
    summary: str
    notes: tuple[Note, ...]
    views: tuple[View, ...]
    reshapes: bool = False

    @property
    def first_row(self) -> int:
        """Where tables should start: just above the new rows, if those only follow the old ones."""
        old = self.before.row_ids
        is_extended = len(self.after) > len(old) and np.array_equal(self.after.row_ids[: len(old)], old)
        return max(0, len(old) - 3) if is_extended else 0

    @property
    def telling_columns(self) -> tuple[int, int]:
        """Where the change shows, before and after. A number that a new table gives its rows tells nothing."""
        before, after = self.before.schema, self.after.schema
        changed = {name for name in self.changed if not (self.reshapes and after.role(name) is Role.GROUP)}
        return (
            next((j for j, name in enumerate(before.names) if name in changed or name not in after), 0),
            next((j for j, name in enumerate(after.names) if name in changed), 0),
        )


def preview_import(source: Path | str, settings: ImportSettings, progress: Progress) -> ImportPreview:
    """`source` is a path, or pasted text."""
    raw = preview(source, settings) if isinstance(source, Path) else preview_pasted(source, settings)
    try:
        if isinstance(source, Path):
            return ImportPreview(raw, opening.from_file(source, settings, progress))
        return ImportPreview(raw, opening.from_pasted(source, settings, progress))
    except WorkbenchError as fault:
        return ImportPreview(raw, None, Failure.of(fault), isinstance(fault, UnknownColumnError))


def preview_step(state: State, position: int | None, scheme: Scheme, progress: Progress) -> StepPreview:
    """For a new last step, or with `position` for one that replaces the step there."""
    steps = state.prepared.recipe.steps
    if position is None:
        changed_state = editing.add_step(state, scheme, progress)
    else:
        changed_state = editing.edit_step(state, position, scheme, progress)
    stage = changed_state.prepared.stages[sum(step.enabled for step in steps[:position])]
    before, after = stage.before, stage.after
    difference = Difference(before, after)
    stranded = stranded_steps(changed_state.prepared).values() if position is not None else ()
    notes = [
        *dict.fromkeys((*shaping_notes([stage]), *changed_state.notes)),
        *(Note(text, warning=True) for text in stranded),
    ]
    if stage.plugin.uses_class(before.schema) or stage.plugin.invents_rows(before.schema):
        text = tr(
            "This step could leak answers, so a cross-validation runs it again on each fold's training rows."
        )
        notes.append(Note(text))
    if caution := stage.plugin.caution(before.schema, changed_state.data.schema):
        notes.append(Note(caution, warning=True))
    return StepPreview(
        changed_state,
        before,
        after,
        (*difference.altered, *difference.added),
        difference.summary() or tr("With these settings, this step changes nothing."),
        tuple(notes),
        tuple(stage.fitted.views(before)),
        stage.plugin.group == Reshaper.group,
    )
