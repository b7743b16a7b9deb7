"""The code that others add: installed under an entry point, or in the user's plugin folder.

The registries of algorithms and of file formats each look through it for their own classes.
"""

import importlib.metadata
import importlib.util
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from types import ModuleType
from typing import Any

from .language import tr
from .locations import user_folder

ENTRY_POINT_GROUP = "workbench.plugins"


def plugin_folder() -> Path:
    return user_folder() / "plugins"


def extensions() -> Iterator[tuple[str, Callable[[], object]]]:
    """The name of each, and the call that gives its module or class."""
    for entry_point in importlib.metadata.entry_points(group=ENTRY_POINT_GROUP):
        yield entry_point.name, entry_point.load
    for path in sorted(plugin_folder().glob("[!_.]*.py")):
        yield path.name, partial(_import_file, path)


def named_classes(loaded: object, base: type) -> list[type[Any]]:
    """The subclasses that have a `name` of their own: in a module, or `loaded` itself."""
    members = vars(loaded).values() if isinstance(loaded, ModuleType) else [loaded]
    return [
        each for each in members if isinstance(each, type) and issubclass(each, base) and "name" in vars(each)
    ]


def not_loaded(source: str, fault: BaseException) -> str:
    reason = f"{type(fault).__name__}: {fault}"
    return tr("The plugin {source} could not be loaded: {reason}", source=source, reason=reason)


def _import_file(path: Path) -> ModuleType:
    """Once, as `import` does, so that both registries and the workers mean the same classes."""
    name = f"workbench_plugin_{path.stem}"
    if name in sys.modules and sys.modules[name].__file__ == str(path.absolute()):
        return sys.modules[name]
    spec = importlib.util.spec_from_file_location(name, path.absolute())
    assert spec is not None and spec.loader is not None
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except BaseException:
        sys.modules.pop(name, None)
        raise
    return module
