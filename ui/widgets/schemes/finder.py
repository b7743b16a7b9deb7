"""Finding an option in a form, by our name for it or by Weka's."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QToolTip, QWidget

from workbench.language import tr

from ..tab_order import reveal
from ..text import tip
from .fields import Field


class OptionFinder(QLineEdit):
    """Typing marks the options that match, and Enter goes to the first."""

    def __init__(self, find: Callable[[Sequence[str]], list[Field]]) -> None:
        super().__init__(placeholderText=tr("Find an option"), clearButtonEnabled=True)
        self.setAccessibleName(tr("Find an option"))
        self.setToolTip(tip(tr("Type its name here or in Weka, such as minNumObj, and press Enter.")))
        self._find = find
        self.textChanged.connect(self._found)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            super().keyPressEvent(event)
        elif found := self._found():
            found[0].control.setFocus(Qt.FocusReason.ShortcutFocusReason)
            bring_into_view(found[0])
        elif self.text():
            QToolTip.showText(self.mapToGlobal(self.rect().center()), tr("It has no such option."), self)

    def _found(self) -> list[Field]:
        # One letter would unfold and mark nearly everything.
        return self._find(self.text().split() if len(self.text().strip()) > 1 else [])


def mark(widget: QWidget, is_found: bool) -> None:
    if bool(widget.property("found")) != is_found:
        widget.setProperty("found", is_found)
        for each in (widget, *widget.findChildren(QWidget)):
            each.style().unpolish(each)
            each.style().polish(each)
            each.update()


def bring_into_view(field: QWidget) -> None:
    # What was just unfolded has no place until the layouts around it have settled.
    QTimer.singleShot(50, field, lambda: reveal(field))
