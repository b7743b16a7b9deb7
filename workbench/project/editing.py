"""Jobs that change the recipe. Each takes the present state and gives the next."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from workbench.data import Dataset, Note, Role
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.models.recipe import Prepared, Recipe, Step, check_roles
from workbench.models.shaping import shaping_notes
from workbench.plugins import Progress, Scheme
from workbench.plugins.ranges import by_name
from workbench.wording import quoted

from .changes import Difference
from .document import State


def choose_class(state: State, name: str | None, progress: Progress) -> State:
    """Filters treat the class differently, so the recipe runs again."""
    steps = _keeping_kind(state.prepared, name)
    with _refusing(tr("The class stays as it was, because a step of the recipe would fail.")):
        prepared = _with_class(
            state.prepared, replace(state.prepared.recipe, steps=steps, class_name=name), progress
        )
    notes = []
    if steps != state.prepared.recipe.steps:
        notes.append(
            Note(tr("The step that gave the new class its labels now has Include the class turned on."))
        )
    if prepared.stages and (summary := Difference(state.data, prepared.data).summary()):
        notes.append(
            Note(
                tr("Filters treat the class differently, so the recipe ran again. {summary}", summary=summary)
            )
        )
    return State(state.origin, prepared, tr("Choose the class"), tuple(notes))


def choose_role(state: State, name: str, role: Role, progress: Progress) -> State:
    """There is one time, so another attribute that had that role becomes an input."""
    if role is Role.CLASS:
        return choose_class(state, name, progress)
    prepared = state.prepared
    earlier = (other for table in prepared.tables for other in table.schema.with_role(role))
    roles = dict(prepared.recipe.roles) | dict.fromkeys(
        earlier if role is Role.TIME else (), Role.INPUT.value
    )
    roles = {other: own for other, own in roles.items() if other != name} | {name: role.value}
    with _refusing(tr("The role stays as it was, because a step of the recipe would fail.")):
        prepared = prepared.following(replace(prepared.recipe, roles=tuple(roles.items())), progress)
    check_roles(replace(prepared, recipe=Recipe(roles=((name, role.value),))))
    return State(
        state.origin, prepared, tr("Change the role of {name}", name=quoted(name)), (), state.lost_class
    )


def choose_outcome(state: State, class_name: str, label: str | None, progress: Progress) -> State:
    prepared = replace(state.prepared, recipe=state.prepared.recipe.about(class_name, label))
    return State(state.origin, prepared, tr("Choose the outcome"), (), state.lost_class)


def add_step(state: State, scheme: Scheme | str, progress: Progress) -> State:
    prepared = state.prepared.adding(scheme, progress)
    added = _next(state, prepared, prepared.recipe.steps[-1].scheme.title, progress)
    return replace(added, notes=(*shaping_notes(added.prepared.stages[-1:]), *added.notes))


def turn_text_into_words(state: State, names: Sequence[str], progress: Progress) -> State:
    # English on purpose: a scheme.
    return add_step(state, Scheme.of("EverydayText", attributes=by_name(names)), progress)


def add_row_step(state: State, scheme: Scheme, progress: Progress) -> State:
    """For rows that were picked, with a note where they leave training only."""
    state = add_step(state, scheme, progress)
    text = tr(
        "These rows were picked from a result, so they leave training only. They are still tested, "
        "since dropping a model's mistakes from the test would flatter its score."
    )
    return replace(state, notes=(*state.notes, Note(text))) if scheme.build().training_only else state


def edit_step(state: State, position: int, scheme: Scheme, progress: Progress) -> State:
    step = Step(scheme.bound(before_step(state, position).data.schema))
    return _with_steps(state, position, [step], tr("Edit {title}", title=scheme.title), progress)


def switch_step(state: State, position: int, enabled: bool, progress: Progress) -> State:
    step = replace(state.prepared.recipe.steps[position], enabled=enabled)
    action = (
        tr("Switch on {title}", title=step.scheme.title)
        if enabled
        else tr("Switch off {title}", title=step.scheme.title)
    )
    with _refusing(
        tr("Step {number} was not switched on, because the recipe would fail.", number=position + 1)
        if enabled
        else tr("Step {number} was not switched off, because the recipe would fail.", number=position + 1)
    ):
        return _with_steps(state, position, [step], action, progress)


def remove_step(state: State, position: int, progress: Progress) -> State:
    title = state.prepared.recipe.steps[position].scheme.title
    with _refusing(
        tr("Step {position} was not deleted, because a later step needs it.", position=position + 1)
    ):
        return _with_steps(state, position, [], tr("Delete {title}", title=title), progress)


def before_step(state: State, position: int) -> Prepared:
    """The data that the step at `position` is given. Nothing has to run for this."""
    recipe = state.prepared.recipe
    return state.prepared.following(replace(recipe, steps=recipe.steps[:position]))


def _with_steps(state: State, position: int, steps: list[Step], action: str, progress: Progress) -> State:
    old = state.prepared.recipe
    recipe = replace(old, steps=(*old.steps[:position], *steps, *old.steps[position + 1 :]))
    return _next(state, state.prepared.following(recipe, progress), action, progress)


def _next(state: State, prepared: Prepared, action: str, progress: Progress) -> State:
    """Where the class has gone, the last attribute takes its place, as in Weka, until it is back."""
    schema, had, lost = prepared.data.schema, state.data.schema.class_name, state.lost_class
    if lost is not None and lost in schema:
        name, lost = lost, None
        note = Note(tr("The class is {name} again.", name=quoted(name)))
    elif had is not None and schema.class_index is None:
        name, lost = schema.names[-1], lost or had
        note = Note(
            tr("The class {had} is gone, so {name} is the class now.", had=quoted(had), name=quoted(name)),
            warning=True,
        )
    else:
        return State(state.origin, prepared, action, lost_class=lost)
    with _refusing(
        tr("This would make {name} the class, and a step of the recipe would fail.", name=quoted(name))
    ):
        prepared = _with_class(prepared, replace(prepared.recipe, class_name=name), progress)
    return State(state.origin, prepared, action, (note,), lost)


def _with_class(prepared: Prepared, recipe: Recipe, progress: Progress) -> Prepared:
    unrun = replace(Prepared.unguessed(prepared.source.with_class(None)), habits=prepared.habits)
    return unrun.following(recipe, progress)


def _keeping_kind(prepared: Prepared, name: str | None) -> tuple[Step, ...]:
    """Whoever bins an attribute and then makes it the class means the bins, which Discretize would undo."""
    stages, steps = iter(prepared.stages), []
    for step in prepared.recipe.steps:
        stage = next(stages) if step.enabled else None
        if stage and name and "include_class" in step.scheme.plugin.options():
            before, after = stage.before.schema, stage.after.schema
            if name in before and name in after and before[name].kind != after[name].kind:
                step = Step(step.scheme.with_options(include_class=True))
        steps.append(step)
    return tuple(steps)


@contextmanager
def _refusing(outcome: str) -> Iterator[None]:
    """A filter's own advice is for someone who is setting it up, so it would mislead here."""
    try:
        yield
    except WorkbenchError as fault:
        advice = tr("First edit or untick the step that fails, under Recipe in Preprocess.")
        raise WorkbenchError(f"{outcome} {fault.message}", advice) from fault


def add_step_from(state: State, make: Callable[[Dataset], Scheme], progress: Progress) -> State:
    """Add the step that `make` gives for the data as it is when its turn comes."""
    return add_step(state, make(state.data), progress)
