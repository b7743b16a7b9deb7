"""`@kernel` compiles a loop with numba, and keeps the machine code for later runs.

numba's own cache would run old code, since it notices a change only in a kernel's own file.
"""

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import llvmlite
import numba
import numpy as np
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.serialize import dumps, loads

from . import store
from .fingerprint import fingerprint

_TOOLS = (sys.implementation.cache_tag, numba.__version__, llvmlite.__version__, np.__version__)


def kernel(function: Callable[..., Any] | None = None, /, **options: Any) -> Any:
    """`@kernel`, or with options of `numba.njit`: `@kernel(fastmath=True)`. It runs without the GIL."""
    if function is None:
        return partial(kernel, **options)
    dispatcher = numba.njit(nogil=True, **options)(function)  # noqa: TID251
    dispatcher._cache = _Cache(dispatcher)
    return dispatcher


class _Cache(NullCache):
    """numba has no public way to key its cache. Whatever fails here only costs the time to compile."""

    def __init__(self, dispatcher: Any) -> None:
        self._dispatcher = dispatcher

    def load_overload(self, signature: Any, context: Any) -> Any:
        context.refresh()
        with suppress(Exception):
            if content := store.read(self._key(signature, context.codegen())):
                return CompileResult._rebuild(context, *loads(content))
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):
            # Addresses in this process mean nothing to the next.
            if not (compiled.lifted or compiled.library.has_dynamic_globals):
                store.write(self._key(signature, compiled.codegen), dumps(compiled._reduce()))

    def _key(self, signature: Any, codegen: Any) -> str:
        arguments = [(str(kind), getattr(kind, "fields", None)) for kind in signature]
        machine = (codegen.magic_tuple(), numba.config.BOUNDSCHECK, numba.config.OPT)
        return repr((_TOOLS, machine, arguments, fingerprint(self._dispatcher)))
