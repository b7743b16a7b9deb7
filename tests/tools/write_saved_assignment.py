"""Writes one file of each kind that assignments have, for a new version of their formats. Old ones stay."""

from pathlib import Path

import numpy as np
from PIL import Image

from tests.assignments.course import a_key, handed_in, right_answers
from workbench.assignments import drafts, files
from workbench.assignments.marking import Marker
from workbench.assignments.pictures import picture_from
from workbench.assignments.publishing import publish
from workbench.assignments.sheet import Sheet
from workbench.jobs import WorkerPool
from workbench.plugins.progress import SILENT
from workbench.project.coursework.work import Answer, Work
from workbench.project.saved.project import Project

if __name__ == "__main__":
    folder = Path(__file__).parents[1] / "saved" / f"assignments-{files.VERSION}"
    folder.mkdir()
    Image.fromarray(np.eye(8, dtype=np.uint8) * 255).save(png := folder / "picture.png")
    key, markdown = drafts.with_picture(a_key("sample", sample="iris"), picture := picture_from(png))
    png.unlink()
    key = drafts.changed(key, text=f"Run J48 on $n$ flowers.\n\n{markdown}")
    publish(key, folder / "trees.assignment", False, SILENT)
    files.PRACTICE.write(key, folder / "practice.assignment")
    answers = right_answers(key, "Ann 7") | {"text": Answer("It is pruned.", pictures=(picture,))}
    (folder / "ann.handin").write_bytes(handed_in(key, "Ann 7", answers, "Ann Lee"))
    work = Work(files.for_students(key.assignment), None, "Ann 7", "Ann Lee", answers)
    Project(tabs={"classroom": {"work": work}}).save(folder / "doing.workbench")
    pool = WorkerPool(spare=False)
    sheet = Sheet(key, Marker(key, pool, 600).mark(folder / "ann.handin"), folder / "trees.marks")
    sheet.give(sheet.papers[0], key.assignment.questions[4], 1.5, "Say more.")
    pool.close()
