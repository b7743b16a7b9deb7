"""The outcome that matters: the label of the class that figures, curves and thresholds are about."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import zip_longest

import numpy as np

from workbench.data import Attribute
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.wording import listed, quoted

from .meant_label import meant_label
from .recipe import Prepared


def outcome_of(prepared: Prepared) -> str | None:
    """The one that was chosen for its class, or else the usual one. With None, figures are averages."""
    schema = prepared.data.schema
    if schema.class_name is None:
        return None
    chosen = dict(prepared.recipe.outcomes).get(schema.class_name)
    return chosen if chosen in schema.class_attribute.labels else usual_outcome(prepared)


def usual_outcome(prepared: Prepared) -> str | None:
    """Of two labels the one that names an event, such as 'yes' or 'sick'.

    Failing that it is the rarer, which is most often the one to be caught, counted before any resampling.
    """
    schema = prepared.data.schema
    if schema.class_name is None or len((target := schema.class_attribute).labels) != 2:
        return None
    if (meant := meant_label(target.labels)) is not None:
        return meant
    first = next(t for t in prepared.tables if target.name in t.schema and t.schema[target.name] == target)
    codes = first.column(target.name)
    sizes = np.bincount(codes[codes >= 0], first.weights[codes >= 0], 2)
    return target.labels[int(np.where(sizes > 0, sizes, np.inf).argmin())]


def with_outcome(prepared: Prepared, label: str | None) -> Prepared:
    """None goes back to the usual one. No step runs again."""
    target = prepared.data.schema.class_attribute
    if label is not None:
        code_of(target, label)
    return replace(prepared, recipe=prepared.recipe.about(target.name, label))


def with_outcomes_of(prepared: Prepared, other: Prepared) -> Prepared:
    """With what is chosen in `other` for its class. It is the same object where that changes nothing."""
    name, outcomes = prepared.data.schema.class_name or "", other.recipe.outcomes
    if dict(prepared.recipe.outcomes).get(name) == dict(outcomes).get(name):
        return prepared
    return replace(prepared, recipe=replace(prepared.recipe, outcomes=outcomes))


def each_with_outcome(
    tables: Sequence[Prepared], labels: str | Sequence[str | None] | None
) -> list[Prepared]:
    """One label holds for every class that has it. In a list with one for each table, an empty one is no choice."""
    labels = [labels] * bool(labels) if labels is None or isinstance(labels, str) else labels
    if len(labels) == 1:
        fitting = [
            labels[0] if labels[0] in each.data.schema.class_attribute.labels else None for each in tables
        ]
        labels = fitting if any(fitting) else [labels[0]] * len(tables)
    if labels and len(labels) != len(tables):
        raise WorkbenchError(tr("Name one outcome for all data sets, or one for each."))
    return [with_outcome(each, label) if label else each for each, label in zip_longest(tables, labels)]


def code_of(target: Attribute, label: str) -> int:
    if label not in target.codes:
        advice = (
            tr("It has {labels}.", labels=listed(target.labels, 20))
            if target.labels
            else tr("It is a number.")
        )
        raise WorkbenchError(tr("The class has no label {label}.", label=quoted(str(label))), advice)
    return target.codes[label]
