"""Importing takes longer than a small job does, so a command and the window each load only what they need."""

import json
import os
import subprocess
import sys
from pathlib import Path

from workbench.plugins.registry import Registry, _built_in_modules, registry

ROOT = Path(__file__).parent.parent
SLOW_LIBRARIES = {"babel", "numba", "pandas", "PIL", "pyqtgraph", "scipy", "sklearn", "statsmodels"}
COMMAND = """
from workbench.compiling.waiting import WaitingKernel
from workbench.__main__ import main
WaitingKernel._seconds_left = {seconds}
sys.argv[1:] = ["classify", "resources/samples/iris.arff", "J48", "--json"]
main()
"""


def imported_by(code):
    """The modules, and the lines that it printed."""
    environment = {name: value for name, value in os.environ.items() if name != "WORKBENCH_ALWAYS_COMPILE"}
    command = [sys.executable, "-c", f"import sys\n{code}\nprint(*sys.modules)"]
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    *lines, modules = done.stdout.splitlines()
    return set(modules.split()), lines


def test_a_tree_on_iris_needs_no_slow_library_and_no_other_algorithm_or_command():
    modules, (printed,) = imported_by(COMMAND.format(seconds=60))
    assert json.loads(printed)["accuracy"] == 96
    assert not modules & {*SLOW_LIBRARIES, "PySide6", "workbench.api", "workbench.cli.mark"}
    assert len([name for name in modules if name.startswith("workbench.algorithms.")]) < 25
    assert len([name for name in modules if name.startswith("workbench.")]) < 400


def test_a_job_that_outgrows_plain_python_goes_on_with_machine_code():
    modules, (printed,) = imported_by(COMMAND.format(seconds=0.01))
    assert json.loads(printed)["accuracy"] == 96 and "numba" in modules


def test_each_built_in_name_is_found_without_loading_all():
    everything = registry()
    for plugin in everything.plugins():
        for name in plugin.all_names():
            word = name.rpartition(".")[2]
            assert {*Registry(_built_in_modules())._matches(word, None)} == {
                *everything._matches(word, None)
            }, name


WINDOW = """
import os
os.environ["QT_QPA_PLATFORM"] = "offscreen"
from PySide6.QtWidgets import QApplication
from ui import application, preloading
from workbench.jobs import WorkerPool
running, pool = QApplication([]), WorkerPool(spare=False)
window = application.MainWindow(pool)
print(*sys.modules)
print(*preloading._steps())
pool.close()
"""


def test_the_window_is_built_without_plots_and_most_algorithms_which_follow_it():
    later, (first, _) = imported_by(WINDOW)
    first = set(first.split())
    assert not first & SLOW_LIBRARIES
    assert len([name for name in first if name.startswith("workbench.algorithms.")]) < 60
    assert {"pyqtgraph", "ui.classify.result_page", "workbench.algorithms.filters.rows.smote"} <= later
    assert not later & {"numba", "pandas", "sklearn"}
