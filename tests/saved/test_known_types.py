"""A project is opened by a worker that has imported nothing else."""

import subprocess
import sys
from pathlib import Path

import workbench as wb

UNKNOWN_ON_OPENING = """
import importlib, pkgutil, sys, workbench
from workbench.storage.stored import STORED_TYPES
workbench.open_project(sys.argv[1])
known = set(STORED_TYPES)
for module in pkgutil.walk_packages(workbench.__path__, "workbench."):
    if not module.name.endswith("__main__"):
        importlib.import_module(module.name)
print(sorted(set(STORED_TYPES) - known))
"""


def test_a_new_process_knows_every_type_that_a_project_can_hold(tmp_path):
    wb.Project().save(path := tmp_path / "empty.workbench")
    command = [sys.executable, "-c", UNKNOWN_ON_OPENING, str(path)]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.stdout.strip() == "[]", done.stderr
