"""`@kernel` compiles a loop with numba, keeps the machine code for later runs, and spares small jobs the wait."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numba

from .cache import Cache
from .stand_in import StandIn


def kernel(function: Callable[..., Any] | None = None, /, **options: Any) -> Any:
    """`@kernel`, or with options of `numba.njit`: `@kernel(fastmath=True)`. It runs without the GIL."""
    if function is None:
        return partial(kernel, **options)
    dispatcher = numba.njit(nogil=True, **options)(function)  # noqa: TID251
    dispatcher._cache = Cache(dispatcher)
    dispatcher._compile_for_args = StandIn(dispatcher)
    return dispatcher
