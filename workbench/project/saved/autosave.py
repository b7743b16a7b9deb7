"""A copy of unsaved work in a folder, where each array is written only the first time."""

import json
import re
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import numpy as np

from workbench.errors import FileError
from workbench.formats.archive import VERSION
from workbench.formats.files import replacing_file
from workbench.plugins import Progress

from .loading import unpacked_project
from .project import Project

_MANIFEST, _ABOUT = "manifest.json", "about.json"


@dataclass(frozen=True)
class About:
    """`path` is the project's own file, if it has one."""

    title: str
    path: Path | None
    time: datetime


def write_autosave(project: Project, about: About, folder: Path, progress: Progress) -> None:
    """The manifest is replaced once its arrays are there, so the folder is whole at every moment."""
    content, arrays = project.packed()
    for digest, array in arrays.items():
        if not (file := folder / f"{digest}.npy").exists():
            with replacing_file(file) as stream:
                np.lib.format.write_array(stream, array, allow_pickle=False)
    for name, facts in (
        (_MANIFEST, {"version": VERSION, "arrays": [*arrays], "content": content}),
        (_ABOUT, {"title": about.title, "path": str(about.path or ""), "time": about.time.isoformat()}),
    ):
        with replacing_file(folder / name) as stream:
            stream.write(json.dumps(facts).encode())
    for file in folder.glob("*.npy"):
        if file.stem not in arrays:
            file.unlink()


def about_autosave(folder: Path) -> About | None:
    """None where no copy was ever finished."""
    try:
        facts = json.loads((folder / _ABOUT).read_bytes())
        path = Path(facts["path"]) if facts["path"] else None
        return About(str(facts["title"]), path, datetime.fromisoformat(facts["time"]))
    except (OSError, ValueError, LookupError, TypeError):
        return None


def read_autosave(folder: Path, progress: Progress) -> Project:
    try:
        manifest = json.loads((folder / _MANIFEST).read_bytes())
        if manifest["version"] <= VERSION and all(re.fullmatch(r"\w+", name) for name in manifest["arrays"]):
            arrays = [np.load(folder / f"{name}.npy", allow_pickle=False) for name in manifest["arrays"]]
            return unpacked_project(manifest["content"], arrays, "the recovered project", progress)
    except Exception as fault:
        raise FileError("The work could not be recovered, because its copy is damaged.") from fault
    raise FileError("A newer version kept this work.", "Start that version to recover it.")
