"""Finds what a screen reader could not name, and what the keyboard could not reach or leave."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QLabel,
    QPlainTextEdit,
    QTableView,
    QTabWidget,
    QTextEdit,
    QWidget,
)

from tests.ui.fitting import described
from ui.plots.frame import PlotFrame
from ui.widgets.tab_order import tab_stops


def unnamed(window):
    plots = [plot.canvas for plot in window.findChildren(PlotFrame) if plot.isVisible()]
    return [described(each) for each in [*_controls(window), *plots] if not _has_name(each)]


def out_of_reach(window):
    stops = list(tab_stops(window))
    missed = set(_controls(window)) - set(stops)
    return [described(each) for each in [*missed, *filter(_keeps_tab, stops)]]


def _controls(widget):
    """Without the parts of other controls, such as a spin box's line."""
    for child in widget.children():
        if isinstance(child, QWidget) and child.isVisible() and not child.isWindow():
            if child.focusPolicy() & Qt.FocusPolicy.TabFocus and not isinstance(child, QTabWidget):
                yield child
            else:
                yield from _controls(child)


def _has_name(widget):
    """A sign such as + is no name."""
    text = widget.text() if isinstance(widget, QAbstractButton | QLabel) else ""
    return sum(map(str.isalnum, widget.accessibleName() or text)) > (0 if widget.accessibleName() else 1)


def _keeps_tab(widget):
    if isinstance(widget, QPlainTextEdit | QTextEdit):
        return not (widget.isReadOnly() or widget.tabChangesFocus())
    return isinstance(widget, QTableView) and widget.tabKeyNavigation()
