"""`@kernel` compiles a loop with numba, keeps the machine code for later runs, and spares small jobs the wait."""

from collections.abc import Callable
from functools import partial
from typing import Any

from .waiting import make_kernel


def kernel(function: Callable[..., Any] | None = None, /, **options: Any) -> Any:
    """`@kernel`, or with options of `numba.njit`: `@kernel(fastmath=True)`. It runs without the GIL."""
    if function is None:
        return partial(kernel, **options)
    return make_kernel(function, options)
