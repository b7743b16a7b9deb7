import os
import subprocess
import sys
import time

import pytest

from workbench import Project, open_project
from workbench.project.opening import from_table

SAVE_MUCH = """
import sys
import numpy as np
from workbench import Attribute, Column, Dataset, Project, WorkbenchError
from workbench.project.opening import from_table
random = np.random.default_rng(0)
data = Dataset.of([Column(Attribute(f"a{n}"), random.random(400_000).round(3)) for n in range(20)])
if len(sys.argv) > 2:
    import resource
    resource.setrlimit(resource.RLIMIT_FSIZE, (200_000, 200_000))
try:
    Project(from_table(data)).save(sys.argv[1])
except WorkbenchError as fault:
    print(fault)
"""


@pytest.fixture
def old(iris, tmp_path):
    Project(from_table(iris)).save(tmp_path / "work.workbench")
    return tmp_path / "work.workbench"


def test_a_save_that_is_killed_midway_leaves_the_old_file_whole(old, iris):
    before = old.read_bytes()
    with subprocess.Popen([sys.executable, "-c", SAVE_MUCH, old]) as saver:
        while not any(file.stat().st_size > 100_000 for file in old.parent.glob(".*.saving")):
            assert saver.poll() is None
            time.sleep(0.002)
        saver.kill()
    assert old.read_bytes() == before and open_project(old).prepared.data.equals(iris)
    (leftover,) = old.parent.glob(".*.saving")
    for age, stays in ((60, True), (200_000, False)):
        os.utime(leftover, (time.time() - age,) * 2)
        Project().save(old)
        assert leftover.exists() == stays


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot limit a process's files")
def test_a_save_that_runs_out_of_room_says_so_and_leaves_the_old_file_whole(old):
    before = old.read_bytes()
    said = subprocess.check_output([sys.executable, "-c", SAVE_MUCH, old, "limited"], text=True)
    assert "work.workbench could not be saved" in said and "Make room on the disk" in said
    assert old.read_bytes() == before and list(old.parent.iterdir()) == [old]
