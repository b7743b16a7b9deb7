"""The boxes that the classroom's forms are made of. Each tells only of the user's own edits."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from workbench.data.number_text import with_point
from workbench.errors import WorkbenchError
from workbench.language import with_local_point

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


def number_field(name: str, text: str, edited: Callable[[str], object]) -> QLineEdit:
    """It shows the local form, and gives and takes the one that is read alike in every language."""

    def tell(typed: str) -> None:
        try:
            plain = with_point(typed)
        except WorkbenchError:
            # It must not pass for a number with someone whose language has no such doubt.
            plain = f"{typed}?"
        edited(plain)

    return line_field(name, with_local_point(text), tell, 40)
