"""The files of the first release with assignments open, and get the marks that they got then."""

import json
from pathlib import Path

import workbench as wb
from workbench import cli
from workbench.assignments.opening import work_from
from workbench.plugins.progress import SILENT

FOLDER = Path(__file__).parent / "assignments-1"


def test_the_students_file_the_practice_file_and_a_project_open():
    works = [work_from(FOLDER / f"{name}.assignment", SILENT) for name in ("trees", "practice")]
    works.append(wb.open_project(FOLDER / "doing.workbench").tabs["classroom"]["work"])
    for task in (work.assignment for work in works):
        assert (task.title, len(task.data), len(task.pictures), task.points) == ("Trees", 150, 1, 6)
    assert [work.key is not None for work in works] == [False, True, False]
    assert works[2].answers["text"].text == "It is pruned."


def test_the_command_gives_the_old_marks(capsys, tmp_path):
    command = [
        "mark",
        str(FOLDER / "trees.answerkey"),
        str(FOLDER / "ann.handin"),
        "--seconds",
        "600",
        "--json",
    ]
    assert cli.main([*command, "--out", str(tmp_path / "marks.xlsx"), "--feedback", str(tmp_path)]) == 0
    (ann,) = json.loads(capsys.readouterr().out)["students"]
    assert (ann["id"], ann["name"], ann["points"], ann["remarks"]) == (
        "Ann 7",
        "Ann Lee",
        [1, 1, 1, 1, 1.5],
        [],
    )
    assert wb.open_table(tmp_path / "marks.xlsx").data.column("Total").tolist() == [5.5]
    page = (tmp_path / "feedback-ann7.html").read_text("utf-8")
    assert "Say more." in page and "5.5 of 6 points" in page and "data:image/png" in page


def test_the_command_says_what_is_wrong_with_its_input(capsys):
    for key, folder, fault in (
        ("trees.assignment", ".", "is the students' file"),
        ("trees.answerkey", "absent", "absent: No such file"),
        ("trees.answerkey", "../projects.py", "neither a folder nor a whole zip file"),
    ):
        assert cli.main(["mark", str(FOLDER / key), str(FOLDER / folder)]) == 1
        assert fault in capsys.readouterr().err
    assert cli.main(["mark", key := str(FOLDER / "trees.answerkey"), str(FOLDER), "--feedback", key]) == 1
    assert "trees.answerkey is not a folder" in capsys.readouterr().err


def test_info_lists_the_results_of_a_project(capsys):
    project = FOLDER.parent / "projects-1" / "every-result.workbench"
    assert cli.main(["info", str(project), "--json"]) == 0
    results = json.loads(capsys.readouterr().out)["results"]
    assert len(results) == len(wb.open_project(project).results)
    assert {"classify", "cluster", "associate", "select", "sequences"} <= {each["tab"] for each in results}
    assert cli.main(["info", str(project)]) == 0
    assert results[0]["score"] in capsys.readouterr().out
    assert cli.main(["info", str(FOLDER / "doing.workbench")]) == 0
    assert capsys.readouterr().out == "The project holds no results.\n"
