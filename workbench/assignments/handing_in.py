"""From a student's work to the one file that the teacher gets."""

from datetime import datetime
from pathlib import Path

from workbench.errors import WorkbenchError
from workbench.language import tr, trn
from workbench.limits import MAX_ANSWER_LENGTH
from workbench.project.coursework.work import HandIn, Work

from .files import HAND_IN, edition_of
from .numbers import read_number


def doubts_about(work: Work) -> list[str]:
    """What the student may want to mend first."""
    blank, doubts = [], []
    for number, question in enumerate(work.assignment.questions, 1):
        answer = work.answer_to(question)
        if answer.is_blank or (question.kind == "result" and answer.result is None):
            blank.append(str(number))
        elif question.kind == "number":
            try:
                read_number(answer.text)
            except WorkbenchError as fault:
                doubts.append(about_question(number, fault.message))
    if blank:
        text = trn(
            "Question {numbers} has no answer.",
            "Questions {numbers} have no answer.",
            len(blank),
            numbers=", ".join(blank),
        )
        doubts.insert(0, text)
    return doubts


def about_question(number: int, text: str) -> str:
    return tr("Question {number}: {text}", number=number, text=text)


def hand_in(work: Work, path: Path) -> None:
    task = work.assignment
    for number, question in enumerate(task.questions, 1):
        if len(work.answer_to(question).text) > MAX_ANSWER_LENGTH:
            text = tr("The answer is over the limit of {limit:,} characters.", limit=MAX_ANSWER_LENGTH)
            raise WorkbenchError(about_question(number, text))
    about = (task.name, task.title, edition_of(task), work.student, work.student_name)
    HAND_IN.write(HandIn(*about, datetime.now().astimezone(), work.answers), path)
