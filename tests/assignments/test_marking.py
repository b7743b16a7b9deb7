import io
import json
import os
import zipfile
from dataclasses import replace

import numpy as np
import pytest

import workbench as wb
from tests.assignments.course import a_key, handed_in, result_on, right_answers, state_of
from workbench.assignments import drafts
from workbench.assignments.feedback import save_feedback
from workbench.assignments.marking import Marker
from workbench.assignments.procedures import rerun
from workbench.assignments.sheet import Sheet
from workbench.assignments.tables import marks_table, save_marks
from workbench.assignments.variants import Variant
from workbench.errors import WorkbenchError
from workbench.plugins.packing import Packer
from workbench.plugins.progress import SILENT
from workbench.project.coursework.work import Answer


def zipped(members, compression=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(stream := io.BytesIO(), "w", compression) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return stream.getvalue()


def altered(content, old, new):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    assert old in members["manifest.json"]
    return zipped(members | {"manifest.json": members["manifest.json"].replace(old, new)})


def with_settings(result, old, new):
    assert old in result.procedure.settings
    return replace(
        result, procedure=replace(result.procedure, settings=result.procedure.settings.replace(old, new))
    )


@pytest.fixture
def mark(pool, tmp_path):
    def marked(key, members, seconds=120):
        (tmp_path / "class.zip").write_bytes(zipped(members))
        return Sheet(key, Marker(key, pool, seconds).mark(tmp_path / "class.zip"), tmp_path / "k.marks")

    return marked


def on_results(mark, key, results, seconds=120):
    members = {
        name: handed_in(key, name, {"result": Answer(result=result)}) for name, result in results.items()
    }
    sheet = mark(key, members, seconds)
    return {
        p.student: (p.verdicts["result"].outcome, p.verdicts["result"].reason) for p in sheet.papers
    }, sheet


def test_a_zip_as_a_course_website_packs_it(mark, tmp_path):
    key = a_key("none")
    first, whole = handed_in(key, "Bob", {}), handed_in(key, "ann", right_answers(key, "ann"))
    wb.Project().save(tmp_path / "p.workbench")
    sheet = mark(
        key,
        {
            "Week 1/Ann_12_assignsubmission_file_/renamed.zip": whole,
            "Week 1/copy.handin": whole,
            "__MACOSX/Week 1/._copy.handin": b"litter",
            "Week 1/.DS_Store": b"litter",
            "bob_LATE.zip": zipped({"inner/../../work": handed_in(key, " BOB ", {"choice": Answer("yes")})}),
            "bob.handin": first,
            "cut.handin": whole[:-99],
            "essay.docx": zipped({"word/document.xml": "x"}),
            "project.handin": (tmp_path / "p.workbench").read_bytes(),
            "foreign.handin": handed_in(key, "cat", {}, name="other", title="Other"),
            "newer.handin": altered(whole, b'{"version": 1', b'{"version": 2'),
            "reworded.handin": handed_in(key, "dan", {"kappa": Answer("1,234")}, text="Earlier."),
        },
    )
    assert [[row[0], *row[2:10]] for row in marks_table(sheet)[1]] == [
        ["ann", 1, 1, 1, 1, None, 4, 1, ""],
        ["BOB", 0, 0, 1, 0, 0, 1, 0, "Handed in more than once."],
        ["dan", 0, None, 0, 0, 0, 0, 1, "Answered another version of the assignment."],
    ]
    assert {each.file: each.reason for each in sheet.set_aside} == {
        "Week 1/copy.handin": "It is a copy of Week 1/Ann_12_assignsubmission_file_/renamed.zip.",
        "bob.handin": "BOB also handed in bob_LATE.zip/inner/../../work, which counts.",
        "cut.handin": "It is damaged.",
        "essay.docx": "It is not a hand-in.",
        "project.handin": "It is a project. The student has to press Hand in, and send the file that this saves.",
        "foreign.handin": "It is for another assignment, 'Other'.",
        "newer.handin": "It was saved by a newer version.",
    }


def test_an_attached_result_is_confirmed_on_the_students_own_data(mark):
    key = a_key("sample")
    anns, own = right_answers(key, "ann")["result"].result, lambda name: result_on(state_of(key, name))
    results = {
        "ann": anns,
        "copies": anns,
        "relabels": replace(anns, data=own("relabels").data),
        "edits": replace(edits := own("edits"), figures=edits.figures | {"accuracy": 99.0}),
        "empties": replace(own("empties"), figures={}),
        "weka": result_on(state_of(key, "weka"), as_weka=True),
    }
    verdicts, sheet = on_results(mark, key, results)
    other_figures = ("wrong", "Running it again gave other figures than those handed in.")
    assert verdicts == {
        "ann": ("right", "Running it again gave the same figures."),
        "copies": ("wrong", "The result was not made on this student's data for the assignment."),
        "relabels": other_figures,
        "edits": other_figures,
        "empties": other_figures,
        "weka": ("wrong", "As in Weka was not set as the assignment has it."),
    }
    assert sheet.remarks_on(sheet.papers[1]) == ["A result was made on the sample of 'ann'."]


def test_another_seed_or_a_test_set_of_ones_own_earns_nothing(mark):
    key = drafts.with_solution(a_key("seed"), 3, procedure=None)
    state = state_of(key, "easy")
    results = {
        "copies": right_answers(key, "ann")["result"].result,
        "easy": result_on(state, test=wb.SuppliedTest(state.data.take(slice(5)))),
    }
    verdicts, _ = on_results(mark, key, results)
    assert verdicts["copies"][0] == "wrong" and "should have" in verdicts["copies"][1]
    assert verdicts["easy"] == ("open", "The result also uses a table that the key does not have.")


def test_a_result_that_runs_on_holds_up_nothing_else(mark):
    key = a_key("none")
    answers = right_answers(key, "ann")
    endless = with_settings(
        answers["result"].result, "weka.classifiers.trees.J48 -C 0.25 -M 2", "MultilayerPerceptron -N 1000000"
    )
    sheet = mark(
        key, {"slow": handed_in(key, "slow", answers | {"result": Answer(result=endless)})}, seconds=2
    )
    assert marks_table(sheet)[1][0][2:6] == [1, 1, 1, None]
    assert sheet.papers[0].verdicts["result"].reason.endswith("It took more than 2 seconds.")


def test_settings_read_no_file_import_nothing_and_bring_no_model(tmp_path, monkeypatch):
    key = a_key("none", sample="iris")
    (bait := tmp_path / "private.csv").write_text("class,secret\nIris-setosa,1\n")
    (tmp_path / "planted.py").write_text("raise SystemExit('imported')")
    monkeypatch.syspath_prepend(tmp_path)
    result, tree = right_answers(key, "ann")["result"].result, '"weka.classifiers.trees.J48 -C 0.25 -M 2"'
    join = wb.Scheme.of("Join", table=str(bait))
    step = {"id": 90, "type": "Step", "fields": {"scheme": {"scheme": join.full_text}}}
    packer = Packer()
    model = packer.pack(wb.classify(wb.open_sample("iris"), "ZeroR").model.learner)
    fitted = with_settings(result, '{"scheme": ' + tree + "}", json.dumps(model))
    for changed, fault in (
        (
            with_settings(result, '"steps": []', f'"steps": [{json.dumps(step)}]'),
            "names a file or an address",
        ),
        (with_settings(result, tree, '"planted.Learner"'), "There is no algorithm called"),
        (replace(fitted, procedure=replace(fitted.procedure, arrays=tuple(packer.arrays))), "brings a model"),
    ):
        with pytest.raises(WorkbenchError, match=fault):
            rerun(changed.procedure, Variant(key.assignment, "ann"), None, None, SILENT)
    assert len(wb.open_table(bait).data) == 1


def test_oversized_and_crafted_files_are_listed(mark):
    key = a_key("none")
    plain = handed_in(key, "ann", {"text": Answer("words")})
    with zipfile.ZipFile(io.BytesIO(plain)) as archive:
        manifest = {"manifest.json": archive.read("manifest.json")}
    zeros = bytes(33 * 1024**2)
    sheet = mark(
        key,
        {
            "large": zeros,
            "bomb": zipped(manifest | {"arrays/0.npy": zeros}),
            "many.zip": zipped({str(number): plain for number in range(51)}),
            "bzip.handin": zipped(manifest, zipfile.ZIP_BZIP2),
            "type": altered(plain, b'"AssignmentAnswer"', b'"Model"'),
            "scheme": altered(plain, b'"words"', b'{"scheme": "J48"}'),
            "long": altered(plain, b"words", b"w" * 50_001),
            "nobody": altered(plain, b'"ann"', b'"../.."'),
            "picture": handed_in(key, "ann", {"text": Answer(pictures=(np.zeros(9, np.uint8),))}),
            "whole": plain,
        },
    )
    assert [paper.file for paper in sheet.papers] == ["whole"]
    reasons = [
        "over the limit of 32 MB",
        "unpacks to more than the limit of 32 MB",
        "too much for one student",
    ]
    reasons += [
        "packed in a way",
        *["It is damaged."] * 2,
        "longer than",
        "needs letters or digits",
        "picture cannot be read",
    ]
    for part, each in zip(reasons, sheet.set_aside, strict=True):
        assert part in each.reason, each.file


@pytest.mark.skipif(os.name == "nt", reason="Windows has no pipes in folders, and links need rights.")
def test_a_folder_leads_nowhere_else(pool, tmp_path):
    key = a_key("none")
    (folder := tmp_path / "class").mkdir()
    (tmp_path / "outside").write_bytes(handed_in(key, "ann", {}))
    (folder / "link").symlink_to(tmp_path / "outside")
    (folder / "loop").symlink_to(tmp_path)
    os.mkfifo(folder / "pipe")
    assert [(each.file, each.reason) for each in Marker(key, pool).mark(folder)] == [
        (name, "It is not a hand-in.") for name in ("link", "loop", "pipe")
    ]


def test_marks_stay_when_late_work_comes_and_hold_for_the_answer_that_got_them(mark, tmp_path):
    key = a_key("none")
    members = {name: handed_in(key, name, {"text": Answer(f"By {name}.")}) for name in ("ann", "bob")}
    sheet, essay = mark(key, members), key.assignment.questions[4]
    second_window = Sheet(key, sheet.papers, sheet.file)
    sheet.give(sheet.papers[0], essay, 1.5, "Good.")
    second_window.give(sheet.papers[1], essay, 0.5, "Thin.")
    members |= {"ann again": handed_in(key, "ann", {"text": Answer("By ann."), "choice": Answer("yes")})}
    members |= {f"{name} late": handed_in(key, name, {"text": Answer("New.")}) for name in ("bob", "cat")}
    sheet = mark(key, members)
    assert [row[6] for row in marks_table(sheet)[1]] == [1.5, None, None]
    assert sheet.mark_of(sheet.papers[1], essay).earlier.comment == "Thin."
    assert "Changed since you marked it: question 5." in sheet.remarks_on(sheet.papers[1])

    sheet.file.write_bytes(b"PK damaged")
    with pytest.raises(WorkbenchError, match=r"k\.marks: It is damaged"):
        sheet.give(sheet.papers[0], essay, 2, "")
    assert sheet.file.read_bytes() == b"PK damaged"


def test_a_students_text_stays_text(mark, tmp_path):
    key, formula = a_key("none"), "=SUM(1,2)"
    answers = {"text": Answer("<script>alert(1)</script>")}
    sheet = mark(key, {"=1+1": handed_in(key, "=../../007", answers, student_name=formula)})
    for name in ("marks.csv", "marks.xlsx"):
        save_marks(sheet, tmp_path / name)
    assert not [
        cell
        for cell in (tmp_path / "marks.csv").read_text().replace('"', "").split("\n")[1:]
        if cell[:1] == "="
    ]
    assert ',"=' not in (text := (tmp_path / "marks.csv").read_text()) and ",=" not in text
    with zipfile.ZipFile(tmp_path / "marks.xlsx") as book:
        assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")
    save_feedback(sheet, tmp_path / "pages")
    (page,) = (tmp_path / "pages").iterdir()
    assert (
        page.name == "feedback-7.html"
        and "&lt;script&gt;" in page.read_text()
        and "<script" not in page.read_text()
    )
