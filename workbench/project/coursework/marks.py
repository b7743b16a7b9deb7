"""What a teacher has decided while marking. All else is worked out again from the hand-ins."""

import math

from workbench.storage.soundness import require
from workbench.storage.stored import Stored


class GivenMark(Stored, stored_as="GivenMark", eq=True, typed=True):
    """For the answer whose digest is `answer`. Without `points` it is only a comment."""

    assignment: str
    student: str
    question: str
    answer: str
    points: float | None = None
    comment: str = ""

    @property
    def place(self) -> tuple[str, str, str, str]:
        return self.assignment, self.student, self.question, self.answer

    def check(self) -> None:
        require(self.points is None or math.isfinite(self.points))


class Marks(Stored, stored_as="Marks", eq=True, typed=True):
    """`chosen` has the digests of hand-ins that count in place of a student's latest, the last choice last."""

    given: tuple[GivenMark, ...] = ()
    chosen: tuple[str, ...] = ()
