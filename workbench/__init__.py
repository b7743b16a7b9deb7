"""Explorer Workbench as a library: open a file, prepare it, and evaluate a scheme on it."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from . import _start_watch  # noqa: F401

if TYPE_CHECKING:
    from .api import *  # noqa: F403
    from .version import __version__ as __version__
else:

    def __getattr__(name):
        """The API is imported at its first use, since a command or the window needs only a part of it."""
        if name.isidentifier() and find_spec(f"{__name__}.{name}"):
            return import_module(f"{__name__}.{name}")
        # Qt asks each module that is imported for `__wrapped__`, which must not start the API's imports.
        is_probe = name.startswith("__") and name not in ("__all__", "__version__")
        api = None if is_probe else import_module(f"{__name__}.api")
        if is_probe or name not in (*api.__all__, "__all__", "__version__"):
            raise AttributeError(
                f"module {__name__!r} has no attribute {name!r}"
            )  # English on purpose: Python's.
        globals()[name] = getattr(api, name)
        return globals()[name]

    def __dir__():
        return sorted({*globals(), *__getattr__("__all__")})
