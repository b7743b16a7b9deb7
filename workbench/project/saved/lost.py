"""What stands in for results and recipes that cannot be opened, and how to get them back."""

from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from workbench.analyses.registry import analysis_type
from workbench.data import Dataset, Note
from workbench.language import tr
from workbench.models.background import Habits
from workbench.models.recipe import Prepared, Recipe, Step
from workbench.plugins import Progress
from workbench.storage.stored import STORED_TYPES

from ..document import Origin, State
from ..runs import Run, run_on
from .runs import SavedRun, saved_run
from .table import Unread, first_unread, part


@dataclass(frozen=True, eq=False)
class LostRun:
    """A result that could not be opened. `as_saved` is what the next save writes for it."""

    as_saved: SavedRun | Unread
    reason: str

    def text(self, name: str) -> str:
        """Its `name`, `score`, `data_title` or `report`, as they were when it was saved."""
        return text if isinstance(text := part(self.as_saved, name), str) else ""

    @property
    def can_be_fitted(self) -> bool:
        job, prepared = _job(self.as_saved), part(self.as_saved, "prepared")
        needed = (part(self.as_saved, "origin"), part(prepared, "source"), part(prepared, "recipe"))
        has_data = all(map(isinstance, needed, (Origin, Dataset, Recipe)))
        return job is not None and (has_data or prepared is None)


def fit_again(lost: LostRun, progress: Progress) -> Run:
    """On the data that it had, with its settings."""
    saved, job, state = lost.as_saved, _job(lost.as_saved), None
    assert job is not None
    if (prepared := part(saved, "prepared")) is not None:
        if isinstance(prepared, Unread):
            prepared = _rerun_recipe(prepared, part(prepared, "recipe"), progress)
        state = State(part(saved, "origin"), prepared, "")
    run = run_on(state, job, progress=progress)
    return replace(
        run, key=lost.text("key") or run.key, name=lost.text("given_name"), remark=lost.text("remark")
    )


def run_again(run: Run, state: State, progress: Progress) -> Run:
    """A new run on this data, with the settings of `run`."""
    job = _job(saved_run(run))
    assert job is not None
    return replace(run_on(state, job, progress=progress), name=run.name)


def stand_in(state: Unread, progress: Progress) -> tuple[State | None, Note]:
    """The data after as many steps as can be run here."""
    origin, prepared = part(state, "origin"), part(state, "prepared")
    try:
        saved = part(prepared, "recipe", "steps")
        usable = next((n for n, step in enumerate(saved) if not isinstance(step, Step)), len(saved))
        # A step that is switched off does not stand in the way of those after it.
        is_whole = not any(isinstance(step, Unread) and part(step, "enabled") for step in saved)
        steps = tuple(s for s in saved if isinstance(s, Step)) if is_whole else saved[:usable]
        chosen = (part(prepared, "recipe", name) or () for name in ("roles", "outcomes"))
        recipe = Recipe(steps, part(prepared, "recipe", "class_name"), *chosen)
        rerun = _rerun_recipe(prepared, recipe, progress)
        if not isinstance(origin, Origin):
            raise ValueError("no origin")
    except Exception:
        return None, Note(
            tr("The data could not be opened. {reason} It stays in the project.", reason=state.reason), True
        )
    if usable == len(saved):
        text = tr(
            "The recipe's fitted steps could not be opened, so it was run again. {reason}",
            reason=state.reason,
        )
    else:
        text = (
            tr(
                "Step {number} of the recipe could not be opened. {reason} The whole recipe stays in the project.",
                number=usable + 1,
                reason=saved[usable].reason,
            )
            if is_whole
            else tr(
                "Step {number} of the recipe could not be opened, so the data is shown as it was before that "
                "step. {reason} The whole recipe stays in the project.",
                number=usable + 1,
                reason=saved[usable].reason,
            )
        )
    note = Note(text, warning=True)
    return State(origin, rerun, tr("Open the project"), (note,)), note


def _rerun_recipe(prepared: Any, recipe: Recipe, progress: Progress) -> Prepared:
    habits = part(prepared, "habits")
    unrun = Prepared.unguessed(part(prepared, "source"))
    return replace(unrun, habits=habits if isinstance(habits, Habits) else Habits()).following(
        recipe, progress
    )


def _job(saved: SavedRun | Unread) -> partial[Any] | None:
    """What makes its result again. None where the analysis or a setting cannot be had."""
    result = part(saved, "result")
    kind = analysis_type(STORED_TYPES.get(result.type) if isinstance(result, Unread) else type(result))

    def setting(*names: str) -> Any:
        return (part(saved, *names) if names[0] in ("refit", "request") else None) or part(result, *names)

    if kind is None or not (part(result, "scheme") or part(result, "model", "scheme")):
        return None
    job = kind.job(setting)
    return None if first_unread(job.keywords) else job
