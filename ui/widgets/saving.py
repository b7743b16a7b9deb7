"""Asking where to save."""

import re
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from PySide6.QtCore import QEventLoop, QObject, Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QMessageBox, QWidget

from workbench.errors import WorkbenchError
from workbench.formats.destinations import Holds, Input, check_destination
from workbench.jobs import Failure
from workbench.language import tr

from ..settings import Settings
from .text import tip

Answers = QMessageBox.StandardButton


class FilesInUse(QObject):
    """Tells every Save dialog of the window which files `owner` has read, for as long as it lives."""

    def __init__(self, owner: QObject, inputs: Callable[[], Iterable[Input]]) -> None:
        super().__init__(owner)
        self.inputs = inputs


def ask_save_path(
    parent: QWidget,
    title: str,
    name: str,
    kinds: dict[str, str],
    refused: Callable[[Failure], object] | None = None,
    holds: Holds = Holds.OTHER,
) -> Path | None:
    """`kinds` maps each suffix to its description, the usual one first.

    A name that may not be saved to gives None, and its reason goes to `refused` or else in a box.
    """
    filters = {f"{description} (*{suffix})": suffix for suffix, description in kinds.items()}
    safe_name = re.sub(r'[\\/:*?"<>|\x00-\x1f]+', " ", name).strip()[:80] or tr("untitled")
    text, chosen = QFileDialog.getSaveFileName(
        parent, title, str(Settings().folder / safe_name), ";;".join(filters)
    )
    if not text:
        return None
    ending = "" if text.lower().endswith(tuple(kinds)) else filters.get(chosen, next(iter(kinds)))
    path = Path(text + ending)
    try:
        _check(path, holds, _inputs(parent))
    except WorkbenchError as fault:
        if refused is None:
            _explain(parent, title, fault)
        else:
            refused(Failure.of(fault))
        return None
    # The dialog asked about the name as typed, not about this one.
    if ending and path.exists():
        question = tip(tr("{name} exists already. Replace it?", name=path.name))
        if QMessageBox.question(parent, title, question, Answers.Yes | Answers.No, Answers.No) != Answers.Yes:
            return None
    return path


def _inputs(widget: QWidget) -> list[Input]:
    while (parent := widget.parentWidget()) is not None:
        widget = parent
    return [source for files in widget.findChildren(FilesInUse) for source in files.inputs()]


def _check(path: Path, holds: Holds, inputs: list[Input]) -> None:
    """The window is still drawn while a large file is compared with what was read from it."""
    with ThreadPoolExecutor(1) as thread:
        checking = thread.submit(check_destination, path, holds, inputs)
        while not wait([checking], 0.1).done:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
    checking.result()


def _explain(parent: QWidget, title: str, fault: WorkbenchError) -> None:
    box = QMessageBox(QMessageBox.Icon.Warning, title, str(fault), Answers.Ok, parent)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.open()
