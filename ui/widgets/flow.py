"""A row of controls that goes on in a further line where it has no room."""

from dataclasses import dataclass

from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QHBoxLayout, QLabel, QLayout, QLayoutItem, QWidget, QWidgetItem

from .laid_out import laid_out

_LETTERS_OF_A_LINE, _LETTERS_OF_A_PARAGRAPH = 24, 34


@dataclass(frozen=True)
class _Part:
    """Below the `needed` width it would sooner go to the next line."""

    item: QLayoutItem
    least: int
    needed: int
    liked: int
    stretches: bool
    is_name: bool


_Line = list[tuple[_Part, int]]


class FlowRow(QHBoxLayout):
    """With room enough it is an ordinary row. A label stays with the control that follows it."""

    _height = 0
    _measured: list[_Part] | None = None

    def invalidate(self) -> None:
        self._measured = None
        super().invalidate()

    def needed_width(self) -> int:
        """For a single line."""
        parts = self._parts()
        return sum(part.needed for part in parts) + self.spacing() * (len(parts) - 1) + self._sides()

    def minimumSize(self) -> QSize:
        widest = max((part.least for part in self._parts()), default=0)
        return QSize(widest + self._sides(), max(super().minimumSize().height(), self._height))

    def maximumSize(self) -> QSize:
        return super().maximumSize().expandedTo(QSize(0, self._height))

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(QSize(0, self._height))

    def heightForWidth(self, width: int) -> int:
        """Asked only of a row with wrapped text."""
        lines = self._lines(width)
        return self._height_of(lines) if lines else super().heightForWidth(width)

    def minimumHeightForWidth(self, width: int) -> int:
        return self.heightForWidth(width)

    def setGeometry(self, box: QRect) -> None:
        lines, room = self._lines(box.width()), box.marginsRemoved(self.contentsMargins())
        if lines:
            # As a single line it would squeeze a row inside it, which would then wrap and grow.
            QLayout.setGeometry(self, box)
        else:
            super().setGeometry(box)
        top = room.top()
        for line in lines:
            left, height = room.left(), _line_height(line) if len(lines) > 1 else room.height()
            for part, width in line:
                part.item.setGeometry(QRect(left, top, width, height))
                left += width + self.spacing()
            top += height + self._line_gap()
        # Told afterwards, since Qt squeezes the neighbours of whatever has a height for each width.
        if (height := self._height_of(lines) if len(lines) > 1 else 0) != self._height:
            self._height = height
            self.invalidate()
            if (holder := self.parentWidget()) is not None:
                holder.updateGeometry()

    def _parts(self) -> list[_Part]:
        if self._measured is None:
            items = [
                (n, QWidgetItem(each) if isinstance(each, QWidget) else each) for n, each in laid_out(self)
            ]
            self._measured = [_part(item, self.stretch(n) > 0) for n, item in items if not item.isEmpty()]
        return self._measured

    def _lines(self, width: int) -> list[_Line]:
        """None where every part can have the width that it likes."""
        parts, gap, room = self._parts(), self.spacing(), width - self._sides()
        if sum(part.liked + gap for part in parts) - gap <= room:
            return []
        lines: list[_Line] = [[]]
        used = 0
        for place, part in enumerate(parts):
            together = need = min(room, part.needed)
            if part.is_name and place + 1 < len(parts) and need + gap + parts[place + 1].needed <= room:
                together += gap + parts[place + 1].needed
            if lines[-1] and used + together > room:
                lines.append([])
                used = 0
            lines[-1].append((part, need))
            used += need + gap
        return [_widened(line, room - gap * (len(line) - 1)) for line in lines]

    def _sides(self) -> int:
        margins = self.contentsMargins()
        return margins.left() + margins.right()

    def _line_gap(self) -> int:
        return min(4, self.spacing())

    def _height_of(self, lines: list[_Line]) -> int:
        around = self.contentsMargins().top() + self.contentsMargins().bottom()
        return sum(map(_line_height, lines)) + self._line_gap() * (len(lines) - 1) + around


def _part(item: QLayoutItem, stretches: bool) -> _Part:
    widget, liked = item.widget(), item.sizeHint().width()
    least = needed = item.minimumSize().width()
    if isinstance(widget, QLabel):
        # Text that can wrap or be shortened would otherwise be left with a letter or two.
        letters = _LETTERS_OF_A_PARAGRAPH if widget.wordWrap() else _LETTERS_OF_A_LINE
        metrics = widget.fontMetrics()
        needed = min(metrics.horizontalAdvance(widget.text()[:99]) + 2, letters * metrics.averageCharWidth())
        needed = needed if widget.wordWrap() else min(needed, liked)
    elif isinstance(inner := item.layout() if widget is None else widget.layout(), FlowRow):
        needed = inner.needed_width()
    needed, is_name = max(least, needed), isinstance(widget, QLabel) and not widget.wordWrap()
    return _Part(item, least, needed, max(needed, liked), stretches, is_name)


def _widened(line: _Line, room: int) -> _Line:
    """What is left goes to those that would like more, and then to those that stretch."""
    widths = [width for _, width in line]
    for place, (part, _) in sorted(enumerate(line), key=lambda each: each[1][0].stretches):
        widths[place] += max(0, min(room - sum(widths), part.liked - widths[place]))
    share = (room - sum(widths)) // max(1, sum(part.stretches for part, _ in line))
    return [(part, width + share * part.stretches) for (part, _), width in zip(line, widths, strict=True)]


def _line_height(line: _Line) -> int:
    return max(
        part.item.heightForWidth(width) if part.item.hasHeightForWidth() else part.item.sizeHint().height()
        for part, width in line
    )
