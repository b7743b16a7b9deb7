"""Whether one answer is right, for the student who gave it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from workbench.errors import WorkbenchError
from workbench.export.bounding import showable
from workbench.language import tr
from workbench.plugins import Progress
from workbench.project.coursework.assignment import Key, Procedure, Question, Solution
from workbench.project.coursework.work import Answer, AttachedResult

from .figures import are_same, is_percentage, shown, title_of
from .numbers import read_number
from .procedures import Rerun, against_rules, rerun
from .variants import Variant

Outcome = Literal["right", "wrong", "blank", "open"]
"""An open answer waits for the teacher."""


@dataclass(frozen=True)
class Verdict:
    """`reason` gives no answer away. `expected` is the right answer in words, and `value` as a number.

    `facts` say what an attached result was when it was run again.
    """

    outcome: Outcome
    reason: str = ""
    expected: str = ""
    value: float | None = None
    facts: tuple[tuple[str, str], ...] = ()
    is_on_other_data: bool = False


@dataclass(frozen=True)
class Judge:
    """`own` runs a procedure of the key for this student, and `theirs` runs the student's as it stands."""

    key: Key
    variant: Variant
    own: Callable[[Procedure], Rerun]
    theirs: Callable[[Procedure], Rerun]

    def verdict(self, question: Question, answer: Answer) -> Verdict:
        solution = self.key.solution_of(question)
        try:
            if question.kind == "choice":
                return _on_choice(question, solution, answer.text)
            if question.kind == "number":
                return self._on_number(solution, answer.text)
            if question.kind == "result" and answer.result is not None:
                return self._on_result(solution, answer.result)
        except WorkbenchError as fault:
            reason = tr("The right answer could not be worked out. {reason}", reason=fault.message)
            return Verdict("blank" if answer.is_blank else "open", reason)
        return Verdict("blank" if answer.is_blank else "open")

    def _on_number(self, solution: Solution, typed: str) -> Verdict:
        value, figure = solution.value, solution.figure
        if solution.procedure is not None and self.key.assignment.variation != "none":
            value = self.own(solution.procedure).figures.get(figure)
        if value is None:
            raise WorkbenchError(tr("The result has no figure {name}.", name=title_of(figure)))
        expected = shown(figure, value)
        if not typed.strip():
            return Verdict("blank", "", expected, value)
        try:
            number = read_number(typed)
        except WorkbenchError as fault:
            return Verdict("open", fault.message, expected, value)
        is_right = number.is_near(value, solution.room, is_percentage(figure))
        return Verdict("right" if is_right else "wrong", "", expected, value)

    def _on_result(self, solution: Solution, attached: AttachedResult) -> Verdict:
        try:
            found = self.theirs(attached.procedure)
        except WorkbenchError as fault:
            return Verdict("open", tr("The result could not be run again. {reason}", reason=fault.message))
        if attached.data != found.data or not (found.data or self.key.assignment.data is None):
            reason = tr("The result was not made on this student's data for the assignment.")
            return Verdict("wrong", reason, is_on_other_data=True)
        facts = ((tr("Run again"), found.headline), *found.facts)
        wanted = self.own(solution.procedure) if solution.procedure else None
        if reason := self._objection(attached, found, wanted):
            return Verdict("wrong", reason, wanted.headline if wanted else "", facts=facts)
        if found.tables and not found.tables <= self._tables_of_key():
            return Verdict(
                "open", tr("The result also uses a table that the key does not have."), facts=facts
            )
        return Verdict("right", tr("Running it again gave the same figures."), facts=facts)

    def _objection(self, attached: AttachedResult, found: Rerun, wanted: Rerun | None) -> str:
        if not are_same(attached.figures, found.figures):
            return tr("Running it again gave other figures than those handed in.")
        if objection := against_rules(self.variant, found.seed, found.as_weka):
            return objection
        if wanted is not None and not are_same(wanted.figures, found.figures):
            return tr("It is not the result that was asked for.")
        return ""

    def _tables_of_key(self) -> set[str]:
        procedures = filter(None, (each.procedure for each in self.key.solutions.values()))
        return {table for procedure in procedures for table in self.own(procedure).tables}


def _on_choice(question: Question, solution: Solution, chosen: str) -> Verdict:
    """A hand-in's text has been made `showable`."""
    chosen, right = showable(chosen), showable(solution.choice)
    if chosen and chosen not in map(showable, question.choices):
        return Verdict("open", tr("The key does not have this choice."), solution.choice)
    outcome: Outcome = "blank" if not chosen else "right" if chosen == right else "wrong"
    return Verdict(outcome, expected=solution.choice)


def practice_verdict(
    key: Key, student: str, question: Question, answer: Answer, progress: Progress
) -> Verdict:
    variant = Variant(key.assignment, student)
    judge = Judge(
        key,
        variant,
        lambda procedure: rerun(procedure, variant, variant.seed, None, progress),
        lambda procedure: rerun(procedure, variant, None, None, progress),
    )
    return judge.verdict(question, answer)
