"""The other table outlives its file, in a project and beside a script."""

import runpy

import pytest

from tests.reshape.tables import joining, shop
from tests.runs import run_classifier
from workbench import CrossValidation, ImportSettings, Project, Scheme, WorkbenchError, open_project
from workbench.cli import main
from workbench.export.repeating import repetition
from workbench.plugins.progress import SILENT
from workbench.project import editing, opening


@pytest.fixture
def state(tmp_path):
    orders, customers = shop(tmp_path)
    state = opening.from_file(orders, ImportSettings(), SILENT)
    for step in (joining(customers), "Summarise -K customer"):
        state = editing.add_step(state, step, SILENT)
    return editing.choose_class(state, "left", SILENT)


def test_a_project_runs_its_recipe_again_without_the_file(state, tmp_path):
    Project(state).save(tmp_path / "p.workbench")
    (tmp_path / "customers.csv").unlink()
    reopened = open_project(tmp_path / "p.workbench").state
    assert reopened.prepared.recipe == state.prepared.recipe
    again = editing.choose_class(editing.choose_class(reopened, "age", SILENT), "left", SILENT)
    assert again.data.equals(state.data)


def test_a_script_takes_a_copy_and_a_command_needs_the_file(state, tmp_path, capsys):
    run = run_classifier(state, Scheme.parse("J48"), CrossValidation(), None, SILENT)
    assert main(repetition(run, None, False, SILENT).words) == 0
    assert "Correctly Classified" in capsys.readouterr().out
    (tmp_path / "customers.csv").unlink()
    found = repetition(run, tmp_path / "again.py", False, SILENT)
    repeated = runpy.run_path(str(found.saved_as))["result"]
    assert repeated.predictions.output.tolist() == run.result.predictions.output.tolist()
    with pytest.raises(WorkbenchError):
        found.command("bash")
