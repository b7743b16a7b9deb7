"""Jobs whose results are about attributes and their values, and hold no model."""

from workbench.analyses.associate.reading import association_report, read_association
from workbench.analyses.associate.result import Association
from workbench.analyses.associate.runner import associate
from workbench.analyses.select.reading import read_selection, selection_report
from workbench.analyses.select.result import Selection
from workbench.analyses.select.runner import select_attributes
from workbench.evaluation.folds import CrossValidation
from workbench.plugins import Progress, Scheme

from .document import State
from .runs import Run, run_on


def run_selection(
    state: State, evaluator: Scheme, search: Scheme, test: CrossValidation | None, progress: Progress
) -> Run:
    result = select_attributes(state.prepared, evaluator, search, test, progress)
    return run_on(state, result, read_selection(result), selection_report(result))


def run_associator(state: State, scheme: Scheme, progress: Progress) -> Run:
    result = associate(state.prepared, scheme, progress)
    return run_on(state, result, read_association(result), association_report(result))


def is_on_screen(run: Run, state: State) -> bool:
    """Whether the run was made on the very data that is there now."""
    assert isinstance(run.result, Selection | Association)
    return run.origin_key == state.origin.key and run.result.recipe == state.prepared.recipe


def is_in_recipe(run: Run, state: State) -> bool:
    """Whether the next step after the run's data selects with its evaluator and search."""
    assert isinstance(run.result, Selection)
    earlier, now, step = run.result.recipe, state.prepared.recipe, run.result.as_filter()
    later = now.steps[len(earlier.steps) :]
    if run.origin_key != state.origin.key or now.steps[: len(earlier.steps)] != earlier.steps or not later:
        return False
    added = later[0].scheme
    if not (later[0].enabled and added.name == step.name and now.class_name == earlier.class_name):
        return False
    count = dict(added.value("search").changed).get("count")
    return added == run.result.as_filter(count if run.result.found.ranking else None)
