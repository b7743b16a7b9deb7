"""Jobs that show what a change would do before the user commits to it."""

from dataclasses import dataclass
from pathlib import Path

from workbench.data import Dataset, Note
from workbench.data.dataset import same_cells
from workbench.errors import WorkbenchError
from workbench.formats import ImportSettings, Preview, preview, preview_pasted
from workbench.jobs import Failure
from workbench.plugins import Progress, Scheme, View
from workbench.wording import counted, listed

from . import editing, opening
from .document import State


@dataclass(frozen=True, eq=False)
class ImportPreview:
    """The start of the file as it stands, with either what it opens as or why it does not."""

    raw: Preview
    state: State | None = None
    failure: Failure | None = None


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


def preview_import(source: Path | str, settings: ImportSettings, progress: Progress) -> ImportPreview:
    """`source` is a path, or pasted text."""
    raw = preview(source, settings) if isinstance(source, Path) else preview_pasted(source, settings)
    try:
        if isinstance(source, Path):
            return ImportPreview(raw, opening.from_file(source, settings, progress))
        return ImportPreview(raw, opening.from_pasted(source, settings, progress))
    except WorkbenchError as fault:
        return ImportPreview(raw, failure=Failure.of(fault))


def preview_step(state: State, position: int | None, scheme: Scheme, progress: Progress) -> StepPreview:
    """For a new last step, or with `position` for one that replaces the step there."""
    steps = state.prepared.recipe.steps
    if position is None:
        changed_state = editing.add_step(state, scheme, progress)
    else:
        changed_state = editing.edit_step(state, position, scheme, progress)
    stage = changed_state.prepared.stages[sum(step.enabled for step in steps[:position])]
    before, after = stage.before, stage.after
    same_rows = len(before) == len(after) and bool((before.row_ids == after.row_ids).all())
    added = [name for name in after.schema.names if name not in before.schema]
    altered = [
        attribute.name
        for attribute in after.schema
        if attribute.name in before.schema
        and (
            attribute != before.schema[attribute.name]
            or (same_rows and not same_cells(before.column(attribute.name), after.column(attribute.name)))
        )
    ]
    notes = []
    if stage.plugin.uses_class(before.schema) or stage.plugin.invents_rows(before.schema):
        text = (
            "This step could leak answers, so a cross-validation runs it again on each fold's training rows."
        )
        notes.append(Note(text))
    if caution := stage.plugin.caution(before.schema, changed_state.data.schema):
        notes.append(Note(caution, warning=True))
    summary = _summary(before, after, added, altered, same_rows)
    return StepPreview(
        changed_state,
        before,
        after,
        (*altered, *added),
        summary,
        tuple(notes),
        tuple(stage.fitted.views(before)),
    )


def _summary(before: Dataset, after: Dataset, added: list[str], altered: list[str], same_rows: bool) -> str:
    removed = [name for name in before.schema.names if name not in after.schema]
    sentences = [
        f"{verb} {listed(names, 3)}."
        for verb, names in (("Changes", altered), ("Adds", added), ("Removes", removed))
        if names
    ]
    if len(before) != len(after):
        sentences.append(f"Goes from {len(before):,} to {counted(len(after), 'instance')}.")
    elif not same_rows:
        sentences.append("Draws or orders the instances anew.")
    elif (before.weights != after.weights).any():
        sentences.append("Changes the weights of instances.")
    if not sentences and before.schema.names != after.schema.names:
        sentences.append("Changes the order of the attributes.")
    return " ".join(sentences) or "With these settings, this step changes nothing."
