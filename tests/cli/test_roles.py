"""--role and --as-weka, and the scripts and commands that repeat them."""

import json
import runpy
from dataclasses import replace
from pathlib import Path

import pytest

import workbench as wb
from tests.tied_tables import numbered_noise, patients, saved
from workbench.cli import main
from workbench.export.repeating import repetition
from workbench.models.recipe import Prepared
from workbench.plugins.progress import SILENT
from workbench.project import editing, opening
from workbench.project.runs import make_run


@pytest.fixture
def run(capsys):
    def figures(*words):
        assert main([*map(str, words), "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return figures


@pytest.fixture
def state(tmp_path):
    return opening.from_file(Path(saved(patients(), tmp_path)), wb.ImportSettings(), SILENT)


def roles_in(figures):
    return {a["name"]: (a["role"], a["guessed"]) for a in figures["attributes"] if a["role"] != "input"}


def test_info_tells_guesses_from_choices(run, state, capsys):
    found = roles_in(run("info", state.origin.path, "--role", "a=carried"))
    assert found == {"patient": ("group", True), "a": ("carried", False), "ill": ("class", False)}
    main(["info", str(state.origin.path)])
    assert "group (guessed)" in capsys.readouterr().out


def test_a_role_overrules_the_project(run, state, tmp_path):
    wb.Project(editing.choose_role(state, "a", wb.Role.CARRIED, SILENT)).save(
        project := tmp_path / "p.workbench"
    )
    for source in ([project], [state.origin.path, "--recipe", project]):
        assert set(roles_in(run("info", *source))) == {"patient", "a", "ill"}
        assert set(roles_in(run("info", *source, "--role", "a=input", "--role", "b=time"))) == {
            "patient",
            "b",
            "ill",
        }
        assert run("classify", *source, "IBk", "--role", "patient=input")["accuracy"] == 100


@pytest.mark.parametrize(
    ("roles", "message"),
    [
        (["a=boss"], "no role called 'boss'"),
        (["z=group"], "no attribute called 'z'"),
        (["a"], "--role takes"),
        (["patient=time"], "can be the time"),
        (["a=time", "b=time"], "only one the time"),
    ],
)
def test_a_wrong_role_is_refused(state, capsys, roles, message):
    assert main(["info", str(state.origin.path), *(f"--role={role}" for role in roles)]) == 1
    assert message in capsys.readouterr().err


def test_commands_take_as_weka(run, tmp_path):
    file = saved(numbered_noise(), tmp_path)
    assert run("select", file, "CfsSubsetEval", "--as-weka")["selected"] == ["id"]
    assert run("cluster", file, "SimpleKMeans", "--as-weka")["sizes"] == [50, 50]
    assert run("diagnose", file, "J48", "importance", "--as-weka")["attribute"][0] == "id"
    assert "id" not in run("diagnose", file, "J48", "importance")["attribute"]
    compare = ["compare", "--data", file, "--scheme", "J48", "--runs", 1, "--cores", 1]
    assert run(*compare)["cells"][0]["mean"] < 60 < 95 < run(*compare, "--as-weka")["cells"][0]["mean"]


def test_the_class_is_let_into_clustering_by_a_flag(run):
    command = ["cluster", "sample:iris", "SimpleKMeans -N 3"]
    assert run(*command)["sizes"] == run(*command, "--ignore", "last", "--as-weka")["sizes"] == [61, 50, 39]
    assert run(*command, "--include-class")["sizes"] == [50, 50, 50]


def test_predict_shows_what_is_carried_and_does_not_ask_for_it(run, state, tmp_path):
    run(
        "classify", state.origin.path, "IBk", "--filter", "Normalize", "--save", model := tmp_path / "m.model"
    )
    (new := tmp_path / "new.csv").write_text("a,b,c,patient\n0.1,0.1,0.1,P900\n")
    found = run("predict", model, new)
    assert (found["carried"], found["warnings"]) == ({"patient": ["P900"]}, [])
    new.write_text("a,b,c\n0.1,0.1,0.1\n")
    assert run("predict", model, new) == found | {"carried": {}}


def repeated(result, state, prepared, folder):
    found = repetition(make_run(result, state.origin, prepared), folder / "again.py", False, SILENT)
    return runpy.run_path(found.saved_as)["result"], found


@pytest.mark.parametrize("as_weka", [False, True])
def test_scripts_and_commands_repeat_roles_and_the_switch(state, tmp_path, capsys, as_weka):
    state = editing.add_step(editing.choose_role(state, "a", wb.Role.CARRIED, SILENT), "Normalize", SILENT)
    result = wb.cluster(state.prepared, "SimpleKMeans", test=wb.PercentageSplit(), as_weka=as_weka)
    again, found = repeated(result, state, state.prepared, tmp_path)
    assert again.figures == result.figures and '"patient": "group"' in found.saved_as.read_text()
    capsys.readouterr()
    assert main([*found.words, "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["sse"] == result.figures["sse"]


def test_a_result_from_before_roles_exports_its_old_figure(tmp_path):
    state = opening.from_file(Path(saved(numbered_noise(), tmp_path)), wb.ImportSettings(), SILENT)
    old = replace(Prepared.of(state.prepared).adding("Normalize").as_in_weka(), guesses=None)
    result = replace(wb.classify(old, "J48", refit="class-aware", as_weka=True), as_weka=None)
    assert repeated(result, state, old, tmp_path)[0].metrics.accuracy == result.metrics.accuracy > 95
