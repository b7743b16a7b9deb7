"""A page of feedback for each student. It names no other student."""

from collections.abc import Iterator
from pathlib import Path

from workbench.errors import FileError
from workbench.export.blocks import PICTURE_WIDTH, Block, Facts, Heading, Paragraph, Picture
from workbench.export.page import html_page
from workbench.formats.files import replacing_file
from workbench.language import tr
from workbench.project.coursework.assignment import Question
from workbench.wording import readable

from .files import digest
from .marking import Paper
from .pictures import size_of
from .sheet import Sheet
from .tables import plain_text

_LONGEST_NAME = 40


def save_feedback(sheet: Sheet, folder: Path) -> int:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as fault:
        raise FileError(f"{folder.name}: {fault.strerror}.") from fault
    for paper in sheet.papers:
        with replacing_file(folder / page_name(paper.student)) as stream:
            stream.write(html_page([*_page(sheet, paper)]).encode())
    return len(sheet.papers)


def page_name(student: str) -> str:
    """A `plain_id` has only letters and digits. The word before it keeps it from being a device, such as CON."""
    ending = "" if len(student) <= _LONGEST_NAME else f"-{digest(student)[:8]}"
    return f"feedback-{student[:_LONGEST_NAME]}{ending}.html"


def points_text(points: float | None, most: float) -> str:
    if points is None:
        return tr("not marked yet")
    return tr("{points} of {most} points", points=readable(points), most=readable(most))


def _page(sheet: Sheet, paper: Paper) -> Iterator[Block]:
    task, who = sheet.key.assignment, paper.hand_in
    yield Heading(1, task.title, f"{who.student_name} ({who.student})" if who.student_name else who.student)
    yield Paragraph(points_text(sheet.total_of(paper), task.points), "lead")
    if any(sheet.mark_of(paper, question).points is None for question in task.questions):
        yield Paragraph(tr("Some answers are not marked yet."), "note")
    for number, question in enumerate(task.questions, 1):
        points = points_text(sheet.mark_of(paper, question).points, question.points)
        yield Heading(3, f"{number}. {plain_text(question)}")
        yield Facts([(tr("Mark"), points), *_facts(sheet, paper, question)])
        for picture in paper.answer_to(question.name).pictures:
            width, height = size_of(picture)
            scale = min(1, PICTURE_WIDTH / width)
            yield Picture(
                tr("Your picture"), "", picture.tobytes(), round(width * scale), round(height * scale)
            )


def _facts(sheet: Sheet, paper: Paper, question: Question) -> list[tuple[str, str]]:
    answer, verdict = paper.answer_to(question.name), paper.verdicts[question.name]
    facts = [
        (tr("Your answer"), tr("(none)") if answer.is_blank else answer.text),
        *verdict.facts[:1],
        (tr("Verdict"), verdict.reason),
        (tr("Right answer"), "" if verdict.outcome == "right" else verdict.expected),
        (tr("Comment"), sheet.mark_of(paper, question).comment),
        (tr("Explanation"), sheet.key.solution_of(question).explanation),
    ]
    return [(title, text) for title, text in facts if text.strip()]
