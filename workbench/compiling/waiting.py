"""Kernels in a process that has not imported numba, which takes longer than a small job does as plain Python."""

import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, update_wrapper
from typing import Any

from .plain import GaveUp, PlainKernel, suits_python

MOST_CELLS = 5_000
"""A call with more in its arrays would only use up the time."""
SECONDS = 0.4
"""How long plain Python may run over all kernels. Loading numba takes about as long."""

_lock = threading.RLock()
_waiting: list["WaitingKernel"] = []


def make_kernel(function: Callable[..., Any], options: dict[str, Any]) -> Any:
    with _lock:
        made = WaitingKernel(function, options)
        _waiting.append(made)
        if "numba" not in sys.modules and not os.environ.get("WORKBENCH_ALWAYS_COMPILE"):
            return made
        _hand_over()
        return made.dispatcher


class WaitingKernel:
    """It has those attributes of numba's dispatcher that `PlainKernel` reads."""

    _seconds_left = SECONDS

    def __init__(self, function: Callable[..., Any], options: dict[str, Any]) -> None:
        update_wrapper(self, function)
        self.py_func, self.targetoptions = function, options
        self.dispatcher: Any = None

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        if self.dispatcher is None or _waiting:
            # No other thread may start on shared arrays while a call could still be undone.
            with _lock:
                if "numba" not in sys.modules and not keywords:
                    with suppress(GaveUp):
                        return self._run_plainly(arguments)
                _hand_over()
        return self.dispatcher(*arguments, **keywords)

    @cached_property
    def _plain(self) -> PlainKernel:
        return PlainKernel(self)

    def _run_plainly(self, arguments: tuple[Any, ...]) -> Any:
        if self._seconds_left <= 0 or not (suits_python(arguments, MOST_CELLS) and self._plain.is_exact):
            raise GaveUp
        start = time.thread_time()
        try:
            return self._plain.run(arguments, self._seconds_left)
        finally:
            WaitingKernel._seconds_left -= time.thread_time() - start


def _hand_over() -> None:
    """Gives each waiting kernel to numba, which must also find its own kind where kernels name each other."""
    from .stand_in import dispatcher_for

    for each in _waiting:
        each.dispatcher = dispatcher_for(each.py_func, each.targetoptions)
    for scope in {id(each.py_func.__globals__): each.py_func.__globals__ for each in _waiting}.values():
        scope.update({name: k.dispatcher for name, k in [*scope.items()] if isinstance(k, WaitingKernel)})
    _waiting.clear()
