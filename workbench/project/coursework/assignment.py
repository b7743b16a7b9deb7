"""An assignment as students get it, and its key. Nothing in an `Assignment` may depend on the answers."""

import math
import secrets
from dataclasses import field
from typing import Literal

import numpy as np

from workbench.data import Array, Dataset
from workbench.storage.soundness import require
from workbench.storage.stored import Stored

ORIGIN_MARK = "assignment-"
"""What the key of an `Origin` starts with, where the data came with an assignment."""
QuestionKind = Literal["choice", "number", "text", "result"]
Variation = Literal["none", "seed", "sample"]


def new_name() -> str:
    return secrets.token_hex(8)


def are_bytes(*arrays: object) -> bool:
    return all(isinstance(each, np.ndarray) and each.dtype == np.uint8 and each.ndim == 1 for each in arrays)


class Question(Stored, stored_as="AssignmentQuestion", eq=True, typed=True):
    """`name` stays when the question is reworded or moved, and answers and marks go by it."""

    kind: QuestionKind
    text: str = ""
    points: float = 1.0
    choices: tuple[str, ...] = ()
    name: str = field(default_factory=new_name)

    def check(self) -> None:
        require(0 <= self.points < math.inf)


class Assignment(Stored, stored_as="Assignment", typed=True):
    """`name` tells it from other assignments, and with a student's id decides that student's variant.

    `text` is Markdown, in which `![](picture:NAME)` shows the PNG file `pictures[NAME]`. `as_weka` is None
    where students choose. `sample_percent` is the share of the rows in a student's own sample.
    """

    title: str = ""
    text: str = ""
    pictures: dict[str, Array] = field(default_factory=dict)
    data: Dataset | None = None
    data_title: str = ""
    questions: tuple[Question, ...] = ()
    as_weka: bool | None = False
    has_readings: bool = True
    variation: Variation = "none"
    sample_percent: int = 80
    name: str = field(default_factory=new_name)

    @property
    def points(self) -> float:
        return sum(question.points for question in self.questions)

    def check(self) -> None:
        require(
            are_bytes(*self.pictures.values()),
            0 < self.sample_percent < 100,
            len({question.name for question in self.questions}) == len(self.questions),
        )


class Procedure(Stored, stored_as="Procedure", typed=True):
    """The steps and settings that make a result from an assignment's data, and nothing that was fitted.

    `settings` is JSON that refers to `arrays`. It stays text until it is run, so that a file which holds
    one opens without a scheme being read.
    """

    title: str
    settings: str
    arrays: tuple[Array, ...] = ()


class Solution(Stored, stored_as="Solution", typed=True):
    """What is right for one question. `explanation` is shown with the feedback.

    A number is the `figure` of what `procedure` gives for each student. `value` is the teacher's own, and is
    the answer itself where there is no procedure. An attached result must equal that of any `procedure`.
    """

    choice: str = ""
    procedure: Procedure | None = None
    figure: str = ""
    value: float | None = None
    tolerance: float | None = 0.0
    explanation: str = ""

    @property
    def room(self) -> float:
        """The tolerance, which only a draft can lack."""
        return self.tolerance or 0.0

    def check(self) -> None:
        require(0 <= self.room < math.inf)


class Key(Stored, stored_as="AssignmentKey", typed=True):
    """`solutions` go by the questions' names. A draft is a key that may not be whole yet."""

    assignment: Assignment = field(default_factory=Assignment)
    solutions: dict[str, Solution] = field(default_factory=dict)

    def solution_of(self, question: Question) -> Solution:
        return self.solutions.get(question.name) or Solution()

    def check(self) -> None:
        require(all(isinstance(each, Solution) for each in self.solutions.values()))
