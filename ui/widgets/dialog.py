"""The base of all dialogs."""

from PySide6.QtCore import QEvent, QSize, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QDialog, QWidget

from ..zoom import zoom
from .layout import column, panel
from .scroller import Scroller
from .tab_order import move_focus

EVERYWHERE = "works_in_dialogs"
_TITLE_BAR = QSize(4, 36)


def room_on_screen(window: QWidget) -> QSize:
    return window.screen().availableSize() - _TITLE_BAR


class Dialog(QDialog):
    """It follows the zoom, is never larger than the screen, and Tab goes through it as it is laid out.

    It answers to the keys of the main window's actions whose object name is `EVERYWHERE`.
    """

    _sized_for, _scrolls = 0.0, False

    def setVisible(self, visible: bool) -> None:
        if visible and not self._sized_for:
            owner = self.parentWidget()
            while owner is not None and owner.parentWidget() is not None:
                owner = owner.parentWidget()
            self.addActions(owner.findChildren(QAction, EVERYWHERE) if owner else [])
            self._fit()
        super().setVisible(visible)

    def room(self) -> QSize:
        return room_on_screen(self)

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self, forward) or super().focusNextPrevChild(forward)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FontChange and self._sized_for:
            QTimer.singleShot(0, self, self._fit)
        elif event.type() == QEvent.Type.LayoutRequest and self._sized_for:
            self._scroll_if_too_large()
        return super().event(event)

    def _fit(self) -> None:
        ratio, self._sized_for = zoom() / (self._sized_for or 1), zoom()
        self.ensurePolished()
        self._scroll_if_too_large()
        if not self.testAttribute(Qt.WidgetAttribute.WA_Resized):
            self.adjustSize()
        elif not (self.isFullScreen() or self.isMaximized()):
            self.resize((self.size() * ratio).boundedTo(room_on_screen(self)))

    def _scroll_if_too_large(self) -> None:
        layout, room = self.layout(), room_on_screen(self)
        if layout is None or self._scrolls or room.expandedTo(layout.totalMinimumSize()) == room:
            return
        self._scrolls, focused = True, self.focusWidget()
        self.setMinimumSize(0, 0)
        self.setLayout(column(scroller := Scroller(panel(layout), sideways=True)))
        # Qt would show it only at its next turn, and until then Tab would find nowhere to go.
        scroller.show()
        if focused is not None:
            focused.setFocus()
