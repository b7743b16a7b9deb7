"""What stays out of clustering unless it is asked in."""

from collections.abc import Iterable

from workbench.data import Role
from workbench.data.roles.identifiers import is_identifier
from workbench.evaluation.test_options import TestOption
from workbench.models.cluster_columns import cluster_columns
from workbench.models.recipe import Prepared


def usually_ignored(
    prepared: Prepared, as_weka: bool = False, include_class: bool = False
) -> tuple[str, ...]:
    """The class and added clusters. What is carried never takes part, so it needs no place here."""
    if as_weka:
        return ()
    name = prepared.data.schema.class_name
    target = [] if name is None or include_class or _is_a_measurement(prepared, name) else [name]
    return (*target, *cluster_columns(prepared))


def left_out_by(
    prepared: Prepared, ignore: Iterable[str], test: TestOption, as_weka: bool, include_class: bool
) -> tuple[str, ...]:
    """What was asked to stay out, what the test compares the clusters with, and the usual."""
    target = test.compared_with(prepared.data)
    usual = usually_ignored(prepared, as_weka, include_class)
    return tuple(dict.fromkeys([*ignore, *([target.name] if target else []), *usual]))


def _is_a_measurement(prepared: Prepared, name: str) -> bool:
    """A number that is the class only for being the last column is no answer to be kept back."""
    data, recipe = prepared.data, prepared.recipe
    if dict(recipe.roles).get(name) == Role.INPUT and recipe.class_name is None:
        return True
    is_chosen = (
        recipe.class_name is not None or prepared.source.schema.class_index != len(prepared.source.schema) - 1
    )
    attribute = data.schema[name]
    return attribute.is_numeric and not is_chosen and not is_identifier(attribute, data.class_values)
