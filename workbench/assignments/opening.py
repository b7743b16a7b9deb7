"""Jobs that open an assignment, to do it or to edit it."""

from pathlib import Path

from workbench.errors import FileError
from workbench.language import tr
from workbench.plugins import Progress
from workbench.project.coursework.assignment import Key
from workbench.project.coursework.work import Work

from .drafts import as_new
from .files import ASSIGNMENT, HAND_IN, MARKS, PRACTICE, for_students, kind_of, read_key
from .shipped import shipped_key


def work_from(source: Path | str, progress: Progress) -> Work:
    """A file, or a shipped assignment by its name."""
    if isinstance(source, str):
        key = shipped_key(source, progress)
    elif (kind := kind_of(source)) is PRACTICE:
        key = PRACTICE.read(source)
    elif kind in (HAND_IN, MARKS):
        raise FileError(
            tr("{name} is not opened by itself.", name=source.name),
            tr("To see hand-ins and their marks, choose Mark hand-ins in the Classroom menu."),
        )
    else:
        return Work(ASSIGNMENT.read(source))
    return Work(for_students(key.assignment), key)


def key_to_edit(path: Path, as_copy: bool, progress: Progress) -> Key:
    return as_new(read_key(path)) if as_copy else read_key(path)


def example_to_edit(name: str, progress: Progress) -> Key:
    """With variants of its own, since anybody can get the answers for those of the example."""
    return as_new(shipped_key(name, progress))
