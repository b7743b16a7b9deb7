"""The questions before work is discarded or a file replaced."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMessageBox, QWidget

from workbench.language import tr
from workbench.locations import APPLICATION
from workbench.wording import listed, quoted

Role = QMessageBox.ButtonRole
Then = Callable[[], object]


def ask_to_save(window: QWidget, title: str, save: Then, discard: Then, loss: str = "") -> None:
    """`loss` says what would go, where that is not everything."""
    text = tr("Save your work on {title}?", title=quoted(title))
    loss = loss or tr("Steps, results and settings that are not saved in a project will be lost.")
    _ask(window, text, loss, (tr("Save"), save), (tr("Don't save"), discard))


def ask_about_changed_file(window: QWidget, path: Path, save_as: Then, replace: Then) -> None:
    text = tr("{name} has changed since you opened or saved it.", name=quoted(path.name))
    more = tr("Another window or person may have saved work in it, which is lost if you replace it.")
    _ask(window, text, more, (tr("Save under another name…"), save_as), (tr("Replace it"), replace))


def ask_about_earlier_data(window: QWidget, titles: Sequence[str], leave_out: Then, include: Then) -> None:
    text = tr("Some results are of earlier data: {titles}.", titles=listed(titles, 3))
    more = tr(
        "If they stay, all of that data is saved in the project, and whoever gets the file can read it."
    )
    _ask(
        window,
        text,
        more,
        (tr("Delete those results"), leave_out),
        (tr("Keep them, with their data"), include),
    )


def _ask(window: QWidget, text: str, more: str, safe: tuple[str, Then], unsafe: tuple[str, Then]) -> None:
    if any(box.isVisible() for box in window.findChildren(QMessageBox, "unsaved")):
        return
    box = QMessageBox(window)
    box.setObjectName("unsaved")
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setIcon(QMessageBox.Icon.Warning)
    box.setWindowTitle(APPLICATION)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(text)
    box.setInformativeText(more)
    usual = box.addButton(safe[0], Role.AcceptRole)
    answers = {usual: safe[1], box.addButton(unsafe[0], Role.DestructiveRole): unsafe[1]}
    box.setEscapeButton(box.addButton(tr("Cancel"), Role.RejectRole))
    box.setDefaultButton(usual)
    box.finished.connect(
        lambda: next((act for b, act in answers.items() if b is box.clickedButton()), bool)()
    )
    box.open()
