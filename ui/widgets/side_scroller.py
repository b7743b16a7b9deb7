"""Makes room for a side panel on a small screen."""

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtWidgets import QScrollBar, QSizePolicy, QStackedWidget, QWidget

from workbench.language import tr


class SideScroller(QWidget):
    """While it gives way, a page that is too wide scrolls sideways, and does not push the window off the screen.

    A QScrollArea would also scroll down, to the height that wrapped text would like.
    """

    def __init__(self, content: QWidget) -> None:
        super().__init__()
        self._content, self._gives_way = content, False
        content.setParent(self)
        self.bar = QScrollBar(Qt.Orientation.Horizontal, self)
        self.bar.setSingleStep(20)
        self.bar.setAccessibleName(tr("Scroll sideways"))
        self.bar.hide()
        self.bar.valueChanged.connect(lambda place: content.move(-place, 0))

    def give_way(self, is_on: bool) -> None:
        if is_on != self._gives_way:
            self._gives_way = is_on
            self._heed_hidden_pages(not is_on)
            self.updateGeometry()
            # At once, or the window would grow for the panel that is about to show.
            if (parent := self.parentWidget()) is not None:
                parent.updateGeometry()
            self._place()

    def sizeHint(self) -> QSize:
        return self._content.sizeHint()

    def minimumSizeHint(self) -> QSize:
        least = self._content.minimumSizeHint()
        return QSize(min(least.width(), 400), least.height()) if self._gives_way else least

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            if self._gives_way:
                self._heed_hidden_pages(False)
            self.updateGeometry()
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self._place()
        return super().event(event)

    def _heed_hidden_pages(self, heed: bool) -> None:
        """A stack is as wide as the widest of its pages, in view or not."""
        for stack in self.findChildren(QStackedWidget):
            for page in map(stack.widget, range(stack.count())):
                assert page is not None
                policy, is_ignored = page.sizePolicy(), not heed and page is not stack.currentWidget()
                if is_ignored != bool(page.property("ignored")):
                    page.setProperty("ignored", is_ignored)
                    policy.setHorizontalPolicy(
                        QSizePolicy.Policy.Ignored if is_ignored else QSizePolicy.Policy.Preferred
                    )
                    page.setSizePolicy(policy)

    def _place(self) -> None:
        beyond = max(0, self._content.minimumSizeHint().width() - self.width()) if self._gives_way else 0
        thickness = self.bar.sizeHint().height() if beyond else 0
        self.bar.setRange(0, beyond)
        self.bar.setPageStep(self.width())
        self.bar.setGeometry(0, self.height() - thickness, self.width(), thickness)
        self.bar.setVisible(beyond > 0)
        self._content.setGeometry(-self.bar.value(), 0, self.width() + beyond, self.height() - thickness)
