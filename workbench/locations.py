"""Where the product's own files and the user's are."""

import os
from pathlib import Path

import platformdirs

APPLICATION = "Explorer Workbench"


def resource(*parts: str) -> Path:
    """A file under resources/, which is inside the package in a wheel and beside it in a checkout."""
    package = Path(__file__).resolve().parent
    inside = package / "resources"
    return (inside if inside.is_dir() else package.parent / "resources").joinpath(*parts)


def user_folder() -> Path:
    """The folder for settings and the user's own plugins. WORKBENCH_HOME moves it."""
    chosen = os.environ.get("WORKBENCH_HOME")
    return Path(chosen) if chosen else platformdirs.user_data_path(APPLICATION, appauthor=False)
