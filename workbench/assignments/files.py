"""The files of assignments. docs/saved-files.md describes them."""

import hashlib
import json
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from workbench.data import Attribute, Dataset, Schema
from workbench.errors import FileError, WorkbenchError
from workbench.language import tr, translatable
from workbench.limits import MAX_HAND_IN_BYTES, MAX_UNPACKED_BYTES
from workbench.project.coursework.assignment import Assignment, Key, Procedure, Question, Solution
from workbench.project.coursework.marks import GivenMark, Marks
from workbench.project.coursework.work import Answer, AttachedResult, HandIn
from workbench.project.saved.table import TablePacker, TableUnpacker, first_unread
from workbench.storage.archive import held_by, is_archive_of, newer_version, read_archive, write_archive

from .pictures import used_pictures
from .variants import rows_digest

VERSION = 1


@dataclass(frozen=True)
class FileKind:
    """A file that names any type but `type` and its `parts` is refused before anything is built."""

    holds: str
    suffix: str
    type: Any
    parts: tuple[Any, ...]
    most_bytes: int = MAX_UNPACKED_BYTES

    def write(self, value: object, path: Path) -> None:
        packer = TablePacker()
        content = {"version": VERSION, "value": packer.pack(value), "values": packer.values}
        if len(json.dumps(content)) + sum(each.nbytes + 256 for each in packer.arrays) > self.most_bytes:
            limit = self.most_bytes // 1024**2
            raise FileError(
                tr("{name} would be over the limit of {limit:,} MB.", name=path.name, limit=limit),
                tr("Attach fewer pictures."),
            )
        write_archive(path, self.holds, content, packer.arrays)

    def read(self, path: Path, packed: bytes | None = None) -> Any:
        """`packed` stands in for the file at `path`."""
        with read_archive(path, self.holds, packed, self.most_bytes) as (content, arrays):
            if content["version"] > VERSION:
                raise newer_version()
            known = {None, *(getattr(kind, "stored_as", kind.__name__) for kind in (self.type, *self.parts))}
            if any(row.get("type") not in known for row in content["values"]):
                raise ValueError("a type that does not belong")
            value = _Unpacker(content["values"], arrays).unpack(content["value"])
            if unread := first_unread(value):
                raise WorkbenchError(unread.reason)
            if not isinstance(value, self.type):
                raise ValueError("another kind of value")
            return value


class _Unpacker(TableUnpacker):
    def unpack(self, value: Any) -> Any:
        """Objects stand in the table only, where their types were looked over."""
        if isinstance(value, dict) and ("id" in value or "scheme" in value):
            raise ValueError("a value that does not belong")
        return super().unpack(value)


_OF_TASKS = (Question, Dataset, Schema, Attribute)
_OF_KEYS = (*_OF_TASKS, Assignment, Solution, Procedure)
ASSIGNMENT = FileKind(translatable("assignment"), ".assignment", Assignment, _OF_TASKS)
PRACTICE = FileKind(translatable("practice assignment"), ".assignment", Key, _OF_KEYS)
KEY = FileKind(translatable("key"), ".answerkey", Key, _OF_KEYS)
HAND_IN = FileKind(
    translatable("hand-in"), ".handin", HandIn, (Answer, AttachedResult, Procedure), MAX_HAND_IN_BYTES
)
MARKS = FileKind(translatable("list of marks"), ".marks", Marks, (GivenMark,))


def kind_of(path: Path) -> FileKind | None:
    """By what it holds, and for a damaged file by its ending."""
    kinds = (ASSIGNMENT, PRACTICE, KEY, HAND_IN, MARKS)
    by_ending = next((kind for kind in kinds if path.suffix.lower() == kind.suffix), None)
    return {kind.holds: kind for kind in kinds}.get(held_by(path), by_ending)


def read_key(path: Path) -> Key:
    if (kind := kind_of(path)) is ASSIGNMENT and is_archive_of(path, kind.holds):
        raise FileError(
            tr("{name} is the students' file, which holds no answers.", name=path.name),
            tr("Open the key that was saved with it, which ends in {ending}.", ending=KEY.suffix),
        )
    return (PRACTICE if kind is PRACTICE else KEY).read(path)


def for_students(assignment: Assignment) -> Assignment:
    """Teachers tend to write the right choice first, and a picture that was taken out may show an answer."""

    def place(question: str, choice: str) -> str:
        return digest(assignment.name, question, choice)

    questions = tuple(
        replace(each, choices=tuple(sorted(each.choices, key=lambda choice: place(each.name, choice))))
        for each in assignment.questions
    )
    return replace(assignment, questions=questions, pictures=used_pictures(assignment))


def edition_of(assignment: Assignment) -> str:
    """Of what students read, work on and are held to."""
    data = None if assignment.data is None else rows_digest(assignment.data)
    asked = [(each.name, each.kind, each.text, sorted(each.choices)) for each in assignment.questions]
    return digest(
        assignment.text, asked, data, assignment.as_weka, assignment.variation, assignment.sample_percent
    )


def digest(*values: object) -> str:
    """Of what JSON can hold, and of arrays."""
    text = json.dumps(values, default=lambda array: hashlib.sha256(array.tobytes()).hexdigest())
    return hashlib.sha256(text.encode()).hexdigest()[:32]
