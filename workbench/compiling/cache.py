"""Finds a kernel's machine code in the store.

numba's own cache would run old code, since it notices a change only in a kernel's own file.
"""

import sys
from contextlib import suppress
from typing import Any

import llvmlite
import numba
import numpy as np
from numba.core.caching import NullCache
from numba.core.compiler import CompileResult
from numba.core.runtime import rtsys
from numba.core.serialize import dumps, loads
from numba.cpython import hashing  # noqa: F401  Code that hashes text links to its symbols.

from . import store
from .fingerprint import fingerprint
from .processors import suitable_processors

_TOOLS = (sys.implementation.cache_tag, numba.__version__, llvmlite.__version__, np.__version__)

in_use: set[str] = set()
"""The keys of all that this process has loaded or compiled."""


class Cache(NullCache):
    """numba has no public way to key its cache. Whatever fails here only costs the time to compile."""

    def __init__(self, dispatcher: Any) -> None:
        self._dispatcher = dispatcher

    def holds(self, signature: Any) -> bool:
        with suppress(Exception):
            return any(map(store.read, self._keys(signature)))
        return False

    def load_overload(self, signature: Any, context: Any) -> Any:
        # Stored code needs only numba's runtime. All that the compiler needs takes half a second to import.
        rtsys.initialize(context)
        with suppress(Exception):
            for key in self._keys(signature):
                if content := store.read(key):
                    in_use.add(key)
                    return CompileResult._rebuild(context, *loads(content))
        return None

    def save_overload(self, signature: Any, compiled: Any) -> None:
        with suppress(Exception):
            # Addresses in this process mean nothing to the next.
            if not (compiled.lifted or compiled.library.has_dynamic_globals):
                key = self._keys(signature)[0]
                store.write(key, dumps(compiled._reduce()))
                in_use.add(key)

    def _keys(self, signature: Any) -> list[str]:
        """First that of the code which this process would compile, then those of other code that it can run."""
        arguments = [(str(kind), getattr(kind, "fields", None)) for kind in signature]
        source = (arguments, fingerprint(self._dispatcher), numba.config.BOUNDSCHECK, numba.config.OPT)
        triple, *processor = self._dispatcher.targetctx.codegen().magic_tuple()
        # The rest of the triple has the version of macOS.
        system = (triple.partition("-")[0], sys.platform)
        return [repr((_TOOLS, system, each, source)) for each in suitable_processors(*processor)]
