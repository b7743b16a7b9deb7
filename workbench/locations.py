"""Where the product's own files and the user's are."""

import importlib
import importlib.util
import os
from pathlib import Path
from types import ModuleType

import platformdirs

APPLICATION = "Explorer Workbench"  # English on purpose: the product's name, and its folder's.
BUNDLED_NOTICES = "bundled-notices.txt"
"""The resource in which an installer's build gathers the licences of what it bundles."""


def resource(*parts: str) -> Path:
    """A file under resources/, which is inside the package in a wheel and beside it in a checkout."""
    package = Path(__file__).resolve().parent
    inside = package / "resources"
    return (inside if inside.is_dir() else package.parent / "resources").joinpath(*parts)


def came_from_installer() -> bool:
    return resource(BUNDLED_NOTICES).exists()


def window_module(name: str) -> ModuleType:
    """A module of the window's package, which is inside this one in a wheel and beside it in a checkout."""
    package = "workbench.ui" if importlib.util.find_spec("workbench.ui") else "ui"
    return importlib.import_module(f"{package}.{name}")


def cache_folder() -> Path:
    """For what can be made again. WORKBENCH_CACHE moves it."""
    chosen = os.environ.get("WORKBENCH_CACHE")
    return Path(chosen) if chosen else platformdirs.user_cache_path(APPLICATION, appauthor=False)


def user_folder() -> Path:
    """The folder for settings and the user's own plugins. WORKBENCH_HOME moves it."""
    chosen = os.environ.get("WORKBENCH_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path(APPLICATION, appauthor=False)
