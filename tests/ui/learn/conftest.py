import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtTest import QTest

from tests.ui.learn.learner import Learner
from ui.window import MainWindow
from workbench.locations import user_folder


@pytest.fixture(scope="module")
def classroom(qapp, pool):
    """One window for a file's tests, since each lesson that is opened starts afresh."""
    (user_folder() / "settings.ini").unlink(missing_ok=True)
    qapp.setStyleSheet("")
    window = MainWindow(pool)
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(1280, 720)
    window.show()
    assert QTest.qWaitForWindowExposed(window)
    yield window
    window.close()
    window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def learner(classroom, qtbot, monkeypatch):
    return Learner(classroom, qtbot, monkeypatch)
