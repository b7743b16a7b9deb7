"""Finds test options, among them those of plugins."""

from collections.abc import Mapping
from typing import Any

from workbench.data import Schema
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.plugins.registry import registry
from workbench.storage.stored import STORED_TYPES
from workbench.wording import quoted

from .contract import WAYS, TestOption
from .ways import Task, Way

_USUAL: dict[Task, str] = {"select": "training", "cluster": "training"}


def ways_for(task: Task) -> list[Way]:
    """The usual one comes first."""
    registry()
    usual = _USUAL.get(task, "cross-validation")
    return sorted((way for way in WAYS if task in way.tasks), key=lambda way: (way.name != usual, way.place))


def suits(way: Way, schema: Schema) -> bool:
    return not WAYS[way].objection(schema)


def built(way: Way, values: Mapping[str, Any]) -> TestOption:
    """`values` are by the settings' names, and may have more or fewer than this way needs."""
    return WAYS[way].of(way, way.filled(values))


def make_test(name: str, /, **fields: Any) -> TestOption:
    """The test option whose class is `stored_as` this `name`, with these `fields`. It may be a plugin's.

    >>> str(make_test("CrossValidation", folds=5))
    '5-fold cross-validation'
    """
    registry()
    kind = STORED_TYPES.get(name)
    if kind is None or not issubclass(kind, TestOption):
        raise WorkbenchError(
            tr("There is no test option called {name}.", name=quoted(name)),
            tr("Install the plugin that brings it."),
        )
    return kind(**fields)
