"""Well-formed model files with one thing wrong in them, which a ZIP's checksums cannot catch."""

import copy
import sys
import traceback

import numpy as np
from numba.core.dispatcher import Dispatcher

from workbench.plugins.packing import Packer

_MOST_ARRAYS = 16
_ODD_VALUES = [None, -1, 0, 1, 7, 10**9, 0.5, "x", [], {"float": "nan"}, {"id": -1, "array": 0}, {"same": 1}]


def damaged(model, random, tries):
    """Content and arrays, with a few words on what was changed: first the gravest for kernels, then any."""
    packer = Packer()
    content = packer.pack(model)
    for index, array in enumerate(packer.arrays[:_MOST_ARRAYS]):
        worst = {"emptied": np.atleast_1d(array)[..., :0]}
        worst |= {"raised": array + 1000} if array.dtype.kind == "i" else {}
        for change, other in worst.items():
            yield (
                content,
                [*packer.arrays[:index], other, *packer.arrays[index + 1 :]],
                f"array {index} {change}",
            )
    for _ in range(tries):
        yield damage_once(content, packer.arrays, random)


def damage_once(content, arrays, random):
    """Copies with one array or one value changed, and a few words on which."""
    if random.random() < 0.55 and arrays:
        index, arrays = random.integers(len(arrays)), list(arrays)
        arrays[index], change = _damaged_array(arrays[index].copy(), random)
        return content, arrays, f"array {index} {change}"
    places = list(_places(content))
    *path, last = places[random.integers(len(places))]
    holder = changed = copy.deepcopy(content)
    for key in path:
        holder = holder[key]
    holder[last] = _damaged_value(holder[last], len(arrays), random)
    return changed, arrays, f"{[*path, last]} = {str(holder[last])[:80]}"


def _places(value, path=()):
    items = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, item in items:
        if key not in ("id", "type", "date_format", "weight"):
            yield (*path, key)
            yield from _places(item, (*path, key))


def _damaged_value(value, arrays, random):
    if isinstance(value, list) and value and random.random() < 0.7:
        return value[1:] if random.random() < 0.5 else value + value[-1:]
    if isinstance(value, int) and random.random() < 0.5:
        return int(random.integers(arrays + 2))
    return copy.deepcopy(_ODD_VALUES[random.integers(len(_ODD_VALUES))])


def _damaged_array(array, random):
    if array.dtype.kind == "U":
        return np.atleast_1d(array)[:-1], "cut"
    changes = {
        "cut": lambda: np.atleast_1d(array)[:-1],
        "narrowed": lambda: np.atleast_1d(array)[..., :-1],
        "doubled": lambda: np.concatenate([np.atleast_1d(array)] * 2, axis=-1),
        "emptied": lambda: np.atleast_1d(array)[:0],
        "nested": lambda: array[..., None],
        "reversed": lambda: np.flip(array),
        "retyped": lambda: array.astype(random.choice(["f8", "i8", "u1", "?", ">f4"])),
    }
    with np.errstate(all="ignore"):
        if array.size and random.random() < 0.6:
            value = random.choice([-(10**6), -2, -1, 0, 1, 3, len(array.flat), 10**6, np.nan, np.inf])
            array.flat[random.integers(array.size)] = np.array(value).astype(array.dtype)
            return array, f"given {value}"
        change = random.choice(list(changes))
        return changes[change](), change


def run_kernels_as_python(monkeypatch):
    """So that an index out of bounds raises an error, where compiled code would read other memory."""
    kernels = set()
    for module in [module for name, module in list(sys.modules.items()) if name.startswith("workbench.")]:
        for name, value in vars(module).items():
            if isinstance(value, Dispatcher):
                monkeypatch.setattr(module, name, value.py_func)
                kernels.add(value.py_func.__code__)
    return kernels


def left_bounds(fault, kernels):
    """Whether a kernel is where this message came from."""
    while fault is not None:
        frames = traceback.walk_tb(fault.__traceback__)
        if isinstance(fault, IndexError) and any(frame.f_code in kernels for frame, _ in frames):
            return True
        fault = fault.__cause__
    return False
