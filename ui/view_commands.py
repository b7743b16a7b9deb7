"""The View menu's commands for a projector and for the keyboard: zoom, full screen and turning pages."""

from collections.abc import Callable

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu, QWidget

from workbench.language import tr

from .plots.full_screen import FullScreen
from .tabbed_window import TabbedWindow
from .widgets.dialog import EVERYWHERE
from .widgets.tabs import Tabs
from .zoom import STEPS


class ViewCommands:
    def __init__(self, window: TabbedWindow, menu: QMenu) -> None:
        self._window, self._menu = window, menu
        # Keys are English on purpose.
        self._add(tr("&Next page"), lambda: self._turn_page(1), "Ctrl+PgDown", "Ctrl+]")
        self._add(tr("&Previous page"), lambda: self._turn_page(-1), "Ctrl+PgUp", "Ctrl+[")
        menu.addSeparator()
        self._add(tr("Zoom &in"), lambda: self._step(1), "Ctrl++", "Ctrl+=")
        self._add(tr("Zoom &out"), lambda: self._step(-1), "Ctrl+-")
        self._add(tr("&Usual size"), lambda: window.set_zoom(100), "Ctrl+0")
        self._add(tr("Plot in &full screen"), self._show_plot, "F11", "Ctrl+Shift+F")

    def _add(self, title: str, command: Callable[[], None], *keys: str) -> None:
        action = QAction(title, self._menu)
        action.setObjectName(EVERYWHERE)
        action.setShortcuts([QKeySequence(each) for each in keys])
        action.triggered.connect(lambda: command())
        self._menu.addAction(action)

    @property
    def _front(self) -> QWidget:
        return QApplication.activeWindow() or self._window

    def _step(self, change: int) -> None:
        place = STEPS.index(self._window.workspace.settings.zoom) + change
        self._window.set_zoom(STEPS[min(max(place, 0), len(STEPS) - 1)])

    def _turn_page(self, step: int) -> None:
        """Of the outermost pages within the tab."""
        shown = (tabs for tabs in self._front.findChildren(Tabs) if tabs.isVisible())
        if pages := next((tabs for tabs in shown if tabs is not self._window.tabs and tabs.count()), None):
            pages.setCurrentIndex((pages.currentIndex() + step) % pages.count())

    def _show_plot(self) -> None:
        """The one with the focus, or else the largest."""
        from .plots.frame import PlotFrame

        front = self._front
        if isinstance(front, FullScreen):
            front.close()
            return
        focused = front.focusWidget() or front
        if plots := [plot for plot in front.findChildren(PlotFrame) if plot.full_screen_button.isVisible()]:
            chosen = max(plots, key=lambda plot: (plot.isAncestorOf(focused), plot.width() * plot.height()))
            chosen.show_full_screen()
        else:
            self._window.status.say(tr("There is no plot on this page."))
