"""Whether the fields of a value from a file are what they are annotated with."""

from collections.abc import Sequence
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints


def check_types(kind: type, values: dict[str, Any]) -> None:
    """Raises a ValueError unless each value is what the field of its name is annotated with."""
    hints = _hints(kind)
    if wrong := [name for name, value in values.items() if not _is_a(value, hints[name])]:
        raise ValueError(f"the {wrong[0]} of a {kind.__name__} is of the wrong type")


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


def _is_a(value: Any, hint: Any) -> bool:
    origin, arguments = get_origin(hint) or hint, get_args(hint)
    if origin in (UnionType, Union):
        return any(_is_a(value, each) for each in arguments)
    if origin is Literal:
        return value in arguments
    if origin is Sequence:
        return hasattr(value, "__len__")
    if origin is tuple and arguments[1:] == (...,):
        return isinstance(value, tuple) and all(_is_a(item, arguments[0]) for item in value)
    if origin is float:
        return isinstance(value, int | float)
    return origin is Any or not isinstance(origin, type) or isinstance(value, origin)
