import json

import pytest

from workbench import CrossValidation, ImportSettings, Project, classify
from workbench.cli import main
from workbench.plugins.progress import SILENT
from workbench.project import editing, opening, steps

ROWS = ["1,10,a,5", "2,20,a,6", "1,30,b,7", "2,40,b,8"]


def table(path, rows):
    path.write_text("\n".join(["code,size,kind,extra", *rows]))
    return path


@pytest.fixture
def project(tmp_path):
    state = opening.from_file(
        table(tmp_path / "a.csv", ROWS), ImportSettings(types={"code": "nominal"}), SILENT
    )
    state = editing.choose_class(state, "kind", SILENT)
    for step in (steps.remove_attributes(["extra"]), steps.remove_rows([0]), "Normalize"):
        state = editing.add_step(state, step, SILENT)
    Project(state).save(tmp_path / "p.workbench")
    return tmp_path / "p.workbench", state


def figures(capsys, *words):
    assert main([*map(str, words), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_the_recipe_brings_its_types_class_and_steps(project, tmp_path, capsys):
    same = figures(capsys, "info", tmp_path / "a.csv", "--recipe", project[0], "--rows", 9)
    assert same["class"] == "kind" and same["data"] == [["2", 0, "a"], ["1", 0.5, "b"], ["2", 1, "b"]]
    more = ["--class", "code", "--filter", "Remove -R 2"]
    changed = figures(capsys, "info", tmp_path / "a.csv", "--recipe", project[0], *more)
    assert changed["class"] == "code" and [a["name"] for a in changed["attributes"]] == ["code", "kind"]


def test_rows_picked_by_hand_are_not_picked_in_other_data(project, tmp_path, capsys):
    other = figures(capsys, "info", table(tmp_path / "b.csv", ROWS[::-1]), "--recipe", project[0])
    assert other["rows"] == 4 and any("made by hand" in text for text in other["warnings"])


def test_a_project_can_be_the_data(project, tmp_path, capsys):
    (tmp_path / "a.csv").unlink()
    found = figures(capsys, "classify", project[0], "NaiveBayes", "--folds", 3)
    assert found["mae"] == classify(project[1].prepared, "NaiveBayes", CrossValidation(3)).metrics.mae


def test_a_recipe_that_does_not_suit_is_a_message(project, tmp_path, capsys):
    (tmp_path / "c.tsv").write_text("size\textra\n1\t2\n3\t4\n5\t6\n")
    assert main(["info", str(tmp_path / "c.tsv"), "--recipe", str(project[0])]) == 1
    assert "no column 'kind'" in capsys.readouterr().err
    assert main(["info", "sample:iris", "--recipe", str(tmp_path / "a.csv")]) == 1
    assert "not a project" in capsys.readouterr().err
