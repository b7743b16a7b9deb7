"""Exported scripts and commands give the figures of the result that they came from."""

import ast
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import workbench
from tests.sharing import results
from workbench import Scheme, WorkbenchError
from workbench.cli import main
from workbench.export.repeating import repetition
from workbench.export.replay import scheme_text
from workbench.plugins.progress import SILENT
from workbench.plugins.registry import registry
from workbench.project.editing import choose_class
from workbench.project.experiments import shared_experiment

ENVIRONMENT = os.environ | {"PYTHONPATH": str(Path(__file__).parents[2]), "PYTHONUTF8": "1"}
RUN_ALL = """
import contextlib, io, json, runpy, sys
found = {}
for path in sys.argv[1:]:
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        result = runpy.run_path(path)["result"]
    found[path] = printed.getvalue(), result.predictions.output.tolist() if hasattr(result, "predictions") else None
print(json.dumps(found))
"""
NO_COMMAND = {
    "never": "thresholds from 0 to 1",
    "stranded": "does not have",
    "test-file-unlike": "import settings",
}
BESIDE = {
    "long-step": ["long-step.text.txt"],
    "pasted": ["pasted.data.arff"],
    "gone": ["gone.data.arff", "gone.test.arff"],
    "changed": ["changed.data.arff"],
}


def script_of(run, path=None, with_copy=False):
    return repetition(run, path, with_copy, SILENT)


def test_every_result_is_repeated_by_its_script_and_by_its_command(tmp_path, capsys, subtests):
    """All in one new process, since starting one takes longer than any of them."""
    runs, folder = results.every_result(tmp_path), tmp_path / "scripts"
    folder.mkdir()
    workbench.Project(tabs={"all": {"results": tuple(runs.values())}}).save(tmp_path / "all.workbench")
    reopened = dict(
        zip(runs, workbench.open_project(tmp_path / "all.workbench").tabs["all"]["results"], strict=True)
    )
    saved = {name: script_of(run, folder / f"{name}.py") for name, run in runs.items()}
    command = [sys.executable, "-c", RUN_ALL, *(each.saved_as for each in saved.values())]
    repeated = json.loads(subprocess.check_output(command, env=ENVIRONMENT))
    assert sorted(path.name for path in folder.iterdir() if path.suffix != ".py") == sorted(
        name for names in BESIDE.values() for name in names
    )
    for name, run in runs.items():
        with subtests.test(name):
            found, wanted = saved[name], results.figures(run.report)
            assert script_of(reopened[name], found.saved_as) == found
            printed, output = repeated[str(found.saved_as)]
            assert results.figures(printed) == wanted
            assert output is None or output == run.result.predictions.output.tolist()
            nodes = [node for node in ast.walk(ast.parse(found.script)) if isinstance(node, ast.Attribute)]
            assert {node.attr for node in nodes if getattr(node.value, "id", "") == "wb"} <= {
                *workbench.__all__
            }
            assert len(found.script.splitlines()) < 40
            assert all(
                file in found.script and file in " ".join(found.beside) for file in BESIDE.get(name, ())
            )
            if name in NO_COMMAND:
                with pytest.raises(WorkbenchError, match=NO_COMMAND[name]):
                    found.command("bash")
            else:
                assert main(found.words) == 0, capsys.readouterr().err
                assert results.figures(capsys.readouterr().out).startswith(wanted)


def test_an_experiment_is_repeated_by_its_script_and_by_its_command(tmp_path, capsys):
    states = [results.sample("weather.numeric"), results.opened(results.awkward_file(tmp_path))]
    states[1] = results.after(choose_class(states[1], results.NAMES[3], SILENT), "Normalize")

    def shared(*states):
        data = {state.origin.title: state.prepared for state in states}
        test = workbench.PercentageSplit(60)
        made = workbench.compare(data, ["ZeroR", "OneR"], test, 2, baseline="OneR", metric="kappa", cores=1)
        return shared_experiment(made, tuple(state.origin for state in states))

    both, one = shared(*states), shared(states[1])
    found = script_of(both, tmp_path / "both.py")
    printed = subprocess.check_output([sys.executable, found.saved_as], env=ENVIRONMENT, encoding="utf-8")
    assert results.figures(printed) == results.figures(both.report)
    with pytest.raises(WorkbenchError, match="these differ"):
        found.command("bash")
    assert main([*script_of(one).words, "--cores", "1", "--json"]) == 0
    cells = json.loads(capsys.readouterr().out)["cells"]
    assert [cell["verdict"] == "baseline" for cell in cells] == [False, True]
    assert all(f"{cell['mean']:.2f}" in one.report for cell in cells) and cells[1]["mean"] > 0


def test_a_script_is_short_and_plain():
    state = results.after(results.sample("iris"), "Remove -R 1")
    assert script_of(results.classified(state, "J48", workbench.CrossValidation())).script.splitlines()[
        2:
    ] == [
        "# Classification of iris.",
        "# In the window: J48 got 96% right for 'class'.",
        "",
        "import workbench as wb",
        "",
        'data = wb.open_sample("iris")',
        'data = wb.prepare(data, ["Remove -R sepallength"], class_name="class")',
        "",
        'result = wb.classify(data, "J48 -C 0.25 -M 2", wb.CrossValidation(folds=10, seed=1), refit="class-aware")',
        "print(wb.text_report(result))",
    ]


@pytest.mark.skipif(
    not shutil.which("bash") or sys.platform == "win32", reason="needs bash, and Unix file names"
)
def test_awkward_names_stay_text_in_a_script_that_is_moved_and_in_a_real_shell(tmp_path):
    run = results.awkward_run(
        results.awkward_file(tmp_path, 'coding: rot13\nprint("run")\n""" \\' + results.FILE)
    )
    printed = subprocess.check_output(
        ["bash", "-c", script_of(run).command("bash") + " --json"], env=ENVIRONMENT
    )
    assert json.loads(printed)["confusion"] == run.result.metrics.confusion.tolist()
    assert json.loads(printed)["threshold"] == {"label": results.LABELS[1], "probability": 0.3}
    (tmp_path / "here").mkdir()
    script_of(run, tmp_path / "here" / "mine.py", with_copy=True)
    run.origin.path.unlink()
    moved = (tmp_path / "here").rename(tmp_path / "there")
    printed = subprocess.check_output([sys.executable, moved / "mine.py"], env=ENVIRONMENT, encoding="utf-8")
    assert results.figures(printed) == results.figures(run.report)


def test_data_in_no_file_has_a_command_once_it_is_saved_and_replaces_nothing(tmp_path):
    path = results.written(tmp_path / "rows.csv", results.table_text(",", "."))
    run = results.classified(results.opened(path))
    path.unlink()
    with pytest.raises(WorkbenchError, match=r"'rows.csv' is gone. A command needs a file"):
        script_of(run).command("bash")
    precious = results.written(tmp_path / "mine.data.arff", "precious")
    for _ in range(2):
        assert str(tmp_path / "mine-2.data.arff") in script_of(run, tmp_path / "mine.py").words
    # The copy may have become an input by now, so it is not written again.
    (tmp_path / "mine-2.data.arff").chmod(0o444)
    script_of(run, tmp_path / "mine.py")
    assert precious.read_text() == "precious"
    assert len([*tmp_path.iterdir()]) == 3


@pytest.mark.parametrize("name", ["workbench.py", "random.py"])
def test_a_name_that_would_hide_a_library_is_refused(tmp_path, name):
    with pytest.raises(WorkbenchError, match="own library"):
        script_of(results.classified(results.sample("iris")), tmp_path / name)
    assert [*tmp_path.iterdir()] == []


def test_every_plugin_is_written_as_its_text():
    assert [plugin.name for plugin in registry().plugins() if not scheme_text(Scheme.of(plugin.name))] == []
