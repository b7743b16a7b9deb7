"""What stands in for results and recipes that cannot be opened, and how to get them back."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from workbench.data import Dataset, Note
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.models.background import Habits
from workbench.models.recipe import Prepared, Recipe, Step
from workbench.models.threshold import Threshold
from workbench.plugins import Progress
from workbench.wording import quoted

from ..attribute_runs import run_associator, run_selection
from ..cluster_runs import run_clusterer
from ..document import Origin, State
from ..runs import Run, keep_threshold, run_classifier
from ..sequence_runs import run_sequences
from .records import RECORD_NAMES, SavedRun
from .results import saved_run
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
        is_typed = part(self.as_saved, "request", "typed") is not None
        return job is not None and job[1] is not None and not first_unread(job) and (has_data or is_typed)


def fit_again(lost: LostRun, progress: Progress) -> Run:
    """On the data that it had, with its settings and its threshold."""
    saved, job, state = lost.as_saved, _job(lost.as_saved), None
    assert job is not None
    if (prepared := part(saved, "prepared")) is not None:
        if isinstance(prepared, Unread):
            prepared = _rerun_recipe(prepared, part(prepared, "recipe"), progress)
        state = State(part(saved, "origin"), prepared, "")
    function, *arguments = job
    run = function(state, *arguments, progress)
    if isinstance(threshold := part(saved, "result", "predictions", "threshold"), Threshold):
        run = keep_threshold(run, threshold, progress)
    return replace(run, key=lost.text("key") or run.key)


def run_again(run: Run, state: State, progress: Progress) -> Run:
    """A new run on this data, with the settings and the threshold of `run`."""
    job = _job(saved_run(run))
    assert job is not None
    function, *arguments = job
    again: Run = function(state, *arguments, progress)
    if isinstance(threshold := part(run.result, "predictions", "threshold"), Threshold):
        # Another file may have its labels in another order.
        label = part(run.result, "predictions", "target").labels[threshold.code]
        if label not in (labels := part(again.result, "predictions", "target").labels):
            raise WorkbenchError(
                tr("Its threshold is for {label}, which the class does not have.", label=quoted(label))
            )
        again = keep_threshold(again, replace(threshold, code=labels.index(label)), progress)
    return again


def stand_in(state: Unread, progress: Progress) -> tuple[State | None, Note]:
    """The data after as many steps as can be run here."""
    origin, prepared = part(state, "origin"), part(state, "prepared")
    try:
        saved = part(prepared, "recipe", "steps")
        usable = next((n for n, step in enumerate(saved) if not isinstance(step, Step)), len(saved))
        # A step that is switched off does not stand in the way of those after it.
        is_whole = not any(isinstance(step, Unread) and part(step, "enabled") for step in saved)
        steps = tuple(s for s in saved if isinstance(s, Step)) if is_whole else saved[:usable]
        rerun = _rerun_recipe(prepared, Recipe(steps, part(prepared, "recipe", "class_name")), progress)
        if not isinstance(origin, Origin):
            raise ValueError("no origin")
    except Exception:
        return None, Note(f"The data could not be opened. {state.reason} It stays in the project.", True)
    if usable == len(saved):
        text = f"The recipe's fitted steps could not be opened, so it was run again. {state.reason}"
    else:
        shown = "" if is_whole else ", so the data is shown as it was before that step"
        text = (
            f"Step {usable + 1} of the recipe could not be opened{shown}. {saved[usable].reason} "
            "The whole recipe stays in the project."
        )
    note = Note(text, warning=True)
    return State(origin, rerun, "Open the project", (note,)), note


def _rerun_recipe(prepared: Any, recipe: Recipe, progress: Progress) -> Prepared:
    habits = part(prepared, "habits")
    unrun = Prepared.of(part(prepared, "source"))
    return replace(unrun, habits=habits if isinstance(habits, Habits) else Habits()).following(
        recipe, progress
    )


def _job(saved: SavedRun | Unread) -> tuple[Callable[..., Run], *tuple[Any, ...]] | None:
    """The function that made it, and its arguments after the state. The first is the scheme."""
    result = part(saved, "result")
    scheme, test = part(result, "model", "scheme") or part(result, "scheme"), part(result, "test")
    match result.type if isinstance(result, Unread) else RECORD_NAMES.get(type(result)):
        case "ClassificationResult":
            return run_classifier, scheme, test, part(saved, "refit")
        case "ClusteringResult":
            return run_clusterer, scheme, part(result, "ignored"), test
        case "SelectionResult":
            return run_selection, scheme, part(result, "search"), part(result, "tally", "test")
        case "AssociationResult":
            return run_associator, scheme
        case "DecodingResult" | "SequenceClassesResult":
            return run_sequences, scheme, part(saved, "request")
    return None
