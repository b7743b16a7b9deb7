"""A copy of unsaved work in a folder, where each array is written only the first time."""

import hashlib
import json
import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import numpy as np

from workbench.data import Array
from workbench.errors import FileError
from workbench.formats.files import replacing_file
from workbench.language import tr
from workbench.plugins import Progress
from workbench.storage.archive import VERSION

from .loading import unpacked_project
from .on_disk import ProjectFile
from .project import Project

_MANIFEST, _ABOUT = "manifest.json", "about.json"
_SMALL_BYTES, _MOST_SMALL_FILES = 64 * 1024, 200


@dataclass(frozen=True)
class About:
    """`file` is the project's own, if it has one."""

    title: str
    file: ProjectFile | None
    time: datetime


def write_autosave(project: Project, about: About, folder: Path, progress: Progress) -> None:
    """The manifest is replaced once its arrays are there, so the folder is whole at every moment."""
    content, arrays = project.packed()
    files = _shared_out(arrays)
    for name, digests in files.items():
        if not (file := folder / f"{name}.npy").exists():
            with replacing_file(file) as stream:
                for digest in digests:
                    np.lib.format.write_array(stream, arrays[digest], allow_pickle=False)
    path, stamp = (str(about.file.path), about.file.stamp) if about.file else ("", "")
    for name, facts in (
        (_MANIFEST, {"version": VERSION, "arrays": [*arrays], "files": files, "content": content}),
        (_ABOUT, {"title": about.title, "path": path, "stamp": stamp, "time": about.time.isoformat()}),
    ):
        with replacing_file(folder / name) as stream:
            stream.write(json.dumps(facts).encode())
    for file in folder.glob("*.npy"):
        if file.stem not in files:
            file.unlink()


def _shared_out(arrays: dict[str, Array]) -> dict[str, list[str]]:
    """Each file's name and arrays. Thousands of short columns share one, since each file waits for the disk."""
    small = [digest for digest, array in arrays.items() if array.nbytes < _SMALL_BYTES]
    shared = (
        {hashlib.sha256("".join(small).encode()).hexdigest(): small} if len(small) > _MOST_SMALL_FILES else {}
    )
    placed = set(small if shared else ())
    return shared | {digest: [digest] for digest in arrays if digest not in placed}


def void_autosave(folder: Path) -> None:
    """Afterwards it counts as never finished."""
    with suppress(OSError):
        (folder / _ABOUT).unlink()


def about_autosave(folder: Path) -> About | None:
    """None where no copy was ever finished."""
    try:
        facts = json.loads((folder / _ABOUT).read_bytes())
        # A copy from the first release has no stamp, so its file counts as changed.
        file = ProjectFile(Path(facts["path"]), facts.get("stamp", "")) if facts["path"] else None
        return About(str(facts["title"]), file, datetime.fromisoformat(facts["time"]))
    except (OSError, ValueError, LookupError, TypeError):
        return None


def read_autosave(folder: Path, progress: Progress) -> Project:
    try:
        manifest = json.loads((folder / _MANIFEST).read_bytes())
        files = manifest.get("files") or {digest: [digest] for digest in manifest["arrays"]}
        if manifest["version"] <= VERSION and all(re.fullmatch(r"\w+", name) for name in files):
            found: dict[str, Array] = {}
            for name, digests in files.items():
                with (folder / f"{name}.npy").open("rb") as stream:
                    found |= {digest: np.load(stream, allow_pickle=False) for digest in digests}
            arrays = [found[digest] for digest in manifest["arrays"]]
            return unpacked_project(manifest["content"], arrays, tr("the recovered project"), progress)
    except Exception as fault:
        raise FileError(tr("The work could not be recovered, because its copy is damaged.")) from fault
    raise FileError(tr("A newer version kept this work."), tr("Start that version to recover it."))
