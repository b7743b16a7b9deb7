"""All that goes into a kernel's machine code: its bytecode and options, and what it names, however far down.

It is read from the running program, as numba reads it. So comments, line numbers, the rest of a file and
the place of the installation do not count, nor does a file that is replaced while the program runs.
"""

import sys
from collections import defaultdict
from enum import EnumMeta
from types import CodeType, FunctionType, ModuleType
from typing import Any

import numpy as np
from numba.extending import is_jitted

_LIBRARIES = {"numba", "numpy", *sys.stdlib_module_names}
"""Their versions stand for their code."""

# A constant that is changed while the program runs lives on in whatever was compiled before.
_forms_seen: defaultdict[Any, set[str]] = defaultdict(set)


def fingerprint(kernel: Any) -> str:
    reached = [kernel]
    for function in reached:
        _forms_seen[function].add(_form(function, reached))
    return repr([sorted(_forms_seen[function]) for function in reached])


def _form(kernel: Any, reached: list[Any]) -> str:
    """One function by itself. Those that it calls are added to `reached`."""
    function = getattr(kernel, "py_func", kernel)
    names = _names(function.__code__)

    def named_in(scope: dict[str, Any], modules: tuple[ModuleType, ...] = ()) -> list[object]:
        return [(name, plain(scope[name], modules)) for name in names if name in scope]

    def plain(value: Any, modules: tuple[ModuleType, ...] = ()) -> object:
        if isinstance(value, ModuleType):
            known = value in modules or _is_library(value.__name__)
            return value.__name__ if known else named_in(vars(value), (*modules, value))
        if is_jitted(value) or isinstance(value, FunctionType):
            if not _is_library(value.__module__) and value not in reached:
                reached.append(value)
            return value.__module__, value.__qualname__
        if isinstance(value, CodeType):
            arguments = (value.co_argcount, value.co_kwonlyargcount, value.co_flags, value.co_varnames)
            return value.co_code, value.co_exceptiontable, value.co_names, arguments, plain(value.co_consts)
        if isinstance(value, np.ndarray):
            return str(value.dtype), value.shape, value.tobytes()
        if isinstance(value, tuple | list):
            return plain(type(value)), [plain(item) for item in value]
        if isinstance(value, set | frozenset):
            return sorted(map(repr, value))
        if isinstance(value, dict):
            return {name: plain(value[name]) for name in sorted(value)}
        if isinstance(value, EnumMeta):
            return repr(value.__members__)
        return repr(value), getattr(value, "_fields", None)

    enclosed = [cell.cell_contents for cell in function.__closure__ or ()]
    options = (getattr(kernel, "targetoptions", None), getattr(kernel, "locals", None))
    own = (function.__code__, function.__defaults__, function.__kwdefaults__, enclosed, options)
    return repr((function.__module__, function.__qualname__, plain(own), named_in(function.__globals__)))


def _names(code: CodeType) -> list[str]:
    inner = (name for value in code.co_consts if isinstance(value, CodeType) for name in _names(value))
    return [*code.co_names, *inner]


def _is_library(module: str) -> bool:
    return module.partition(".")[0] in _LIBRARIES
