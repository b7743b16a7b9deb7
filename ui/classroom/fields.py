"""The boxes that the classroom's forms are made of. Each tells only of the user's own edits."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from ..widgets.layout import Part, column, panel, scrolling
from ..widgets.text import label


def line_field(name: str, text: str, edited: Callable[[str], object], longest: int = 200) -> QLineEdit:
    field = QLineEdit(text, maxLength=max(longest, len(text)))
    field.setAccessibleName(name)
    field.textEdited.connect(edited)
    return field


def text_field(name: str, text: str, edited: Callable[[str], object], lines: int = 3) -> QPlainTextEdit:
    field = QPlainTextEdit(text, tabChangesFocus=True)
    field.setAccessibleName(name)
    field.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    field.setFixedHeight(lines * field.fontMetrics().lineSpacing() + 14)
    field.textChanged.connect(lambda: edited(field.toPlainText()))
    return field


def titled(field: QWidget, *below: Part) -> Part:
    """Under its accessible name."""
    return column(label(field.accessibleName(), "muted", wrap=True), field, *below, gap=2)


def scrolling_form(*parts: Part) -> QWidget:
    form = panel(column(*parts, None))
    form.setContentsMargins(0, 0, 4, 0)
    return scrolling(form)
