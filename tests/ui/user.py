"""Works the window as a person does: by clicks and keys, on what is visible."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLabel,
    QListView,
    QMessageBox,
    QTabWidget,
    QWidget,
)
from shiboken6 import isValid

from ui.projects.other_data_dialog import OtherDataDialog
from ui.tasks import Background, Task

LEFT = Qt.MouseButton.LeftButton
# Long enough for a worker to compile its kernels on a slow machine.
PATIENCE = 240_000


class User:
    def __init__(self, window, qtbot, monkeypatch):
        self.window, self.qtbot, self._monkeypatch = window, qtbot, monkeypatch

    def wait(self):
        """Until no job runs and no view is being worked out."""

        def are_done():
            return not any(isValid(task) and task.running for task in tasks)

        while True:
            self.qtbot.wait(10)
            # Searching the window takes milliseconds, so it is not done at every look.
            tasks = [*self.window.findChildren(Task), *self.window.findChildren(Background)]
            if are_done():
                return
            self.qtbot.waitUntil(are_done, timeout=PATIENCE)

    def until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE // 4)

    @property
    def front(self):
        """The dialog that is open, or else the window."""
        return QApplication.activeModalWidget() or next(iter(self.visible(QDialog, self.window)), self.window)

    def visible(self, kind, within=None):
        return [widget for widget in (within or self.front).findChildren(kind) if widget.isVisible()]

    def find(self, kind, within=None):
        (widget,) = self.visible(kind, within)
        return widget

    def field(self, name, within=None):
        """The innermost visible control with this accessible name."""
        return [widget for widget in self.visible(QWidget, within) if widget.accessibleName() == name][-1]

    def text(self, within=None):
        """All the labels that can be seen."""
        return "\n".join(label.text() for label in self.visible(QLabel, within))

    def click(self, target, within=None, wait=True):
        """A button, or the one visible button with this text."""
        if isinstance(target, str):
            (target,) = [
                button for button in self.visible(QAbstractButton, within) if button.text() == target
            ]
        assert target.isVisible() and target.isEnabled()
        self.qtbot.mouseClick(target, LEFT, pos=QPoint(8, target.height() // 2))
        if wait:
            self.wait()

    def click_at(self, widget, place):
        self.qtbot.mouseClick(widget, LEFT, pos=place.toPoint() if isinstance(place, QPointF) else place)
        self.wait()

    def drag(self, widget, start, end):
        self.qtbot.mousePress(widget, LEFT, pos=start.toPoint())
        for share in (0.3, 0.6, 1):
            self.qtbot.wait(30)
            self.qtbot.mouseMove(widget, (start + (end - start) * share).toPoint())
        self.qtbot.mouseRelease(widget, LEFT, pos=end.toPoint())
        self.wait()

    def click_item(self, view, row, column=0, tick=False):
        index = view.model().index(row, column)
        view.scrollTo(index)
        box = view.visualRect(index)
        self.click_at(view.viewport(), QPoint(box.left() + 9, box.center().y()) if tick else box.center())

    def tab(self, title):
        """Click the visible tab whose title starts so, and return what it then shows."""
        tabs, index = next(
            (tabs, index)
            for tabs in self.visible(QTabWidget)
            for index in range(tabs.count())
            if tabs.tabText(index).startswith(title)
        )
        self.click_at(tabs.tabBar(), tabs.tabBar().tabRect(index).center())
        assert tabs.currentIndex() == index
        return getattr(tabs, "shown", tabs.currentWidget())

    def type(self, field, text, enter=True):
        field.setFocus()
        field.selectAll()
        self.qtbot.keyClicks(field, text)
        if enter:
            self.qtbot.keyClick(field, Qt.Key.Key_Return)
        self.wait()

    def press(self, keys):
        self.window.activateWindow()
        self.until(self.window.isActiveWindow)
        self.qtbot.keySequence(QApplication.focusWidget() or self.window, keys)
        self.wait()

    def choose(self, box, text):
        """The item of a combo box that starts so."""
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(box.findText(text, Qt.MatchFlag.MatchStartsWith), 0))
        self.qtbot.keyClick(box.view(), Qt.Key.Key_Return)
        self.wait()

    def answer_file_dialogs(self, path):
        for name in ("getOpenFileName", "getSaveFileName"):
            self._monkeypatch.setattr(QFileDialog, name, lambda *_: (str(path), ""))
        self._monkeypatch.setattr(QFileDialog, "getExistingDirectory", lambda *_: str(path))

    def open_sample(self, name, afresh=True):
        self.window.show_welcome()
        self.click(self.window.welcome.tiles[name])
        if afresh:
            self.start_afresh()

    def open_file(self, path, afresh=True):
        self.answer_file_dialogs(path)
        self.press("Ctrl+O")
        if afresh:
            self.start_afresh()

    def start_afresh(self):
        """If asked what is to become of the steps, let them go."""
        if isinstance(self.front, OtherDataDialog):
            self.click("Start afresh")
            if isinstance(self.front, QMessageBox):
                self.click("Don't save")

    def run(self, tab, scheme=None):
        """Go to a tab, type a scheme, press Start, and return the result's sub-tabs."""
        frame = self.tab(tab)
        if scheme is not None:
            self.type(frame.editor.text, scheme)
        self.click("Start")
        return frame.page.content


def cells(table):
    """A table's text as shown, row by row."""
    model = table.model()
    columns = 1 if isinstance(table, QListView) else model.columnCount()
    return [[model.index(row, column).data() for column in range(columns)] for row in range(model.rowCount())]


def headers(table):
    model = table.model()
    return [model.headerData(column, Qt.Orientation.Horizontal) for column in range(model.columnCount())]
