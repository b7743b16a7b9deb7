import gc

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import QApplication

from tests.ui.user import User
from ui.garbage import Collector, collected_afterwards
from ui.window import MainWindow
from workbench.locations import user_folder


@pytest.hookimpl(wrapper=True)
def pytest_runtest_protocol(item):
    """Garbage goes as in the application, and none is left for the threads of a test without a window."""
    if "qtbot" not in getattr(item, "fixturenames", ()):
        return (yield)
    gc.freeze()
    try:
        with collected_afterwards():
            return (yield)
    finally:
        gc.unfreeze()


@pytest.fixture(scope="session")
def qapp(qapp):
    Collector(qapp)
    return qapp


@pytest.fixture
def user(qapp, qtbot, pool, monkeypatch):
    """Someone at a fresh window of 1280 by 720. The test fails if the window leaves a widget behind."""
    (user_folder() / "settings.ini").unlink(missing_ok=True)
    # As at a launch. Under the last test's sheet, the window takes three times as long to build.
    qapp.setStyleSheet("")
    window = MainWindow(pool)
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(1280, 720)
    with qtbot.waitExposed(window):
        window.show()
    window.activateWindow()
    yield User(window, qtbot, monkeypatch)
    window.close()
    window.deleteLater()
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()] == []
