"""The question that a user's own file opens with."""

import numpy as np

from workbench.data import Dataset, Kind, Note
from workbench.language import tr
from workbench.models.recipe import Prepared
from workbench.plugins import Progress, Scheme
from workbench.plugins.ranges import by_name
from workbench.wording import quoted, readable

from .coursework.assignment import ORIGIN_MARK
from .document import State
from .editing import add_step


def is_asked_about(state: State) -> bool:
    """Samples come with their question, and whoever has begun on a recipe has found their own way."""
    origin = state.origin
    is_own = origin.sample is None and origin.generator is None and not origin.key.startswith(ORIGIN_MARK)
    return is_own and not state.prepared.recipe.steps


def has_two_numbers(data: Dataset) -> bool:
    """Whether the class is a yes or no that was written as numbers, such as 0 and 1."""
    return len(_two_numbers(data)) == 2


def about_two_numbers(data: Dataset) -> str:
    if not has_two_numbers(data):
        return ""
    low, high = map(readable, _two_numbers(data))
    name = quoted(data.schema.class_attribute.name)
    return tr(
        "{name} has only {low} and {high}, so they are taken as two outcomes.", name=name, low=low, high=high
    )


def label_the_class(state: State, progress: Progress) -> State:
    return add_step(state, _labelling(state.data), progress) if has_two_numbers(state.data) else state


def with_labelled_class(prepared: Prepared) -> tuple[Prepared, tuple[Note, ...]]:
    """The same for a command, with what it should say."""
    if not has_two_numbers(prepared.data):
        return prepared, ()
    return prepared.adding(_labelling(prepared.data)), (Note(about_two_numbers(prepared.data)),)


def _labelling(data: Dataset) -> Scheme:
    return Scheme.of("NumericToNominal", attributes=by_name([data.schema.class_attribute.name]))


def _two_numbers(data: Dataset) -> list[float]:
    if data.schema.class_index is None or data.schema.class_attribute.kind is not Kind.NUMERIC:
        return []
    known = data.class_values[~np.isnan(data.class_values)]
    ends = [known.min(), known.max()] if len(known) > 2 else []
    return ends if ends and ends[0] < ends[1] and np.isin(known, ends).all() else []
