"""Text that stays text. Qt reads labels and tooltips as HTML, and & as a shortcut, unless stopped."""

import html
import re
from functools import cache

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont, QFontDatabase, QFontMetrics, QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from workbench.data.ranges import ranges_in_words
from workbench.language import closed_up
from workbench.wording import letters_wide

_LONGEST_TIP = 1_500
_ONE_LINE = 60
_LAST_FIGURE = re.compile(r"\d[\d.,]*…$")


class _Label(QLabel):
    def setText(self, text: str) -> None:
        super().setText(closed_up(text))


def label(text: str = "", role: str = "", wrap: bool = False) -> QLabel:
    """`role` is title, heading or muted."""
    made = _Label()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setProperty("role", role)
    if wrap:
        made.setWordWrap(True)
        # Otherwise one long word would hold the whole pane open.
        made.setMinimumWidth(1)
        made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made


def tip(text: str) -> str:
    """For `setToolTip`. Long lines wrap."""
    text = text if len(text) <= _LONGEST_TIP else text[:_LONGEST_TIP] + "…"
    spacing = "pre" if max(map(letters_wide, text.split("\n"))) <= _ONE_LINE else "pre-wrap"
    return f"<qt><p style='white-space:{spacing}'>{html.escape(closed_up(text))}</p></qt>" if text else ""


@cache
def info_mark() -> str:
    """A plain Linux has no font with the circled letter, and would draw an empty box."""
    return "ⓘ" if QFontMetrics(QGuiApplication.font()).inFontUcs4(ord("ⓘ")) else "ℹ"


def fixed_font() -> QFont:
    """It names no size, so that it follows the zoom."""
    font = QFont()
    font.setFamilies(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont).families())
    font.setStyleHint(QFont.StyleHint.Monospace)
    return font


def caption(text: str) -> str:
    """For a button, a tab or a menu item."""
    return text.replace("&", "&&")


def shortened(text: str, longest: int) -> str:
    """On one line, cut in the middle, since long names often differ only at the end."""
    if len(text) <= longest and text.isprintable():
        return text
    text = " ".join(text.splitlines())
    return (
        text if len(text) <= longest else f"{text[: longest * 2 // 3]}…{text[len(text) - longest // 3 + 1 :]}"
    )


def label_text(text: str, longest: int) -> str:
    """`shortened`, for text that may hold the label of a bin."""
    return shortened(ranges_in_words(text), longest)


class ElidedLabel(QLabel):
    """One line that gives way when there is no room, with all of it in the tooltip."""

    _kept = ""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setText(text)

    def setText(self, text: str) -> None:
        super().setText(shortened(closed_up(text), 400))
        self.setToolTip(tip(text))

    def keep_room_for(self, text: str) -> None:
        if text != self._kept:
            self._kept = text
            self.updateGeometry()

    def minimumSizeHint(self) -> QSize:
        width = max(min(30, self.sizeHint().width()), self.fontMetrics().horizontalAdvance(self._kept))
        return QSize(width, super().minimumSizeHint().height())

    def shown_text(self) -> str:
        """Never part of a figure, which would read as another."""
        text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, self.width() + 1)
        return text if text == self.text() else _LAST_FIGURE.sub("…", text)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), self.shown_text())
