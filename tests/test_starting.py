"""A start that fails says so, also where nothing that is printed can be seen."""

import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from workbench import alert, cli

ROOT = Path(__file__).parent.parent
AS_PYTHONW = "import sys; sys.stdout = sys.stderr = None"
with_a_stand_in_box = pytest.mark.skipif(sys.platform != "linux", reason="A real box would wait for a click.")


class Desktop:
    """Its message box writes to a file, and what lies in its folder hides the installed libraries."""

    def __init__(self, folder):
        self.folder = folder
        (folder / "zenity").write_text(f'#!/bin/sh\nprintf "%s\\n" "$@" >> "{folder}/shown"\n')
        (folder / "zenity").chmod(0o755)
        (folder / "sitecustomize.py").write_text(AS_PYTHONW)

    def spoil(self, library):
        (self.folder / f"{library}.py").write_text(f"raise ImportError('DLL load failed for {library}')")

    def start(self, *arguments, **variables):
        """What the box showed."""
        places = {"PATH": self.folder, "PYTHONPATH": f"{self.folder}:{ROOT}", "WORKBENCH_HOME": self.folder}
        environment = os.environ | places | variables
        assert subprocess.call([sys.executable, *arguments], env=environment, cwd=self.folder, timeout=120)
        return (self.folder / "shown").read_text() if (self.folder / "shown").exists() else ""


@pytest.fixture
def desktop(tmp_path):
    return Desktop(tmp_path)


@with_a_stand_in_box
@pytest.mark.parametrize(
    ("library", "command"),
    [
        ("PySide6", ["-m", "workbench"]),
        ("numpy", ["-m", "workbench", "iris.arff"]),
        ("numpy", [ROOT / "main.py"]),
        ("numpy", ["explorer-workbench"]),
        ("platformdirs", ["-m", "workbench"]),
    ],
)
def test_a_library_that_does_not_load_is_named(desktop, library, command):
    (desktop.folder / "explorer-workbench").write_text("from workbench.__main__ import main; main()")
    desktop.spoil(library)
    shown = desktop.start(*command)
    assert shown.count("could not start") == 1 and f"DLL load failed for {library}" in shown
    if library != "platformdirs":
        assert str(desktop.folder / "log.txt") in shown
        assert f'{library}.py", line 1' in (desktop.folder / "log.txt").read_text()


@with_a_stand_in_box
@pytest.mark.parametrize("command", [["-c", "import workbench.data"], ["-m", "workbench", "list"]])
def test_a_script_or_a_command_gets_no_box_and_no_log(desktop, command):
    desktop.spoil("numpy")
    assert not desktop.start(*command) and not (desktop.folder / "log.txt").exists()


@with_a_stand_in_box
def test_qt_is_heard_before_it_aborts(desktop):
    assert "no Qt platform plugin" in desktop.start("-m", "workbench", QT_QPA_PLATFORM="absent")
    assert 'Qt platform plugin "absent"' in (desktop.folder / "log.txt").read_text()


@with_a_stand_in_box
def test_a_set_up_that_fails_is_shown(desktop):
    checkout = desktop.folder / "checkout"
    for name in ("main.py", "workbench/alert.py", ".ci/with_uv.py"):
        (checkout / name).parent.mkdir(exist_ok=True)
        shutil.copy(ROOT / name, checkout / name)
    (desktop.folder / "uv").write_text("#!/bin/sh\necho 'error: Failed to download numpy' >&2; exit 2")
    (desktop.folder / "uv").chmod(0o755)
    code = f"{AS_PYTHONW}; import runpy; runpy.run_path('checkout/main.py', run_name='__main__')"
    assert "Failed to download numpy" in desktop.start("-I", "-S", "-c", code)


def test_windows_shows_its_own_box(monkeypatch):
    monkeypatch.setattr(ctypes, "windll", Mock(), raising=False)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "win32")
        patch.setattr(sys, "stderr", None)
        alert.alert("No Qt.")
    assert ctypes.windll.user32.MessageBoxW.call_args.args[:3] == (None, "No Qt.", "Explorer Workbench")


def test_no_command_is_taken_for_a_file():
    assert not any(alert.asks_for_window([word]) for word in [*cli.commands(), "--help"])


def test_a_pipe_gets_every_letter_whatever_the_code_page(tmp_path):
    (tmp_path / "cities.csv").write_text("city,size\n北京,21\nZürich,1\n", "utf-8")
    as_on_windows = "import sys; sys.stdout.reconfigure(encoding='cp1252')"
    start = f"{as_on_windows}; from workbench.__main__ import main; main()"
    command = [sys.executable, "-c", start, "info", tmp_path / "cities.csv", "--rows", "2"]
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONIOENCODING"}
    assert "北京" in subprocess.check_output(command, cwd=ROOT, env=environment).decode("utf-8")
