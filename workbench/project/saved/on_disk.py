"""A project's file, and whether someone else has written to it since it was read."""

import hashlib
import zipfile
from dataclasses import dataclass
from pathlib import Path

from workbench.plugins import Progress

from .loading import open_project
from .project import Project


@dataclass(frozen=True)
class ProjectFile:
    """`stamp` tells what the file held when it was last read or written here."""

    path: Path
    stamp: str

    @classmethod
    def at(cls, path: Path) -> "ProjectFile":
        """By the ZIP's own checksums, since a copy or a sync changes a file's time and not what it holds."""
        try:
            with zipfile.ZipFile(path) as archive:
                members = [(each.filename, each.file_size, each.CRC) for each in archive.infolist()]
        except Exception:
            # Whatever is there, it is not the project that was read.
            members = []
        return cls(path, hashlib.sha256(repr(members).encode()).hexdigest())

    @property
    def has_changed(self) -> bool:
        return self.path.exists() and self != ProjectFile.at(self.path)


def read_project(path: Path, progress: Progress) -> tuple[Project, ProjectFile]:
    # The stamp comes first, so that a save in between counts as a change.
    file = ProjectFile.at(path.resolve())
    return open_project(path, progress), file


def write_project(
    project: Project, path: Path, known: ProjectFile | None, progress: Progress
) -> ProjectFile | None:
    """None, with nothing written, where `path` is the `known` file and that has changed."""
    if known is not None and known.path == path and known.has_changed:
        return None
    project.save(path)
    return ProjectFile.at(path)
