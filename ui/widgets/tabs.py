"""Tabs and pages that do their work only when they are looked at."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSize
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from workbench.language import tr

from ..tasks import Background
from ..theme import GAP
from .layout import Holder, column, least_size, panel
from .notice import EmptyPane
from .scroller import Scroller
from .tab_bar import WrappingTabBar
from .text import caption, shortened


class LazyPage(Holder):
    """Builds its content when it is first shown, and again after `invalidate`. It scrolls if it must."""

    def __init__(self, build: Callable[[], QWidget]) -> None:
        super().__init__()
        self._build = build
        self._stale = True

    def framed(self, content: QWidget) -> QWidget:
        return Scroller(panel(column(content)))

    def invalidate(self) -> None:
        self._stale = True
        if self.isVisible():
            self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if self._stale:
            self._stale = False
            self._fill()

    def _fill(self) -> None:
        self.hold(self._build())


class PreparedPage(LazyPage):
    """Its content is built from what `prepare` gives, which runs on a thread where there are many `cells`."""

    def __init__(self, build: Callable[[Any], QWidget], prepare: Callable[[], Any], cells: int) -> None:
        super().__init__(lambda: EmptyPane(tr("Working…")))
        self._finish, self._prepare, self._cells = build, prepare, cells
        self._background = Background(self)

    def _fill(self) -> None:
        self._background.run(self._prepare, lambda found: self.hold(self._finish(found)), self._cells)
        if self._background.running:
            super()._fill()


class Tabs(QTabWidget):
    """Its tabs wrap, and it needs only the room of the page in view. `role` is as for the bar."""

    def __init__(self, role: str = "pages") -> None:
        super().__init__()
        self.setProperty("role", role)
        self.setTabBar(bar := WrappingTabBar(self, role))
        bar.setExpanding(False)
        bar.setUsesScrollButtons(False)
        bar.setAccessibleName(tr("Tabs") if role == "main" else tr("Pages"))
        self.currentChanged.connect(self.updateGeometry)

    def hasHeightForWidth(self) -> bool:
        return False

    def minimumSizeHint(self) -> QSize:
        bar, page = self.tabBar().minimumSizeHint(), least_size(self.currentWidget())
        return QSize(max(bar.width(), page.width()), bar.height() + page.height() + 1)


class SubTabs(Tabs):
    """`inner` ones look like buttons, to stand apart from the tabs just above them.

    A page that a project or other code refers to needs a `name`, in lower case, which is never translated.
    """

    def __init__(self, inner: bool = False) -> None:
        super().__init__("inner" if inner else "pages")
        self.names: list[str] = []

    @property
    def shown(self) -> Any:
        """The content of the page in view."""
        page = self.currentWidget()
        return page.content if isinstance(page, LazyPage) else page

    @property
    def current_name(self) -> str:
        return self.names[self.currentIndex()] if self.names else ""

    def add(self, title: str, build: Callable[[], QWidget], name: str = "") -> LazyPage:
        return self.add_page(title, LazyPage(build), name)

    def add_page(self, title: str, page: LazyPage, name: str = "") -> LazyPage:
        self.names.append(name or title)
        page.setContentsMargins(0, GAP, 0, 0)
        self.addTab(page, caption(shortened(title, 30)))
        return page

    def titles(self) -> list[str]:
        return [self.tabText(index) for index in range(self.count())]

    def open(self, name: str) -> None:
        if name in self.names:
            self.setCurrentIndex(self.names.index(name))
