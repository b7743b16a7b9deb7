"""How a promise is declared and judged."""

import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from workbench.errors import WorkbenchError
from workbench.plugins import Scheme

Promise = Callable[[Scheme], None]

LEARNERS = ("classifier", "clusterer")
FITTED = (*LEARNERS, "filter")
FINDERS = ("evaluator", "associator")

PROMISES: dict[Promise, tuple[str, ...]] = {}


def promise_of(*kinds: str) -> Callable[[Promise], Promise]:
    """Plugins of these kinds, or of all, keep what the function's name says."""

    def register(promise: Promise) -> Promise:
        PROMISES[promise] = kinds
        return promise

    return register


def expect(holds: object, otherwise: str) -> None:
    """An `assert` that `python -O` does not remove."""
    if not holds:
        raise AssertionError(otherwise)


@contextmanager
def refusal_about(*words: str) -> Iterator[None]:
    """English on purpose: programmers read it."""
    try:
        yield
    except WorkbenchError as refusal:
        expect(any(word in str(refusal) for word in words), f"The refusal says none of {words}: {refusal}")
    else:
        raise AssertionError("It ran on data that its capabilities rule out.")


def same(first: Any, second: Any) -> bool:
    """Of cells in nested lists, where numbers may differ by rounding."""
    if isinstance(first, list) and isinstance(second, list):
        return len(first) == len(second) and all(map(same, first, second))
    if isinstance(first, float) and isinstance(second, float):
        return math.isclose(first, second, rel_tol=1e-6, abs_tol=1e-7)
    return first == second
