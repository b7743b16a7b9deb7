"""Short ways to lay widgets out with even spacing."""

from collections.abc import Callable

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QListView,
    QPushButton,
    QScrollArea,
    QSplitter,
    QStackedWidget,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QVBoxLayout,
    QWidget,
)

from ..theme import GAP
from .flow import FlowRow
from .halves import Halves
from .text import tip

Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None
"""A widget or layout, one paired with its stretch, or None for empty space that stretches."""


def row(*parts: Part, margin: int = 0, gap: int = GAP) -> QBoxLayout:
    """One with several controls wraps where it has no room."""
    items = [part[0] if isinstance(part, tuple) else part for part in parts if part is not None]
    controls = sum(isinstance(item, QAbstractButton | QComboBox) for item in items)
    has_paragraph = any(isinstance(item, QLabel) and item.wordWrap() for item in items)
    wraps = controls > 1 or (controls == 1 and (len(items) > 2 or has_paragraph))
    return _filled(FlowRow() if wraps else QHBoxLayout(), parts, margin, gap)


def flow(*parts: Part, margin: int = 0, gap: int = GAP) -> QBoxLayout:
    """A row that wraps, whatever it holds."""
    return _filled(FlowRow(), parts, margin, gap)


def column(*parts: Part, margin: int = 0, gap: int = GAP) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, margin, gap)


def panel(layout: QLayout, role: str = "") -> QFrame:
    frame = QFrame()
    frame.setProperty("role", role)
    frame.setLayout(layout)
    return frame


def scrolling(content: QWidget) -> QScrollArea:
    area = QScrollArea(widgetResizable=True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    return area


def side_by_side(left: QWidget, right: QWidget, left_width: int) -> QSplitter:
    return Halves(left, right, left_width)


def button(text: str, action: Callable[[], object], hint: str = "", role: str = "") -> QPushButton:
    """`role` is primary or link."""
    made = QPushButton(text)
    made.setAutoDefault(False)
    made.setProperty("role", role)
    made.setToolTip(tip(hint))
    made.clicked.connect(lambda: action())
    if role == "link":
        made.setCursor(Qt.CursorShape.PointingHandCursor)
    return made


class ElidingCombo(QComboBox):
    """Qt cuts a long choice off without a sign."""

    def __init__(self, name: str, letters: int) -> None:
        super().__init__(maxVisibleItems=20, minimumContentsLength=letters)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setAccessibleName(name)
        if isinstance(items := self.view(), QListView):
            # Otherwise a change of theme or of parent measures each of thousands of attributes.
            items.setUniformItemSizes(True)

    def paintEvent(self, event: QPaintEvent) -> None:
        option, control = QStyleOptionComboBox(), QStyle.ComplexControl.CC_ComboBox
        self.initStyleOption(option)
        if self.currentIndex() < 0 or self.isEditable():
            super().paintEvent(event)
            return
        field = self.style().subControlRect(control, option, QStyle.SubControl.SC_ComboBoxEditField, self)
        option.currentText = self.fontMetrics().elidedText(
            self.currentText(), Qt.TextElideMode.ElideMiddle, field.width() - 2
        )
        painter = QStylePainter(self)
        with painter:
            painter.drawComplexControl(control, option)
            painter.drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option)


def combo(name: str, letters: int = 10) -> QComboBox:
    """A combo box that a long item cannot widen."""
    return ElidingCombo(name, letters)


def clear(layout: QLayout) -> None:
    while (item := layout.takeAt(0)) is not None:
        if (widget := item.widget()) is not None:
            widget.hide()
            widget.deleteLater()
        elif (inner := item.layout()) is not None:
            clear(inner)


class Holder(QWidget):
    """A place for one widget at a time. The one that leaves is deleted."""

    def __init__(self, content: QWidget | None = None) -> None:
        super().__init__()
        self._box = column()
        self.setLayout(self._box)
        self.content: QWidget | None = None
        self.hold(content)

    def hold(self, content: QWidget | None) -> None:
        clear(self._box)
        self.content = content
        if content is not None:
            self._box.addWidget(shown := self.framed(content))
            # Qt would show it only at its next turn, after a blank frame.
            shown.show()

    def framed(self, content: QWidget) -> QWidget:
        return content


class Stack(QStackedWidget):
    """It needs only the room of the page in view."""

    def __init__(self) -> None:
        super().__init__()
        self.currentChanged.connect(self.updateGeometry)

    def minimumSizeHint(self) -> QSize:
        return least_size(self.currentWidget())


def least_size(page: QWidget | None) -> QSize:
    return QSize(0, 0) if page is None else page.minimumSizeHint().expandedTo(page.minimumSize())


def _filled(layout: QBoxLayout, parts: tuple[Part, ...], margin: int, gap: int) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(gap)
    for part in parts:
        item, stretch = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item, stretch)
        else:
            layout.addLayout(item, stretch)
    return layout
