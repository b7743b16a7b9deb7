import pytest
from PySide6.QtCore import QCoreApplication, QEvent, Qt
from PySide6.QtWidgets import QApplication

from tests.ui.user import User
from ui.window import MainWindow
from workbench.locations import user_folder


@pytest.fixture
def user(qtbot, pool, monkeypatch):
    """Someone at a fresh window of 1280 by 720. The test fails if the window leaves a widget behind."""
    (user_folder() / "settings.ini").unlink(missing_ok=True)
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
