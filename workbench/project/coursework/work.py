"""A student's answers: as they are being written, and as they are handed in."""

from dataclasses import field, replace
from datetime import datetime
from typing import Any

from workbench.data import Array
from workbench.storage.soundness import require
from workbench.storage.stored import Stored

from .assignment import Assignment, Key, Procedure, Question, are_bytes


class AttachedResult(Stored, stored_as="AttachedResult", typed=True):
    """What the student says that `procedure` gave, on the rows whose digest is `data`."""

    procedure: Procedure
    data: str
    figures: dict[str, float]

    def check(self) -> None:
        require(all(isinstance(k, str) and isinstance(v, int | float) for k, v in self.figures.items()))


class Answer(Stored, stored_as="AssignmentAnswer", typed=True):
    """`text` is as typed, or the words of the choice. `pictures` are PNG files."""

    text: str = ""
    result: AttachedResult | None = None
    pictures: tuple[Array, ...] = ()

    @property
    def is_blank(self) -> bool:
        return not (self.text.strip() or self.result or self.pictures)

    def check(self) -> None:
        require(are_bytes(*self.pictures))


class HandIn(Stored, stored_as="HandIn", typed=True):
    """`assignment` is its name, and `edition` a digest of how it read. `student` is the id as it was typed."""

    assignment: str
    title: str
    edition: str
    student: str
    student_name: str
    time: datetime
    answers: dict[str, Answer]

    def check(self) -> None:
        require(all(isinstance(each, Answer) for each in self.answers.values()))


class Work(Stored, stored_as="AssignmentWork", typed=True):
    """An assignment that is being done. Only one for practice has its `key`."""

    assignment: Assignment
    key: Key | None = None
    student: str = ""
    student_name: str = ""
    answers: dict[str, Answer] = field(default_factory=dict)

    @property
    def is_begun(self) -> bool:
        return any(not answer.is_blank for answer in self.answers.values())

    def answer_to(self, question: Question) -> Answer:
        return self.answers.get(question.name) or Answer()

    def answering(self, question: Question, **parts: Any) -> "Work":
        answer = replace(self.answer_to(question), **parts)
        return replace(self, answers=self.answers | {question.name: answer})

    def check(self) -> None:
        require(all(isinstance(each, Answer) for each in self.answers.values()))
