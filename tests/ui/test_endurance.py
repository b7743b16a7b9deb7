import subprocess
import sys
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtWidgets import QApplication

from tests.ui.monkey.unsaved import Unsaved
from workbench.project import editing, opening


def test_random_actions_find_no_fault():
    command = [sys.executable, "-m", "tests.ui.monkey", "--steps", "80", "--seed", "2"]
    ran = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stdout + ran.stderr
    assert " quit\n" in ran.stdout and ran.stdout.endswith("80 steps, 0 kinds of fault\n")


def test_the_driver_notices_steps_that_go_without_a_question(user):
    faults, workspace = [], user.window.workspace
    unsaved = Unsaved(faults.append)
    unsaved.begin(user.window)
    user.open_sample("iris")
    workspace.change(editing.add_step, "Normalize")
    user.wait()
    unsaved.look_at_rest()
    assert not faults
    workspace.take(opening.from_sample("weather.nominal", None))
    assert faults == ["Unsaved work went without a question: step"]


def test_runs_and_undos_leave_no_widget_behind(user):
    def objects_after(rounds):
        for _ in range(rounds):
            user.tab("Preprocess")
            user.window.workspace.change(editing.add_step, "Normalize")
            user.wait()
            user.run("Classify")
            user.tab("Curves")
            user.click(user.window.classify.results.delete_button)
            user.press("Ctrl+Z")
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        shown = [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]
        return len(shown), len(user.window.findChildren(QObject))

    user.open_sample("iris")
    assert objects_after(2) == objects_after(4)
