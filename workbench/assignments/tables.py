"""A sheet of marks as tables, for the window, the command and spreadsheets."""

from collections import Counter
from pathlib import Path

from workbench.formats import save_rows
from workbench.language import tr, trc, trn
from workbench.project.coursework.assignment import Question
from workbench.views.kinds import Cell
from workbench.wording import readable

from .pictures import PICTURE
from .sheet import Sheet

Table = tuple[list[str], list[list[Cell]]]


def short_title(number: int) -> str:
    return tr("Q{number}", number=number)


def plain_text(question: Question) -> str:
    return " ".join(PICTURE.sub("", question.text).replace("**", "").split())


def summary_of(sheet: Sheet) -> str:
    count, waiting = len(sheet.papers), sum(len(sheet.waiting(question)) for question in sheet.questions)
    sentences = [trn("{n} student handed in.", "{n} students handed in.", count)]
    if count:
        mean = round(sum(map(sheet.total_of, sheet.papers)) / count, 1)
        most = readable(sheet.key.assignment.points)
        sentences.append(tr("The mean is {mean} of {most} points.", mean=readable(mean), most=most))
    if waiting:
        sentences.append(trn("{n} answer waits for your mark.", "{n} answers wait for your mark.", waiting))
    if aside := len(sheet.set_aside):
        sentences.append(trn("{n} file was set aside.", "{n} files were set aside.", aside))
    return " ".join(sentences)


def marks_table(sheet: Sheet) -> Table:
    """An answer that waits for its mark has an empty cell."""
    numbers = [short_title(number) for number in range(1, len(sheet.questions) + 1)]
    headers = [tr("Student id"), tr("Name"), *numbers, tr("Total"), tr("To mark"), tr("Remarks"), tr("File")]
    rows: list[list[Cell]] = []
    for paper in sheet.papers:
        points = [sheet.mark_of(paper, question).points for question in sheet.questions]
        who, remarks = paper.hand_in, " ".join(sheet.remarks_on(paper))
        total = round(sum(filter(None, points)), 6)
        rows.append([who.student, who.student_name, *points, total, points.count(None), remarks, paper.file])
    return headers, rows


def questions_table(sheet: Sheet) -> Table:
    """The hardest first, by the share of the points that the marked answers got."""
    headers = [
        tr("Question"),
        tr("Points got (%)"),
        tr("Right"),
        tr("Partly right"),
        tr("Wrong"),
        trc("not answered", "Blank"),
    ]
    headers += [tr("To mark"), tr("Commonest mistake")]
    rows: list[list[Cell]] = []
    for number, question in enumerate(sheet.questions, 1):
        counts, mistakes, got = Counter[str](), Counter[str](), 0.0
        for paper in sheet.papers:
            mark, verdict = sheet.mark_of(paper, question), paper.verdicts[question.name]
            outcome: str = verdict.outcome
            if mark.is_given and (mark.points or outcome != "blank"):
                outcome = "right" if mark.points == question.points else "partly" if mark.points else "wrong"
            counts[outcome] += 1
            got += mark.points or 0
            if outcome == "wrong" and question.kind != "text":
                mistakes[verdict.reason or paper.answer_to(question.name).text.strip()] += 1
        possible = question.points * (len(sheet.papers) - counts["open"])
        mistake = next((f"{text} ({count})" for text, count in mistakes.most_common(1) if count > 1), "")
        tallies = [counts[name] for name in ("right", "partly", "wrong", "blank", "open")]
        share = round(100 * got / possible) if possible and (sum(tallies[:3]) or not counts["open"]) else None
        rows.append([f"{short_title(number)}  {plain_text(question)}", share, *tallies, mistake])
    return headers, sorted(rows, key=lambda row: (row[1] is None, row[1] or 0))


def set_aside_table(sheet: Sheet) -> Table:
    return [tr("File"), tr("Why it is not marked")], [[each.file, each.reason] for each in sheet.set_aside]


def save_marks(sheet: Sheet, path: Path) -> None:
    save_rows(*marks_table(sheet), path)
