"""Something that a person could do to a control, whatever it is for."""

from PySide6 import QtWidgets as W
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QHelpEvent, QWheelEvent
from PySide6.QtTest import QTest
from shiboken6 import isValid

from ui.plots.canvas import Canvas

LEFT, Key, Modifier = Qt.MouseButton.LeftButton, Qt.Key, Qt.KeyboardModifier
TEXTS = [
    *[
        "0",
        "1",
        "2",
        "3",
        "5",
        "-1",
        "0.5",
        "0,1",
        "99",
        "1000",
        "1e-300",
        "1e308",
        "nan",
        "inf",
        "",
        " ",
        "?",
    ],
    *["first", "last", "first-last", "1-3", "2,1", "class", "a", "yes no yes", "a1 / 0", "ATT1 > 2"],
    *["<b>x", "{0} %s", "'", "x" * 300],
]
KEYS = [
    *[Key.Key_Up, Key.Key_Down, Key.Key_Left, Key.Key_Right, Key.Key_Home, Key.Key_End, Key.Key_PageDown],
    *[Key.Key_Tab, Key.Key_Backtab, Key.Key_Space, Key.Key_Return, Key.Key_Escape, Key.Key_Delete],
    *[Key.Key_F2, Key.Key_Plus, Key.Key_Minus, Key.Key_0],
]


def name_of(widget):
    text = widget.text() if isinstance(widget, W.QAbstractButton) else ""
    return f"{type(widget).__name__} {(text or widget.accessibleName())[:40]!r}"


class Hands:
    def __init__(self, session):
        self._session, self.say = session, session.say
        self._ways = [
            (W.QAbstractButton, self.click),
            (W.QComboBox, self._choose),
            (W.QTabBar, self._turn_page),
            (W.QLineEdit | W.QPlainTextEdit, self._fill_in),
            (W.QSlider, self._slide),
            (W.QAbstractItemView | W.QGraphicsView | W.QTextBrowser | Canvas, self._point),
        ]

    @property
    def random(self):
        return self._session.random

    def controls(self, within):
        return [
            widget
            for widget in within.findChildren(W.QWidget)
            if widget.isVisible()
            and widget.isEnabled()
            and widget.window() is within.window()
            and any(isinstance(widget, kind) for kind, _ in self._ways)
        ]

    def use(self, control):
        next(way for kind, way in self._ways if isinstance(control, kind))(control)

    def click(self, button):
        self.say(f"click {name_of(button)}")
        if menu := isinstance(button, W.QPushButton | W.QToolButton) and button.menu():
            self.pick_from(menu)
        else:
            QTest.mouseClick(button, LEFT, pos=QPoint(8, button.height() // 2))

    def pick_from(self, menu):
        menu.aboutToShow.emit()
        items = [a for a in menu.actions() if a.isEnabled() and a.text() and a.text() != "&Quit"]
        if items:
            item = self.random.choice(items)
            self.say(f"menu {item.text()!r}")
            inner = [each for each in menu.findChildren(W.QMenu) if each.menuAction() is item]
            self.pick_from(inner[0]) if inner else item.trigger()

    def type(self, field, text, then=Key.Key_Return):
        self.say(f"type {text[:70]!r} in {name_of(field)}")
        field.setFocus()
        field.selectAll()
        QTest.keyClick(field, Key.Key_Backspace)
        QTest.keyClicks(field, text)
        if then:
            QTest.keyClick(field, then)

    def press(self, widget):
        key, held = (
            self.random.choice(KEYS),
            self.random.choice([Modifier.NoModifier] * 4 + [Modifier.ShiftModifier]),
        )
        if self.random.random() < 0.2:
            key, held = (
                self.random.choice([Key.Key_A, Key.Key_C, Key.Key_V, Key.Key_Z]),
                Modifier.ControlModifier,
            )
        self.say(f"press {key.name} with {held.name} in {name_of(widget)}")
        QTest.keyClick(widget, key, held)

    def _fill_in(self, field):
        self.type(field, self.random.choice(TEXTS), self.random.choice([Key.Key_Return, Key.Key_Tab, None]))

    def _choose(self, box):
        box.showPopup()
        # The chooser of algorithms opens a list of its own, which later steps work on.
        if box.count() and box.view().isVisible():
            position = self.random.randrange(box.count())
            self.say(f"choose {box.itemText(position)[:40]!r} in {name_of(box)}")
            box.view().setCurrentIndex(box.model().index(position, 0))
            QTest.keyClick(box.view(), Key.Key_Return)

    def _turn_page(self, bar):
        if bar.count():
            position = self.random.randrange(bar.count())
            self.say(f"tab {bar.tabText(position)!r}")
            QTest.mouseClick(bar, LEFT, pos=bar.tabRect(position).center())

    def _slide(self, slider):
        value = self.random.choice(
            [slider.minimum(), slider.maximum(), self.random.randint(slider.minimum(), slider.maximum())]
        )
        self.say(f"slide {name_of(slider)} to {value}")
        slider.setValue(value)

    def _point(self, view):
        surface = view.viewport() if isinstance(view, W.QAbstractScrollArea) else view
        here, there = self._place(view, surface), self._place(view, surface)
        way = self.random.choice(["click"] * 4 + ["double-click", "drag", "drag", "wheel", "hover", "key"])
        self.say(f"{way} {name_of(view)} at {here.toTuple()}")
        if way == "key":
            view.setFocus()
            self.press(view)
        elif way == "wheel":
            turn = QPoint(0, self.random.choice([-2400, -120, 120, 2400]))
            places = QPointF(here), QPointF(surface.mapToGlobal(here))
            still = Qt.MouseButton.NoButton, Modifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
            W.QApplication.sendEvent(surface, QWheelEvent(*places, QPoint(), turn, *still))
        elif way == "hover":
            QTest.mouseMove(surface, here)
            W.QApplication.sendEvent(
                surface, QHelpEvent(QHelpEvent.Type.ToolTip, here, surface.mapToGlobal(here))
            )
        elif way == "drag":
            QTest.mousePress(surface, LEFT, pos=here)
            for place in (QPoint(here.x(), there.y()), there):
                QTest.mouseMove(surface, place)
            QTest.mouseRelease(surface, LEFT, pos=there)
        else:
            QTest.mouseClick(surface, LEFT, pos=here)
            if way == "double-click" and isValid(surface) and surface.isVisible():
                QTest.mouseDClick(surface, LEFT, pos=here)

    def _place(self, view, surface):
        """In a list mostly on an item, and often on its tick box."""
        for _ in range(8):
            across = self.random.choice([self.random.randint(1, max(1, surface.width() - 1))] * 3 + [9])
            place = QPoint(across, self.random.randint(1, max(1, surface.height() - 1)))
            if not isinstance(view, W.QAbstractItemView) or view.indexAt(place).isValid():
                break
        return place
