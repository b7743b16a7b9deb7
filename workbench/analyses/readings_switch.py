"""An assignment can turn off the sentences that interpret a result, since writing those is the exercise.

The switch holds for the whole process, and for the jobs that it starts.
"""

from collections.abc import Callable
from typing import Any

_state = {"on": True}


def set_readings(is_on: bool) -> None:
    _state["on"] = is_on


def have_readings() -> bool:
    return _state["on"]


def if_read(text: str) -> str:
    """For any sentence that says what a result's own numbers mean."""
    return text if have_readings() else ""


def without_readings(function: Callable[..., Any], *arguments: Any, **keywords: Any) -> Any:
    """A job, in a worker that may serve another window next."""
    set_readings(False)
    try:
        return function(*arguments, **keywords)
    finally:
        set_readings(True)
