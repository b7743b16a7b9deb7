"""The question before unsaved work is discarded."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from workbench.locations import APPLICATION
from workbench.wording import quoted

from ..widgets.text import translator

tr = translator("Projects")
Role = QMessageBox.ButtonRole


def ask_to_save(
    window: QWidget, title: str, save: Callable[[], object], discard: Callable[[], object]
) -> None:
    if any(box.isVisible() for box in window.findChildren(QMessageBox, "unsaved")):
        return
    box = QMessageBox(window)
    box.setObjectName("unsaved")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setIcon(QMessageBox.Icon.Warning)
    box.setWindowTitle(APPLICATION)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(tr("Save your work on {}?").format(quoted(title)))
    box.setInformativeText(tr("Steps, results and settings that are not saved in a project will be lost."))
    saving = box.addButton(tr("Save"), Role.AcceptRole)
    answers = {saving: save, box.addButton(tr("Don't save"), Role.DestructiveRole): discard}
    box.setEscapeButton(box.addButton(tr("Cancel"), Role.RejectRole))
    box.setDefaultButton(saving)
    box.finished.connect(
        lambda: next((act for b, act in answers.items() if b is box.clickedButton()), bool)()
    )
    box.open()
