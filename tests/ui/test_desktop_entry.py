import configparser
import platform
import plistlib
import shlex
import shutil
import subprocess
import sys

import pytest
from PySide6.QtGui import QAction

from ui.desktop_entry import write_bundle, write_entry, write_shortcut

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It runs the launchers with sh and gio")
AWKWARD = 'a b "c" $HOME 100% \\ `d`'


def add(user):
    next(each for each in user.window.findChildren(QAction) if "launcher" in each.text()).trigger()


def test_the_menu_item_writes_an_entry_that_starts_the_application(user, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    add(user)
    path = tmp_path / "applications" / "explorer-workbench.desktop"
    assert str(path) in user.window.banner.text()
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(path)
    *command, field = shlex.split(entry["Desktop Entry"]["Exec"])
    assert field == "%f"
    assert "classify" in subprocess.check_output([*command, "--help"], cwd=tmp_path, text=True)


def test_a_launcher_that_cannot_be_changed_gets_a_message(user, tmp_path, monkeypatch):
    (tmp_path / "applications").write_text("in the way")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    add(user)
    assert "The launcher could not be changed" in user.window.banner.text()


@pytest.mark.skipif(not shutil.which("gio"), reason="GLib's launcher is not installed")
def test_a_real_launcher_reads_an_awkward_path_rightly(tmp_path):
    entry = write_entry(tmp_path, ("printf", "%s", AWKWARD))
    assert subprocess.check_output(["gio", "launch", entry], text=True) == AWKWARD


def test_the_mac_bundle_runs_its_command(qapp, tmp_path):
    contents = write_bundle(tmp_path, ("printf", "%s", AWKWARD)) / "Contents"
    facts = plistlib.loads((contents / "Info.plist").read_bytes())
    assert subprocess.check_output([contents / "MacOS" / facts["CFBundleExecutable"]], text=True) == AWKWARD
    assert (contents / "Resources" / facts["CFBundleIconFile"]).stat().st_size > 1000
    assert facts["LSArchitecturePriority"] == [platform.machine()]
    endings = {ending for kind in facts["CFBundleDocumentTypes"] for ending in kind["CFBundleTypeExtensions"]}
    assert {"workbench", "arff"} <= endings


def test_the_windows_shortcut_points_at_the_installed_program(tmp_path):
    write_shortcut(tmp_path)
    assert "workbench.__main__" in write_shortcut(tmp_path).read_text()
