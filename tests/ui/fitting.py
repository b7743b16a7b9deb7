"""Finds what is cut off in a window: `cut_off(window)` lists it, in any language and at any size.

What can be scrolled down to is not cut. A page that scrolls sideways is, though a wide table may.
"""

import re

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractScrollArea,
    QAbstractSpinBox,
    QComboBox,
    QLabel,
    QScrollArea,
    QStyle,
    QStyleOptionComboBox,
    QTabBar,
    QTableView,
    QToolButton,
    QWidget,
)

from ui.widgets.scroller import Scroller
from ui.widgets.text import ElidedLabel

_SLACK = 2
_FIGURE = re.compile(r"(?<![\w.-])\d")
_ONLY_A_FIGURE = re.compile(r"[-−+±<>%.,\de\s]+")
_MOST_CELLS = 12


def cut_off(window, room=None):
    """Sentences that name each fault. `room` is the size that the window has to fit in."""
    faults = []
    if room is not None and room.expandedTo(window.size()) != room:
        faults.append(f"{type(window).__name__} is {window.width()} by {window.height()}, which is too large")
    return faults + [f"{described(each)} {fault}" for each in shown_in(window) for fault in _faults_of(each)]


def shown_in(widget):
    for child in widget.children():
        if isinstance(child, QWidget) and child.isVisible() and not child.isWindow():
            yield child
            yield from shown_in(child)


def described(widget):
    text = widget.text() if isinstance(widget, QLabel | QAbstractButton) else widget.accessibleName()
    owner = widget.parentWidget()
    while owner.parentWidget() and type(owner).__module__.startswith(("PySide6", "ui.widgets.scroller")):
        owner = owner.parentWidget()
    return f"{type(owner).__name__}: {type(widget).__name__} “{text[:50]}”"


def _faults_of(widget):
    if _sticks_out(widget):
        yield "sticks out of its place"
    match widget:
        case ElidedLabel():
            # Names may give way, since their tooltips have them whole.
            if _FIGURE.search(widget.text(), len(widget.shown_text().rstrip("…"))):
                yield "has lost a figure"
        case QLabel() if widget.text():
            yield from _label_faults(widget)
        case QAbstractButton() if widget.text():
            needed = widget.fontMetrics().size(Qt.TextFlag.TextShowMnemonic, widget.text())
            is_fixed = widget.minimumWidth() == widget.maximumWidth()
            if widget.width() + _SLACK < (needed if is_fixed else widget.minimumSizeHint()).width():
                yield "is too narrow"
            if widget.height() < needed.height():
                yield "is too low"
        case QComboBox() if not widget.isEditable() and _FIGURE.search(widget.currentText()):
            if widget.fontMetrics().horizontalAdvance(widget.currentText()) > _field_width(widget):
                yield f"cuts “{widget.currentText()}”"
        case QAbstractSpinBox():
            if widget.fontMetrics().horizontalAdvance(widget.text()) > widget.lineEdit().width():
                yield f"cuts “{widget.text()}”"
        case QTabBar():
            if any(arrow.isVisible() for arrow in widget.findChildren(QToolButton)):
                yield "has arrows"
            boxes = map(widget.tabRect, range(widget.count()))
            if not all(widget.rect().adjusted(0, 0, _SLACK, _SLACK).contains(box) for box in boxes):
                yield "hides a tab"
        case QTableView() if widget.model() is not None:
            yield from (f"cuts “{text}”" for text in _cut_cells(widget))
        case QScrollArea() if widget.widget() is not None:
            if widget.widget().width() > widget.viewport().width() + _SLACK:
                yield "is narrower than what it holds"
        case Scroller() if widget.horizontalScrollBar().maximum():
            yield f"scrolls sideways by {widget.horizontalScrollBar().maximum()}"


def _sticks_out(widget):
    parent = widget.parentWidget()
    area = parent.parentWidget()
    if isinstance(area, QAbstractScrollArea) and area.viewport() is parent:
        return False
    box = QRect(widget.mapTo(parent, QPoint()), widget.size())
    return not box.isEmpty() and not parent.rect().adjusted(-_SLACK, -_SLACK, _SLACK, _SLACK).contains(box)


def _label_faults(label):
    metrics, width = label.fontMetrics(), label.contentsRect().width()
    if label.wordWrap():
        if label.heightForWidth(label.width()) > label.height() + _SLACK:
            yield "is too low"
        # Chinese may break after any character.
        words = re.split(r"[\s/\u3000-\u9fff\uff01-\uff60-]", label.text())
        if max(map(metrics.horizontalAdvance, words)) > width + _SLACK:
            yield "cuts a word"
    elif label.sizeHint().width() > label.width() + _SLACK:
        yield "is too narrow"
    elif label.height() + _SLACK < metrics.height():
        yield "is too low"


def _field_width(box):
    box.initStyleOption(option := QStyleOptionComboBox())
    control, field = QStyle.ComplexControl.CC_ComboBox, QStyle.SubControl.SC_ComboBoxEditField
    return box.style().subControlRect(control, option, field, box).width()


def _cut_cells(table):
    model, metrics = table.model(), table.fontMetrics()
    for column in range(min(model.columnCount(), _MOST_CELLS)):
        for row in range(min(model.rowCount(), _MOST_CELLS)):
            text = str(model.index(row, column).data() or "")
            if (
                _ONLY_A_FIGURE.fullmatch(text)
                and 0 < table.columnWidth(column) < metrics.horizontalAdvance(text) + 6
            ):
                yield text
