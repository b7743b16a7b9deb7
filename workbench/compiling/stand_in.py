"""Whether a call that finds no machine code waits for the compiler, or runs as plain Python."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from typing import Any

from numba.core.compiler_lock import global_compiler_lock
from numba.core.dispatcher import OmittedArg

from .plain import GaveUp, PlainKernel, arrays_in

MOST_CELLS = 200_000
"""A call with more in its arrays is compiled at once."""
SECONDS_PER_LINE = 0.008
"""How long plain Python may run in one process, over all calls. Compiling takes some three times as long."""
_SECONDS_BETWEEN_LOOKS = 0.5

always_compile = bool(os.environ.get("WORKBENCH_ALWAYS_COMPILE"))


@contextmanager
def compiling_all() -> Iterator[None]:
    global always_compile
    before, always_compile = always_compile, True
    try:
        yield
    finally:
        always_compile = before


class StandIn:
    """Takes the place of the dispatcher's `_compile_for_args`, which numba calls only while it lacks the code.

    So a compiled kernel pays nothing for it. numba calls what it returns, with the same arguments.
    """

    def __init__(self, dispatcher: Any) -> None:
        self._dispatcher = dispatcher
        self._seconds_spent = 0.0
        self._next_look = 0.0

    def __call__(self, *arguments: Any) -> Any:
        if not always_compile:
            # No other thread may start on shared arrays while a call could still be undone.
            with global_compiler_lock, suppress(GaveUp):
                return partial(_answer, self._run_plainly(arguments))
        return type(self._dispatcher)._compile_for_args(self._dispatcher, *arguments)

    @cached_property
    def _plain(self) -> PlainKernel:
        return PlainKernel(self._dispatcher)

    @cached_property
    def _seconds_allowed(self) -> float:
        return SECONDS_PER_LINE * self._plain.lines if self._plain.is_exact else 0.0

    def _run_plainly(self, arguments: tuple[Any, ...]) -> Any:
        arrays = arrays_in(arguments)
        if (
            self._dispatcher.overloads
            or sum(array.size for array in arrays) > MOST_CELLS
            # Beside a Python number, numpy keeps to single precision and numba does not.
            or any(array.dtype == "float32" for array in arrays)
            or any(isinstance(argument, OmittedArg) for argument in arguments)
            or self._is_stored(arguments)
            or self._seconds_spent >= self._seconds_allowed
        ):
            raise GaveUp
        start = time.thread_time()
        try:
            return self._plain.run(arguments, self._seconds_allowed - self._seconds_spent)
        finally:
            self._seconds_spent += time.thread_time() - start

    def _is_stored(self, arguments: tuple[Any, ...]) -> bool:
        """Asked again now and then, since another process may be compiling it."""
        if time.monotonic() < self._next_look:
            return False
        if self._dispatcher._cache.holds(tuple(map(self._dispatcher.typeof_pyval, arguments))):
            return True
        self._next_look = time.monotonic() + _SECONDS_BETWEEN_LOOKS
        return False


def _answer(answer: Any, *_: Any) -> Any:
    return answer
