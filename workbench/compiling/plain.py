"""A kernel as plain Python, which gives the very same answers as its machine code, only slowly."""

import math
import time
from collections.abc import Callable
from types import FunctionType, SimpleNamespace
from typing import Any

import numpy as np


class GaveUp(Exception):
    """Only machine code can do this call. The arguments are as they were."""


# numba calls the C library, as `math` does, while numpy has routines of its own that round otherwise.
_NUMPY = SimpleNamespace(**vars(np) | {"exp": math.exp, "log": math.log, "square": lambda x: x * x})


class PlainKernel:
    """For one thread at a time."""

    def __init__(self, kernel: Any) -> None:
        self._functions: dict[Any, Callable[..., Any]] = {}
        self._deadline, self._steps = 0.0, 0
        self._function = self._plain(kernel)

    @property
    def kernels(self) -> list[Any]:
        """This one and those that it calls."""
        return list(self._functions)

    @property
    def is_exact(self) -> bool:
        """`fastmath` lets the compiler add in another order."""
        return not any(kernel.targetoptions.get("fastmath") for kernel in self.kernels)

    @property
    def lines(self) -> int:
        """Of code, with the kernels that it calls."""
        return sum(len({line for *_, line in each.__code__.co_lines()}) for each in self._functions.values())

    def run(self, arguments: tuple[Any, ...], seconds: float) -> Any:
        """Gives up after so many seconds of CPU, and wherever Python raises: machine code may well go on."""
        kept = [(array, array.copy()) for array in arrays_in(arguments) if array.flags.writeable]
        self._deadline = time.thread_time() + seconds
        try:
            with np.errstate(divide="raise", over="raise", under="ignore", invalid="ignore"):
                return _as_from_numba(self._function(*arguments))
        except Exception as fault:
            for array, before in kept:
                if array.tobytes() != before.tobytes():
                    array[...] = before
            raise GaveUp from fault

    def _plain(self, kernel: Any) -> Callable[..., Any]:
        if kernel not in self._functions:
            original = kernel.py_func
            scope = original.__globals__ | {"range": self._range}
            self._functions[kernel] = FunctionType(
                original.__code__, scope, None, original.__defaults__, original.__closure__
            )
            for name in set(original.__code__.co_names) & set(scope):
                if hasattr(scope[name], "py_func"):
                    scope[name] = self._plain(scope[name])
                elif scope[name] is np:
                    scope[name] = _NUMPY
        return self._functions[kernel]

    def _range(self, *bounds: int) -> range:
        steps = range(*bounds)
        # Reading the clock takes as long as several steps.
        self._steps += len(steps) + 1
        if self._steps > 2000:
            self._steps = 0
            if time.thread_time() > self._deadline:
                raise TimeoutError
        return steps


def suits_python(arguments: tuple[Any, ...], most_cells: int) -> bool:
    arrays = arrays_in(arguments)
    # Beside a Python number, numpy keeps to single precision and numba does not.
    return sum(array.size for array in arrays) <= most_cells and all(a.dtype != "float32" for a in arrays)


def arrays_in(value: Any) -> list[np.ndarray]:
    if isinstance(value, tuple):
        return [array for item in value for array in arrays_in(item)]
    return [value] if isinstance(value, np.ndarray) else []


def _as_from_numba(value: Any) -> Any:
    if type(value) is tuple:
        return tuple(map(_as_from_numba, value))
    return value.item() if isinstance(value, np.generic) else value
