"""What differs in a copy that an installer made, and files from Finder."""

import subprocess
import sys

from PySide6.QtWidgets import QPlainTextEdit

from workbench import locations, notices
from workbench.formats.samples import samples

FROM_FINDER = """
import sys
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication
from ui import application

def give_and_watch(self):
    (window,) = [widget for widget in self.topLevelWidgets() if hasattr(widget, "classify")]
    window.workspace.opened.connect(lambda: (print(len(window.workspace.state.data)), self.exit(0)))
    QTimer.singleShot(0, lambda: self.sendEvent(self, QFileOpenEvent(sys.argv[1])))
    return event_loop()

event_loop, QApplication.exec = QApplication.exec, give_and_watch
application.MainWindow.warm_up = lambda _: None
application.run(None)
"""


def test_a_file_from_finder_is_opened():
    command = [sys.executable, "-c", FROM_FINDER, locations.resource("samples", "iris.arff")]
    assert subprocess.check_output(command, text=True, timeout=240).split() == ["150"]


def credits_shown(user):
    user.window.menus.about.trigger()
    user.click("Credits and licences")
    return user.find(QPlainTextEdit, user.window).toPlainText()


def test_about_credits_every_sample(user):
    shown = credits_shown(user)
    assert all(sample.credit in shown for sample in samples().values()) and "is bundled" not in shown
    assert locations.resource("samples", "faces.NOTICE.txt").read_text("utf-8").strip() in shown


def test_about_shows_what_an_installer_bundled(user, tmp_path, monkeypatch):
    (file := tmp_path / "notices.txt").write_text("numpy 2: <b>BSD</b> ©", "utf-8")
    for module in (locations, notices):
        monkeypatch.setattr(module, "BUNDLED_NOTICES", str(file))
    assert credits_shown(user).endswith("numpy 2: <b>BSD</b> ©")
