"""The programs and folders that every build uses."""

import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path
from typing import Any

import platformdirs

HERE = Path(__file__).resolve().parent
PROJECT = HERE.parent
FACTS = tomllib.loads((PROJECT / "pyproject.toml").read_text("utf-8"))["project"]
VERSION = FACTS["version"]
WORK = Path(os.environ.get("WORKBENCH_BUILD") or platformdirs.user_cache_path("workbench-build", False))
"""Downloads and unpacked libraries, kept from one build to the next. It may be deleted at any time."""


def run(program: str | Path, *arguments: object, **options: Any) -> Any:
    """Ends the build if the program is missing or fails."""
    found = shutil.which(program)
    if found is None:
        sys.exit(f"{program} is not installed. See docs/installing.md for what a build needs.")
    return subprocess.run([found, *map(str, arguments)], **{"check": True} | options)


def uv(*arguments: object) -> None:
    """In the project's folder, `uv pip` would add its constraints to what is already locked."""
    run(os.environ.get("UV", "uv"), "--quiet", *arguments, cwd=WORK if arguments[0] == "pip" else PROJECT)


def conda_folder(name: str, platform: str | None, *packages: str) -> Path:
    """conda-forge's packages for that platform, or for this machine, unpacked once."""
    folder = WORK / "conda" / "-".join([name, platform or "here", *packages]).replace("=", "")
    if not (done := folder / "conda-meta" / "complete").exists():
        remove(folder)
        options = ["--override-channels", "--channel", "conda-forge", "--root-prefix", WORK / "downloads"]
        options += ["--platform", platform] if platform else []
        run("micromamba", "create", "--quiet", "--yes", "--prefix", folder, *options, *packages)
        done.touch()
    return folder


def remove(path: Path) -> None:
    if path.is_dir() and not path.is_symlink():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


def emptied(folder: Path) -> Path:
    remove(folder)
    folder.mkdir(parents=True)
    return folder


def size_of(folder: Path) -> int:
    return sum(file.lstat().st_size for file in folder.rglob("*") if not file.is_dir())
