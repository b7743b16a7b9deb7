"""Tab follows the order in which widgets were made, which is not how they stand once parts are replaced."""

from collections.abc import Iterator

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDockWidget,
    QLayout,
    QMainWindow,
    QScrollArea,
    QSplitter,
    QTabWidget,
    QWidget,
)

from .focus_ring import FocusRing
from .laid_out import laid_out
from .scroller import Scroller


def move_focus(window: QWidget, forward: bool) -> bool:
    """Round a whole window, as it is laid out. Qt's own chain cannot be put in order around a tab widget."""
    focused, stops = window.focusWidget(), list(tab_stops(window))
    if not stops:
        return False
    here = [n for n, stop in enumerate(stops) if focused and (stop is focused or stop.isAncestorOf(focused))]
    step = 1 if forward else -1
    start = here[0] + step if here else 0 if forward else -1
    ahead = (stops[(start + step * n) % len(stops)] for n in range(len(stops)))
    if (stop := next(filter(_takes_tab, ahead), None)) is None:
        return False
    stop.setFocus(Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason)
    # Qt comes here too when a button that was clicked is disabled, and the mouse needs no ring.
    if window.testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange):
        reveal(stop)
        FocusRing(window.focusWidget() or stop)
    return True


def reveal(widget: QWidget) -> None:
    """Scroll whatever it is in, so that it can be seen."""
    holder = widget.parentWidget()
    while holder is not None and not holder.isWindow():
        if isinstance(holder, QScrollArea):
            holder.ensureWidgetVisible(widget)
        elif isinstance(holder, Scroller):
            holder.reveal(widget)
        holder = holder.parentWidget()


def tab_stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    """With those that Tab passes over but that can have the focus, from which it goes on."""
    if isinstance(part, QLayout):
        for _, each in laid_out(part):
            yield from tab_stops(each)
    elif part is not None and not part.isHidden():
        if parts := _parts(part):
            for child in parts:
                yield from tab_stops(child)
        elif part.focusPolicy() != Qt.FocusPolicy.NoFocus:
            yield part
        else:
            yield from tab_stops(part.layout())


def _parts(widget: QWidget) -> list[QWidget | None]:
    """Of the containers that have no layout to ask."""
    match widget:
        case QMainWindow():
            return [widget.centralWidget(), *widget.findChildren(QDockWidget), widget.statusBar()]
        case QScrollArea() | QDockWidget():
            return [widget.widget()]
        case Scroller():
            return [widget.content]
        case QSplitter():
            return [widget.widget(place) for place in range(widget.count())]
        case QTabWidget():
            return [widget.tabBar(), widget.cornerWidget(), widget.currentWidget()]
    return []


def _takes_tab(stop: QWidget) -> bool:
    return stop.isEnabled() and bool(stop.focusPolicy() & Qt.FocusPolicy.TabFocus)
