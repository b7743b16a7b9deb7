"""Tab follows the order in which widgets were made, which is not how they stand once parts are replaced."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QScrollArea, QTabWidget, QWidget


def tab_as_laid_out(widget: QWidget) -> None:
    for first, second in pairwise(list(_stops(widget))):
        QWidget.setTabOrder(first, second)


def move_focus(dialog: QWidget, forward: bool) -> bool:
    """Round a whole dialog. Qt's own chain cannot be put in order around a tab widget."""
    focused = dialog.focusWidget()
    stops = [stop for stop in _stops(dialog) if stop.isEnabled() or stop is focused]
    if focused is None or focused not in stops:
        return False
    reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
    stop = stops[(stops.index(focused) + (1 if forward else -1)) % len(stops)]
    stop.setFocus(reason)
    for area in dialog.findChildren(QScrollArea):
        if area.isAncestorOf(stop):
            area.ensureWidgetVisible(stop)
    return True


def _stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _stops(item.widget() or item.layout())
    elif part is None or part.isHidden():
        return
    elif isinstance(part, QScrollArea):
        yield from _stops(part.widget())
    elif isinstance(part, QTabWidget):
        yield part.tabBar()
        yield from _stops(part.currentWidget())
    elif part.focusPolicy() & Qt.FocusPolicy.TabFocus:
        yield part
    else:
        yield from _stops(part.layout())
