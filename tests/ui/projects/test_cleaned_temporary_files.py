import os
import shutil

import numpy as np
import pytest

from tests.tables import table
from ui.projects import autosave
from workbench import open_project, save_table
from workbench.locations import user_folder


@pytest.mark.skipif(os.name == "nt", reason="Nobody can delete a file that a worker maps.")
def test_runs_autosave_and_saving_outlast_the_temporary_files(user, pool, monkeypatch, tmp_path):
    monkeypatch.setattr(autosave, "AUTOSAVE_SECONDS", 0)
    shutil.rmtree(user_folder() / "recovery", ignore_errors=True)
    sizes = np.arange(40_000.0)
    save_table(table(size=sizes, kind=["a", "b", "b", "b"] * 10_000), tmp_path / "long.arff")
    user.open_file(tmp_path / "long.arff")
    assert list(pool.folder.iterdir())

    shutil.rmtree(pool.folder)
    user.run("Classify", "ZeroR")
    assert "75%" in user.text()

    user.wait()
    assert list(user_folder().glob("recovery/*/about.json"))

    shutil.rmtree(pool.folder)
    user.answer_file_dialogs(tmp_path / "work")
    user.press("Ctrl+S")
    assert (open_project(tmp_path / "work.workbench").prepared.data.column(0) == sizes).all()
