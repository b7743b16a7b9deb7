"""Whether a call that finds no machine code waits for the compiler, or runs as plain Python."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from typing import Any

import numba
from numba.core.compiler_lock import global_compiler_lock
from numba.core.dispatcher import OmittedArg

from .cache import Cache
from .plain import GaveUp, PlainKernel, suits_python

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


def dispatcher_for(function: Callable[..., Any], options: dict[str, Any]) -> Any:
    dispatcher = numba.njit(nogil=True, **options)(function)  # noqa: TID251
    dispatcher._cache = Cache(dispatcher)
    dispatcher._compile_for_args = StandIn(dispatcher)
    return dispatcher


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
        if (
            self._dispatcher.overloads
            or not suits_python(arguments, MOST_CELLS)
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
