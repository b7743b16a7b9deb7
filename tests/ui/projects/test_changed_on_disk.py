import json
import os
from dataclasses import replace

import pytest

from tests.ui.projects.acts import add_steps, crash_and_recover, is_marked, question, save
from workbench import open_project
from workbench.project.saved.autosave import about_autosave


@pytest.fixture
def path(user, copies, tmp_path):
    """A saved project, with a step added since."""
    user.open_sample("iris")
    save(user, tmp_path / "work.workbench")
    add_steps(user, "Normalize")
    return tmp_path / "work.workbench"


def save_in_another_window(path):
    replace(open_project(path), tabs={"sequences": {"typed": "theirs"}}).save(path)
    return path.read_bytes()


@pytest.mark.parametrize("recovered", [False, True])
def test_anothers_save_is_replaced_only_on_request(user, path, tmp_path, recovered):
    theirs = save_in_another_window(path)
    if recovered:
        crash_and_recover(user)
    user.press("Ctrl+S")
    assert question(user) == "'work.workbench' has changed since you opened or saved it."
    user.click("Cancel")
    assert is_marked(user)
    user.window.close()
    user.click("Save")
    user.answer_file_dialogs(tmp_path / "mine.workbench")
    user.click("Save under another name…")
    assert not user.window.isVisible() and path.read_bytes() == theirs
    assert open_project(tmp_path / "mine.workbench").prepared.recipe.steps


def test_replacing_is_obeyed(user, path):
    save_in_another_window(path)
    user.press("Ctrl+S")
    user.click("Replace it")
    assert open_project(path).prepared.recipe.steps and not is_marked(user)


def test_a_file_that_holds_the_same_brings_no_question(user, path):
    os.utime(path, (0, 0))
    crash_and_recover(user)
    user.press("Ctrl+S")
    assert open_project(path).prepared.recipe.steps and not is_marked(user)


def test_the_file_of_a_copy_from_the_first_release_counts_as_changed(path, tmp_path):
    (tmp_path / "about.json").write_text(json.dumps({"title": "t", "path": str(path), "time": "2026-01-01"}))
    assert about_autosave(tmp_path).file.has_changed
