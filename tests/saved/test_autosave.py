import json
from datetime import datetime

import numpy as np
import pytest

from tests.saved.projects import facts_of
from workbench import Project
from workbench.errors import FileError
from workbench.plugins.progress import SILENT
from workbench.project.saved.autosave import About, read_autosave, write_autosave

LONG = np.arange(10_000.0)


def copied(folder, *arrays):
    project = Project(tabs={"any": {"arrays": arrays}})
    write_autosave(project, About("work", None, datetime.now()), folder, SILENT)
    return facts_of(arrays)


def recovered(folder):
    return facts_of(read_autosave(folder, SILENT).tabs["any"]["arrays"])


def short_arrays(count):
    return [np.arange(number, number + 3 + number % 4) for number in range(count)]


def test_hundreds_of_short_arrays_share_a_file_and_a_long_one_is_written_once(tmp_path):
    copied(tmp_path, LONG, *short_arrays(300))
    first = {(file.name, file.stat().st_mtime_ns) for file in tmp_path.glob("*.npy")}
    facts = copied(tmp_path, *short_arrays(301), LONG)
    second = {(file.name, file.stat().st_mtime_ns) for file in tmp_path.glob("*.npy")}
    assert (len(first), len(second), len(first & second)) == (2, 2, 1)
    np.testing.assert_equal(recovered(tmp_path), facts)


def test_a_shared_file_that_was_cut_short_is_refused(tmp_path):
    copied(tmp_path, *short_arrays(300))
    (file,) = tmp_path.glob("*.npy")
    file.write_bytes(file.read_bytes()[:-1])
    with pytest.raises(FileError, match="damaged"):
        recovered(tmp_path)


def test_a_copy_without_a_list_of_files_is_recovered(tmp_path):
    facts = copied(tmp_path, LONG, *short_arrays(3))
    manifest = json.loads((tmp_path / "manifest.json").read_text())
    del manifest["files"]
    (tmp_path / "manifest.json").write_text(json.dumps(manifest))
    np.testing.assert_equal(recovered(tmp_path), facts)
