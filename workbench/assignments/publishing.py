"""Look a draft over, try it on made-up students, and save it for a class."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from itertools import permutations
from pathlib import Path

from workbench.data import Note
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.language.catalogues import FORMULA
from workbench.lessons.formulas import typeset
from workbench.plugins.progress import SILENT, Progress
from workbench.project.coursework.assignment import Key, Procedure, Question, Solution
from workbench.wording import quoted

from .drafts import changed
from .figures import are_same, shown, title_of
from .files import ASSIGNMENT, KEY, PRACTICE, for_students
from .handing_in import about_question
from .pictures import used_pictures
from .procedures import Rerun, procedure_digest, rerun
from .shipped import add_to_lessons
from .variants import Variant

_TRIAL_STUDENTS = 12
_OFTEN = 0.15


def keeping_dollars(markdown: str) -> str:
    r"""`\$` is a dollar sign, and starts no formula."""
    return markdown.replace("\\$", "&#36;")


def key_file(students_file: Path) -> Path:
    return students_file.with_suffix(KEY.suffix)


def would_replace_another(draft: Key, path: Path) -> bool:
    """Whether the key beside `path` is of another assignment, whose hand-ins could then not be marked."""
    try:
        return key_file(path).exists() and KEY.read(key_file(path)).assignment.name != draft.assignment.name
    except WorkbenchError:
        return True


def publish(draft: Key, path: Path, is_practice: bool, progress: Progress) -> tuple[Note, ...]:
    """The key goes beside `path`, or for practice inside it. The notes are what the teacher should know."""
    key, notes = _Trial(_whole(draft), progress).outcome()
    if is_practice:
        PRACTICE.write(key, path)
        add_to_lessons(key)
    else:
        KEY.write(key, key_file(path))
        ASSIGNMENT.write(for_students(key.assignment), path)
    return notes


def check_whole(draft: Key) -> None:
    task = draft.assignment
    faults = [] if task.title.strip() else [tr("The assignment needs a title.")]
    faults += [] if task.questions else [tr("Add at least one question.")]
    if task.data is None and (task.variation != "none" or any(s.procedure for s in draft.solutions.values())):
        faults.append(tr("The assignment has no data."))
    for number, question in enumerate(task.questions, 1):
        faults += (about_question(number, text) for text in _lacks(question, draft.solution_of(question)))
    if faults:
        raise WorkbenchError("\n".join(faults))


def _whole(draft: Key) -> Key:
    check_whole(draft)
    for text in (draft.assignment.text, *(question.text for question in draft.assignment.questions)):
        for formula in FORMULA.finditer(keeping_dollars(text)):
            try:
                typeset(formula[0], 12, "black")
            except Exception as fault:
                # The typesetter has no error of its own.
                cause = tr("The formula {text} cannot be drawn.", text=quoted(formula[0]))
                raise WorkbenchError(cause, tr("For a dollar sign, type \\$.")) from fault
    return changed(draft, pictures=used_pictures(draft.assignment))


def _lacks(question: Question, solution: Solution) -> Iterator[str]:
    if not question.text.strip():
        yield tr("It has no text.")
    if question.kind == "choice" and not (solution.choice and len(question.choices) > 1):
        yield tr("It needs the right choice, and at least one wrong one.")
    if len(set(question.choices)) < len(question.choices):
        yield tr("Two of its choices are the same.")
    if question.kind == "number" and solution.value is None:
        yield tr("Pick its answer from a result, or type it.")
    if question.kind == "number" and solution.tolerance is None:
        yield tr("Its tolerance must be a number, 0 or more.")


class _Trial:
    def __init__(self, draft: Key, progress: Progress) -> None:
        self._draft, self._task, self._progress = draft, draft.assignment, progress
        self._procedures = {
            procedure_digest(s.procedure): s.procedure for s in draft.solutions.values() if s.procedure
        }
        self._run = cache(self._run_anew)

    def outcome(self) -> tuple[Key, tuple[Note, ...]]:
        """Each number is worked out afresh, since the data may have changed after it was picked."""
        solutions, notes = dict(self._draft.solutions), []
        for number, question in enumerate(self._task.questions, 1):
            self._progress(number / len(self._task.questions), tr("Trying question {number}", number=number))
            solution = self._draft.solution_of(question)
            try:
                if solution.procedure is not None:
                    texts = [*self._on_procedure(solution.procedure, solution)]
                    if solution.figure:
                        value = self._value(solution, self._for(solution.procedure))
                        solution = solutions[question.name] = replace(solution, value=value)
                elif question.kind == "number" and self._task.variation != "none":
                    texts = [tr("Its answer is the same for every student.")]
                else:
                    texts = []
            except WorkbenchError as fault:
                raise WorkbenchError(about_question(number, fault.message), fault.advice) from fault
            notes += [about_question(number, text) for text in (*texts, *self._on_text(solution))]
        if self._task.variation != "none" and not self._procedures:
            notes.append(tr("No answer comes from a result, so none differs between students."))
        return replace(self._draft, solutions=solutions), tuple(Note(text, warning=True) for text in notes)

    def _for(self, procedure: Procedure, student: int | None = None, as_weka: bool | None = None) -> Rerun:
        """Without `student`, as the teacher ran it."""
        return self._run(procedure_digest(procedure), student, as_weka)

    def _run_anew(self, procedure: str, student: int | None, as_weka: bool | None) -> Rerun:
        variant = Variant(
            replace(self._task, variation="none") if student is None else self._task, str(student)
        )
        return rerun(self._procedures[procedure], variant, variant.seed, as_weka, SILENT)

    def _value(self, solution: Solution, found: Rerun) -> float:
        if solution.figure not in found.figures:
            cause = tr(
                "Not every student would get the figure {name}.", name=quoted(title_of(solution.figure))
            )
            raise WorkbenchError(cause, tr("Pick another, or give the students more data."))
        return found.figures[solution.figure]

    def _on_procedure(self, procedure: Procedure, solution: Solution) -> Iterator[str]:
        own, task = self._for(procedure), self._task
        if None not in (task.as_weka, own.as_weka) and own.as_weka != task.as_weka:
            raise WorkbenchError(
                tr("Its result was made with As in Weka set otherwise than the rules have it."),
                tr("Change the rule, or run the algorithm again and pick anew."),
            )
        if task.as_weka is None and not self._pass(
            solution, own, self._for(procedure, None, not own.as_weka)
        ):
            yield tr("Its answer depends on As in Weka, which the rules leave to the students.")
        if own.tables:
            yield tr("Its result uses a second table, which you must give to the students yourself.")
        if task.variation == "sample" and own.names_rows:
            raise WorkbenchError(tr("A step was made by hand on rows, which differ from sample to sample."))
        if task.variation != "none":
            trials = [self._for(procedure, student) for student in range(_TRIAL_STUDENTS)]
            passes = [self._pass(solution, *pair) for pair in permutations(trials, 2)]
            if all(passes):
                yield tr("Its answer is the same for every student.")
            elif (share := sum(passes) / len(passes)) >= _OFTEN:
                yield tr("A copied answer would pass about {share:.0%} of the time.", share=round(share, 1))

    def _pass(self, solution: Solution, one: Rerun, other: Rerun) -> bool:
        """Whether the answer that is right for one is right for the other."""
        if not solution.figure:
            is_own = (one.data, one.seed) != (other.data, other.seed)
            return not is_own and are_same(one.figures, other.figures)
        return abs(self._value(solution, one) - self._value(solution, other)) <= solution.room + 1e-12

    def _on_text(self, solution: Solution) -> Iterator[str]:
        """A small whole number turns up in any text by chance."""
        if solution.value is not None and len(number := shown(solution.figure, solution.value)) > 2:
            texts = "\n".join([self._task.text, *(question.text for question in self._task.questions)])
            if re.search(rf"(?<![\d.]){re.escape(number)}(?!\.?\d)", texts):
                yield tr("The students' text holds its answer, {number}.", number=number)
