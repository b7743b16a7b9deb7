import os
import shutil
import subprocess
import sys

import pytest
from PySide6.QtWidgets import QPlainTextEdit

from tests.saved.projects import KEPT, manifest_of, rewrite
from tests.ui.user import cells
from ui.projects import autosave
from ui.projects.autosave import abandoned
from workbench import open_project

WORK_UNTIL_KILLED = """
import sys
from datetime import datetime
from pathlib import Path
from ui.projects.autosave import Claim
from workbench import open_project
from workbench.project.saved.autosave import About, write_autosave
claim = Claim(Path(sys.argv[2]))
assert claim.take()
write_autosave(open_project(sys.argv[1]), About("<b>mine</b>", None, datetime.now()), claim.folder, None)
print("kept", flush=True)
input()
"""


@pytest.fixture
def path(tmp_path):
    return shutil.copy(KEPT, tmp_path / "work.workbench")


def test_unsaved_work_is_copied_without_writing_the_data_twice(user, copies, monkeypatch, tmp_path):
    def copy_now():
        user.wait()
        return {file.name: file.stat().st_mtime_ns for file in copies.glob("*/*.npy")}

    monkeypatch.setattr(autosave, "AUTOSAVE_SECONDS", 0)
    user.open_sample("iris")
    assert not copy_now()
    user.run("Classify", "ZeroR")
    first = copy_now()
    user.run("Classify", "OneR")
    assert first and first.items() < copy_now().items()
    assert not list(abandoned())
    user.answer_file_dialogs(tmp_path / "work")
    user.press("Ctrl+S")
    assert not list(copies.glob("*/about.json"))
    user.until(lambda: not list(copies.iterdir()))


def test_work_is_offered_once_its_process_is_killed_and_not_before(user, copies, tmp_path):
    window, offer = user.window, user.window.projects.recovery
    (copies / "other").mkdir(parents=True)
    command = [sys.executable, "-c", WORK_UNTIL_KILLED, KEPT, copies / "other"]
    paths = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=paths
    ) as other:
        assert other.stdout.readline() == "kept\n"
        assert not list(abandoned())
        other.kill()
    offer.offer_all()
    assert "unsaved work on '<b>mine</b>'" in offer.text() and not list(abandoned())
    user.click("Recover it")
    assert len(cells(window.classify.results.list)) == 3 and window.isWindowModified() and not offer.text()
    assert window.classify.options.test().percent == 80 and not window.banner.text()
    assert (copies / "other" / "manifest.json").exists()
    window.close()
    user.click("Don't save")
    assert not list(copies.glob("*/about.json"))
    user.until(lambda: not list(copies.iterdir()))


def test_a_result_and_a_setting_of_a_missing_plugin_survive_a_save(user, path):
    rewrite(path, lambda text: text.replace("weka.classifiers.trees.J48", "gone.J49"))
    user.open_file(path)
    frame = user.window.classify
    assert "gone.J49" in user.window.banner.text() and len(cells(frame.results.list)) == 2
    assert "Install the plugin" in frame.lost.text() and "Fit it again" not in user.text()
    user.click("Show its report")
    assert "Confusion Matrix" in user.find(QPlainTextEdit).toPlainText()
    user.front.close()
    user.press("Ctrl+S")
    rewrite(path, lambda text: text.replace("gone.J49", "weka.classifiers.trees.J48"))
    user.open_file(path)
    assert cells(frame.results.list)[2][0].startswith("J48") and "-M 5" in frame.editor.text.text()
    assert not user.window.banner.text() and not frame.lost.text()


def test_a_model_that_cannot_be_loaded_is_fitted_again_with_a_button(user, path):
    before = open_project(path).tabs["classify"]["results"][0]
    rewrite(path, lambda text: text.replace('"type": "WithThreshold"', '"type": "Later"'))
    rewrite(path, lambda text: text.replace('"percent": 80', '"percent": "many"'))
    user.open_file(path)
    assert "Some settings were damaged" in user.window.banner.text()
    user.click("Fit it again")
    frame = user.window.classify
    assert frame.results.current.reading == before.reading and not frame.lost.text()
    user.press("Ctrl+S")
    assert len(manifest_of(path)["content"]["tabs"]["classify"]["results"]) == 3
    assert not open_project(path).notes
