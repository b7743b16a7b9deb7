"""Mark a folder or zip of hand-ins."""

import argparse
from contextlib import closing
from pathlib import Path
from typing import Any

from workbench.assignments import tables
from workbench.assignments.feedback import save_feedback
from workbench.assignments.files import read_key
from workbench.assignments.marking import Marker, Paper
from workbench.assignments.sheet import Sheet, marks_file
from workbench.errors import WorkbenchError
from workbench.jobs import WorkerPool
from workbench.language import tr
from workbench.limits import MAX_RERUN_SECONDS
from workbench.plugins.text_tables import aligned
from workbench.wording import readable

from .output import Output
from .paths import WRITES_FOLDER, WRITES_ROWS

SUMMARY = tr("Mark a folder or zip of hand-ins with an assignment's key.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("key", type=Path, metavar="KEY", help=tr("the assignment's key"))
    parser.add_argument(
        "folder", type=Path, metavar="FOLDER", help=tr("the hand-ins: a folder or a zip file")
    )
    parser.add_argument("--out", type=WRITES_ROWS, metavar="FILE", help=tr("save the marks as CSV or xlsx"))
    parser.add_argument(
        "--feedback",
        type=WRITES_FOLDER,
        metavar="FOLDER",
        help=tr("save a page for each student in this folder"),
    )
    parser.add_argument(
        "--seconds",
        type=float,
        default=MAX_RERUN_SECONDS,
        metavar="N",
        help=tr(
            "the time that each attached result may take (default: {seconds})", seconds=MAX_RERUN_SECONDS
        ),
    )


def run(arguments: argparse.Namespace) -> Output:
    if not arguments.seconds > 0:
        raise WorkbenchError(tr("--seconds must be above 0."))
    key = read_key(arguments.key)
    with closing(WorkerPool(spare=False)) as pool:
        sheet = Sheet(
            key, Marker(key, pool, arguments.seconds).mark(arguments.folder), marks_file(arguments.key)
        )
    if arguments.out:
        tables.save_marks(sheet, arguments.out)
    if arguments.feedback:
        save_feedback(sheet, arguments.feedback)
    figures = {
        "title": key.assignment.title,
        "questions": [
            {"kind": each.kind, "text": each.text, "points": each.points} for each in sheet.questions
        ],
        "students": [_student(sheet, paper) for paper in sheet.papers],
        "set_aside": [{"file": each.file, "reason": each.reason} for each in sheet.set_aside],
    }
    return Output(figures, lambda: _report(sheet))


def _student(sheet: Sheet, paper: Paper) -> dict[str, Any]:
    return {
        "id": paper.hand_in.student,
        "name": paper.hand_in.student_name,
        "file": paper.file,
        "points": [sheet.mark_of(paper, question).points for question in sheet.questions],
        "outcomes": [paper.verdicts[question.name].outcome for question in sheet.questions],
        "reasons": [paper.verdicts[question.name].reason for question in sheet.questions],
        "total": sheet.total_of(paper),
        "remarks": sheet.remarks_on(paper),
    }


def _report(sheet: Sheet) -> str:
    headers, rows = tables.marks_table(sheet)
    parts = [(headers[:-2], [row[:-2] for row in rows]), tables.questions_table(sheet)] if rows else []
    lines = [sheet.key.assignment.title, tables.summary_of(sheet)]
    for headers, rows in parts:
        lines += ["", aligned([headers], [[_cell(cell)[:50] for cell in row] for row in rows])]
    remarks = [(paper.hand_in.student, text) for paper in sheet.papers for text in sheet.remarks_on(paper)]
    remarks += [(each.file, each.reason) for each in sheet.set_aside]
    return "\n".join([*lines, "", *(f"{_cell(name)}: {_cell(text)}" for name, text in remarks)])


def _cell(cell: Any) -> str:
    """A terminal would obey the control codes in a student's text."""
    if not isinstance(cell, str):
        return "–" if cell is None else readable(cell)
    return "".join(letter if letter.isprintable() else " " for letter in cell)
