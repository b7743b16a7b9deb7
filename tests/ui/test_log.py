import os
import subprocess
import sys

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QDialog, QPlainTextEdit

from workbench import log

AN_UNLUCKY_SESSION = """
import sys, threading
from PySide6.QtCore import QTimer, qWarning
from tests.jobs import work
from ui.window import MainWindow
from workbench.__main__ import main
from workbench.jobs import Listener

def in_a_thread(): float("Ali" + "ce")
def in_a_slot(): {}["Ali" + "ce"]

def go_wrong(window):
    for job in (work.refuse, work.crash, work.abort):
        window.workspace.pool.submit(job, (), Listener()).wait()
    (thread := threading.Thread(target=in_a_thread)).start()
    thread.join()
    qWarning("A complaint")
    QTimer.singleShot(0, in_a_slot)
    QTimer.singleShot(100, window.close)

sys.stdout = sys.stderr = None
MainWindow.warm_up = go_wrong
sys.exit(main())
"""


def test_what_goes_wrong_is_logged_without_the_data(tmp_path):
    environment = os.environ | {"WORKBENCH_HOME": str(tmp_path), "PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-c", AN_UNLUCKY_SESSION], env=environment, check=True, timeout=180)
    text = (tmp_path / "log.txt").read_text()
    for part in (
        "started",
        "in crash",
        "in abort",
        "unexpectedly",
        "in_a_thread",
        "in_a_slot",
        "A complaint",
    ):
        assert part in text
    assert "ZeroDivisionError" in text and "Alice" not in text and "No good" not in text


def test_the_log_stays_small_and_help_shows_its_end(user, monkeypatch):
    with log.path().open("a+b", buffering=0) as file:
        monkeypatch.setattr(log, "_file", file)
        for number in range(3000):
            log.write(f"<b>Entry {number}</b> {'x' * 200}")
        monkeypatch.setattr(log, "_file", None)
    assert log.MOST_BYTES / 3 < log.path().stat().st_size <= log.MOST_BYTES
    next(action for action in user.window.findChildren(QAction) if action.text() == "L&og file").trigger()
    page = user.find(QPlainTextEdit, user.window.findChildren(QDialog)[-1])
    assert str(log.path()) in user.text(page.window())
    user.click("Copy", page.window())
    assert "<b>Entry 2999</b>" in QApplication.clipboard().text().splitlines()[-1]
    user.click("Close", page.window())
