"""Changes to an assignment that is being written."""

from dataclasses import replace
from typing import Any

from workbench.data import Array
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.project.coursework.assignment import Key, Question, QuestionKind, new_name
from workbench.project.coursework.work import AttachedResult
from workbench.project.document import State

from .figures import usual_tolerance
from .numbers import read_number
from .variants import rows_digest


def changed(draft: Key, **parts: Any) -> Key:
    return replace(draft, assignment=replace(draft.assignment, **parts))


def is_begun(draft: Key) -> bool:
    return bool(draft.assignment.title or draft.assignment.text or draft.assignment.questions)


def as_new(draft: Key) -> Key:
    """Another assignment, with other variants, whose hand-ins and marks stand apart from the first one's."""
    return changed(draft, name=new_name())


def with_data_of(draft: Key, state: State) -> Key:
    """As it was opened, with the class. Steps and roles are for the students to find."""
    data, name = state.prepared.source, state.prepared.data.schema.class_name
    data = data.with_class(name) if name is not None and name in data.schema else data
    return changed(draft, data=data, data_title=state.origin.title)


def with_picture(draft: Key, png: Array) -> tuple[Key, str]:
    """With the Markdown that shows it."""
    name = new_name()[:6]
    return changed(draft, pictures=draft.assignment.pictures | {name: png}), f"![picture](picture:{name})"


def adding(draft: Key, kind: QuestionKind) -> Key:
    return changed(draft, questions=(*draft.assignment.questions, Question(kind)))


def without(draft: Key, place: int) -> Key:
    questions = [*draft.assignment.questions]
    gone = questions.pop(place).name
    solutions = {name: each for name, each in draft.solutions.items() if name != gone}
    return replace(changed(draft, questions=tuple(questions)), solutions=solutions)


def with_question_of(draft: Key, earlier: Key, place: int) -> Key:
    """With a deleted question back in its place."""
    question, others = earlier.assignment.questions[place], draft.assignment.questions
    solutions = draft.solutions | {question.name: earlier.solution_of(question)}
    return replace(
        changed(draft, questions=(*others[:place], question, *others[place:])), solutions=solutions
    )


def moved(draft: Key, place: int, to: int) -> Key:
    questions = [*draft.assignment.questions]
    questions.insert(to, questions.pop(place))
    return changed(draft, questions=tuple(questions))


def with_question(draft: Key, place: int, **parts: Any) -> Key:
    questions = [*draft.assignment.questions]
    questions[place] = replace(questions[place], **parts)
    return changed(draft, questions=tuple(questions))


def with_solution(draft: Key, place: int, **parts: Any) -> Key:
    question = draft.assignment.questions[place]
    solution = replace(draft.solution_of(question), **parts)
    return replace(draft, solutions=draft.solutions | {question.name: solution})


def with_choices(draft: Key, place: int, right: str, wrong: str) -> Key:
    """`wrong` has one on each line."""
    choices = tuple(filter(None, map(str.strip, [right, *wrong.splitlines()])))
    return with_solution(with_question(draft, place, choices=choices), place, choice=right.strip())


def with_result(draft: Key, place: int, result: AttachedResult, figure: str = "") -> Key:
    """As the right result, or with `figure` as what gives the right number."""
    data = draft.assignment.data
    if result.data and (data is None or rows_digest(data) != result.data):
        raise WorkbenchError(
            tr("That result was not made on the assignment's data."),
            tr("Open the assignment's data from its Task page, and run the algorithm again."),
        )
    value = result.figures[figure] if figure else None
    tolerance = 0.0 if value is None else usual_tolerance(figure, value)
    return with_solution(
        draft, place, procedure=result.procedure, figure=figure, value=value, tolerance=tolerance
    )


def typed_part(part: str, typed: str, is_percentage: bool) -> float | None:
    """A solution's `value` or `tolerance`. None for what cannot be read, so that no older number stays unseen."""
    try:
        number = read_number(typed).meanings(is_percentage)[0]
    except WorkbenchError:
        return None
    return None if part == "tolerance" and number < 0 else number
