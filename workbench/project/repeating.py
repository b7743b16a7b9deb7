"""Jobs that carry the class, the steps and results over to other data, or to the same read again."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from workbench.data import Note, Schema
from workbench.errors import WorkbenchError
from workbench.formats import ImportSettings
from workbench.language import tr, trn
from workbench.models.recipe import Prepared
from workbench.plugins import Progress
from workbench.wording import listed, quoted

from . import opening
from .document import State
from .runs import Run
from .saved.lost import run_again
from .saved.recipes import following_project, settings_as_in

Results = Sequence[tuple[str, Run]]
"""Each with the name of its tab."""


@dataclass(frozen=True, eq=False)
class Repeated:
    """`notes` name what no longer fits."""

    state: State
    results: Results = ()
    notes: tuple[Note, ...] = ()


def on_file(old: State, path: Path, results: Results, progress: Progress) -> Repeated:
    """The file is read with the import settings that were chosen for `old`, if it is of the same kind."""
    settings = settings_as_in(old.origin, path, ImportSettings())
    try:
        new = opening.from_file(path, settings, progress)
    except WorkbenchError:
        if settings == ImportSettings():
            raise
        new = opening.from_file(path, ImportSettings(), progress)
    return _on_other_data(old, new, results, progress)


def on_data(old: State, new: State, results: Results, progress: Progress) -> Repeated:
    """`new` has just been opened, with no steps."""
    path, guessed = new.origin.path, ImportSettings()
    if path is not None and new.origin.settings == guessed != settings_as_in(old.origin, path, guessed):
        return on_file(old, path, results, progress)
    return _on_other_data(old, new, results, progress)


def with_import_settings(old: State, new: State, progress: Progress) -> Repeated:
    """`new` is the source of `old`, read in another way."""
    if new.origin.settings == old.origin.settings and is_same_table(old, new):
        return Repeated(old)
    repeated = _repeated(old, new, (), progress, _has_same_rows(old, new, progress))
    return replace(repeated, state=replace(repeated.state, action=tr("Change the import settings")))


def is_same_table(old: State, new: State) -> bool:
    return new.prepared.source.with_class(None).equals(old.prepared.source.with_class(None))


def is_unrelated(old: State, new: State) -> bool:
    """Whether they share no column, and the import settings of `old` would not read `new` in another way."""
    path, guessed = new.origin.path, ImportSettings()
    if path is not None and settings_as_in(old.origin, path, guessed) != guessed:
        return False
    return set(old.prepared.source.schema.names).isdisjoint(new.prepared.source.schema.names)


def _on_other_data(old: State, new: State, results: Results, progress: Progress) -> Repeated:
    repeated = _repeated(old, new, results, progress)
    if old.origin.settings != ImportSettings() == new.origin.settings:
        note = Note(tr("Your import settings do not fit, so how to read it was guessed."), warning=True)
        return replace(repeated, notes=(*repeated.notes, note))
    return repeated


def _has_same_rows(old: State, new: State, progress: Progress) -> bool:
    """Whether each row has kept its place, so that what was done to rows by hand still holds."""
    origin = old.origin
    if not any(step.scheme.build().names_rows for step in old.prepared.recipe.steps):
        return False
    before, after = (
        (
            len(o.data),
            o.settings.sheet,
            o.settings.header,
            o.settings.skip_rows,
            o.settings.units_row,
            o.settings.header_rows or 1,
        )
        for o in (origin.opened, new.origin.opened)
    )
    try:
        # The file itself may have changed meanwhile.
        return before == after and (
            origin.path is None
            or is_same_table(old, opening.from_file(origin.path, origin.settings, progress))
        )
    except WorkbenchError:
        return False


def _repeated(
    old: State, new: State, results: Results, progress: Progress, same_rows: bool = False
) -> Repeated:
    def following(saved: Prepared, share: Progress) -> tuple[State, tuple[Note, ...]]:
        opened = new.origin.opened
        prepared, notes = following_project(
            opened.data, saved, strict=False, same_rows=same_rows, progress=share
        )
        return replace(new, prepared=prepared.read_with(opened.settings), lost_class=old.lost_class), notes

    parts = len(results) + 1
    state, misfits = following(old.prepared, progress.between(0, 1 / parts))
    notes = [*_about_columns(old.prepared.source.schema, new.prepared.source.schema), *misfits]
    # A result from before a later change of the recipe is repeated with the steps that it had.
    states, again = {old.prepared.recipe: state}, []
    for number, (tab, run) in enumerate(results, 1):
        share, saved = progress.between(number / parts, (number + 1) / parts), run.prepared or old.prepared
        name = run.result.scheme.title
        try:
            if saved.recipe not in states:
                states[saved.recipe], misfits = following(saved, share)
                texts = (
                    tr("For {result}: {note}", result=name, note=n.text) for n in misfits if n not in notes
                )
                notes += [Note(text, warning=True) for text in list(texts)]
            again.append((tab, run_again(run, states[saved.recipe], share)))
        except WorkbenchError as fault:
            text = tr("{result} could not be run again. {reason}", result=name, reason=fault.message)
            notes.append(Note(text, warning=True))
    if again:
        done = trn("{n} result was run again.", "{n} results were run again.", len(again))
        notes.insert(0, Note(done))
    return Repeated(state, again, tuple(notes))


def _about_columns(before: Schema, now: Schema) -> list[Note]:
    shared = [name for name in before.names if name in now]
    texts = []
    if gone := [name for name in before.names if name not in now]:
        texts.append(tr("No longer in the data: {names}.", names=listed(gone)))
    if added := [name for name in now.names if name not in before]:
        texts.append(tr("New in the data: {names}.", names=listed(added)))
    if retyped := [name for name in shared if before[name].kind != now[name].kind]:
        texts.append(tr("Of another type now: {names}.", names=listed(retyped)))
    if (name := before.class_name) in shared and name not in retyped:
        assert name is not None
        if before[name].labels != now[name].labels:
            text = tr(
                "The labels of {name} are now {labels}. Check any costs, which go by their order.",
                name=quoted(name),
                labels=listed(now[name].labels),
            )
            texts.append(text)
    return [Note(text, warning=True) for text in texts]
