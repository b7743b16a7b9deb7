"""Jobs that change the recipe. Each takes the present state and gives the next."""

from dataclasses import replace

from workbench.evaluation.recipe import Prepared, Recipe, Step
from workbench.plugins import Progress, Scheme

from .document import State


def choose_class(state: State, name: str | None, progress: Progress) -> State:
    """Filters treat the class differently, so the recipe runs again."""
    prepared = state.prepared
    fresh = Prepared.of(prepared.source.with_class(None)).following(
        replace(prepared.recipe, class_name=name), progress
    )
    return State(state.origin, fresh, "Choose the class")


def add_step(state: State, scheme: Scheme | str, progress: Progress) -> State:
    prepared = state.prepared.adding(scheme, progress)
    return _next(state, prepared, prepared.recipe.steps[-1].scheme.title, progress)


def edit_step(state: State, position: int, scheme: Scheme, progress: Progress) -> State:
    step = Step(scheme.bound(before_step(state, position).data.schema))
    return _with_steps(state, position, [step], f"Edit {scheme.title}", progress)


def switch_step(state: State, position: int, enabled: bool, progress: Progress) -> State:
    step = replace(state.prepared.recipe.steps[position], enabled=enabled)
    return _with_steps(
        state, position, [step], f"Switch {'on' if enabled else 'off'} {step.scheme.title}", progress
    )


def remove_step(state: State, position: int, progress: Progress) -> State:
    return _with_steps(
        state, position, [], f"Delete {state.prepared.recipe.steps[position].scheme.title}", progress
    )


def before_step(state: State, position: int) -> Prepared:
    """The data that the step at `position` is given. Nothing has to run for this."""
    recipe = state.prepared.recipe
    return state.prepared.following(replace(recipe, steps=recipe.steps[:position]))


def _with_steps(state: State, position: int, steps: list[Step], action: str, progress: Progress) -> State:
    old = state.prepared.recipe
    recipe = Recipe((*old.steps[:position], *steps, *old.steps[position + 1 :]), old.class_name)
    return _next(state, state.prepared.following(recipe, progress), action, progress)


def _next(state: State, prepared: Prepared, action: str, progress: Progress) -> State:
    """Where the class has gone, the last attribute takes its place, as in Weka."""
    changed = State(state.origin, prepared, action)
    if prepared.data.schema.class_index is None and state.data.schema.class_index is not None:
        return replace(choose_class(changed, prepared.data.schema.names[-1], progress), action=action)
    return changed
