"""The main job with no mouse, and names for a screen reader."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtWidgets import QAbstractButton, QApplication, QLineEdit

from tests.ui.naming import unnamed
from ui.widgets.dialog import Dialog
from ui.widgets.focus_ring import FocusRing
from ui.widgets.layout import column
from ui.widgets.scroller import Scroller
from ui.widgets.tab_order import tab_stops
from workbench import save_table

_MOST_STOPS = 150


def focused(user):
    """With no window manager, nothing else gives a window the keys."""
    front = user.front
    if QApplication.activeWindow() is not front:
        front.activateWindow()
        user.until(lambda: QApplication.activeWindow() is front)
    return QApplication.focusWidget() or front


def press(user, keys):
    user.qtbot.keySequence(focused(user), keys)
    user.wait()


def tab(user):
    user.qtbot.keyClick(focused(user), Qt.Key.Key_Tab)
    return QApplication.focusWidget()


def tab_to(user, name):
    """The ring shows where the focus is."""
    for _ in range(_MOST_STOPS):
        stop = tab(user)
        if name == (stop.accessibleName() or (isinstance(stop, QAbstractButton) and stop.text())):
            assert user.visible(FocusRing, stop) and not stop.visibleRegion().isEmpty()
            return stop
    raise AssertionError(f"Tab never comes to {name}")


def go_round(user):
    """Tab reaches every control and comes back, and each has a name."""
    front = user.front
    wanted = {
        each for each in tab_stops(front) if each.isEnabled() and each.focusPolicy() & Qt.FocusPolicy.TabFocus
    }
    seen = [tab(user)]
    while (stop := tab(user)) is not seen[0] and len(seen) < _MOST_STOPS:
        seen.append(stop)
    assert len(seen) == len(set(seen)), f"Tab is caught in {seen[-1]}"
    assert wanted <= set(seen)
    assert unnamed(front) == []


def test_the_main_job_by_keys_alone(user, iris, tmp_path):
    window = user.window
    save_table(iris, tmp_path / "flowers.csv")
    go_round(user)
    user.answer_file_dialogs(tmp_path / "flowers.csv")
    press(user, "Ctrl+O")
    assert "What do you want to predict?" in user.text()
    go_round(user)
    chooser = tab_to(user, "Class")
    press(user, "Up")
    press(user, "Down")
    assert chooser.currentText().startswith("class")

    tab_to(user, "Add a filter…")
    press(user, "Space")
    user.qtbot.keyClicks(focused(user), "Normalize")
    press(user, "Down")
    user.until(user.front.accept_button.isEnabled)
    go_round(user)
    tab_to(user, "Apply")
    press(user, "Return")
    assert len(window.workspace.state.prepared.stages) == 1

    press(user, "Ctrl+2")
    tab_to(user, "Choose the classifier")
    press(user, "Space")
    user.qtbot.keyClicks(QApplication.focusWidget(), "OneR")
    user.qtbot.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    user.wait()
    tab_to(user, "Start")
    press(user, "Space")
    assert "OneR got" in user.text()
    pages, read = window.classify.page.content, []
    for _ in range(pages.count()):
        read.append(pages.currentIndex())
        go_round(user)
        press(user, "Ctrl+PgDown")
    assert read == [*range(pages.count())]

    press(user, "Ctrl+E")
    go_round(user)
    user.answer_file_dialogs(tmp_path / "report")
    tab_to(user, "Save as HTML…")
    press(user, "Space")
    assert "OneR" in (tmp_path / "report.html").read_text(encoding="utf-8")
    press(user, "Esc")
    assert user.front is window


def test_a_dialog_that_outgrows_the_screen_keeps_its_stops(qtbot):
    dialog, field = Dialog(), QLineEdit()
    qtbot.addWidget(dialog)
    dialog.setLayout(column(field))
    dialog.show()
    field.setMinimumHeight(2 * dialog.room().height())
    QApplication.sendEvent(dialog, QEvent(QEvent.Type.LayoutRequest))
    assert dialog.findChild(Scroller) and [*tab_stops(dialog)] == [field]
