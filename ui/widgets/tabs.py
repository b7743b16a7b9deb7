"""Tabs and pages that do their work only when they are looked at."""

from collections.abc import Callable
from typing import Any

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from ..theme import GAP
from .layout import Holder
from .text import caption, shortened


class LazyPage(Holder):
    """Builds its content when it is first shown, and again after `invalidate`."""

    def __init__(self, build: Callable[[], QWidget]) -> None:
        super().__init__()
        self._build = build
        self._stale = True

    def invalidate(self) -> None:
        self._stale = True
        if self.isVisible():
            self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _refresh(self) -> None:
        if self._stale:
            self._stale = False
            self.hold(self._build())


class SubTabs(QTabWidget):
    """`inner` ones look like buttons, to stand apart from the tabs just above them."""

    def __init__(self, inner: bool = False) -> None:
        super().__init__()
        for part in (self, self.tabBar()):
            part.setProperty("role", "inner" if inner else "")

    @property
    def shown(self) -> Any:
        """The content of the page in view."""
        page = self.currentWidget()
        return page.content if isinstance(page, LazyPage) else page

    def add(self, title: str, build: Callable[[], QWidget]) -> LazyPage:
        page = LazyPage(build)
        page.setContentsMargins(0, GAP, 0, 0)
        self.addTab(page, caption(shortened(title, 30)))
        return page

    def titles(self) -> list[str]:
        return [self.tabText(index) for index in range(self.count())]

    def open(self, title: str) -> None:
        if title in self.titles():
            self.setCurrentIndex(self.titles().index(title))
