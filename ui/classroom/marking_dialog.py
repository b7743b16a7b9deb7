"""Open a class's hand-ins with the key, see the marks, and export them."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from workbench.assignments import files
from workbench.assignments.feedback import save_feedback
from workbench.assignments.marking import Marker
from workbench.assignments.sheet import Sheet, marks_file
from workbench.assignments.tables import save_marks, summary_of
from workbench.formats import formats
from workbench.formats.destinations import Input
from workbench.jobs import Failure, WorkerPool
from workbench.language import tr, trn
from workbench.project.coursework.assignment import Key

from ..settings import Settings
from ..tasks import Background
from ..theme import GAP
from ..widgets.dialog import Dialog
from ..widgets.layout import Holder, button, column, row
from ..widgets.notice import EmptyPane, Notice
from ..widgets.opening import ask_file, ask_folder
from ..widgets.saving import FilesInUse, ask_save_path
from ..widgets.text import ElidedLabel, label
from .sheet_pages import SheetPages


def ask_key_file(parent: QWidget) -> Path | None:
    return ask_file(parent, tr("Open the key"), tr("Keys"), files.KEY.suffix, files.PRACTICE.suffix)


class MarkingDialog(Dialog):
    _counted = Signal(int)

    def __init__(self, pool: WorkerPool, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Mark hand-ins"))
        self._pool, self._markers = pool, list[Marker]()
        self._key: tuple[Path, Key] | None = None
        self._source: Path | None = None
        self.sheet: Sheet | None = None
        self._marking, self._beside = Background(self), Background(self)
        self.key_name, self.source_name = ElidedLabel(), ElidedLabel()
        self.summary, self.notice, self.page = label(wrap=True), Notice(closable=True), Holder()
        self.again = button(tr("Mark again"), self._start, tr("Take in late hand-ins. Your marks are kept."))
        self.stop = button(tr("Stop"), self._stop)
        self._exports = (
            button(tr("Export marks…"), self._export, tr("Save the table as CSV or for Excel")),
            button(tr("Save feedback…"), self._save_feedback, tr("Save a page for each student in a folder")),
        )
        top = row(
            button(tr("Key…"), self._ask_key),
            (self.key_name, 1),
            button(tr("Folder…"), self._ask_folder, tr("Choose the folder of hand-ins")),
            button(tr("Zip…"), self._ask_zip, tr("Choose a zip of hand-ins, as a course website gives it")),
            (self.source_name, 1),
            self.again,
            self.stop,
        )
        ends = row((self.summary, 1), *self._exports, button(tr("Close"), self.close))
        self.setLayout(column(top, self.notice, (self.page, 1), ends, margin=GAP + 4))
        self.resize(parent.size().boundedTo(self.screen().availableSize()) * 0.92)
        self._marking.failed.connect(self._fail)
        self._beside.failed.connect(self.notice.fail)
        self._counted.connect(self._count)
        self.destroyed.connect(partial(_stop_all, self._markers))
        FilesInUse(self, lambda: [Input(self._key[0])] if self._key else [])
        self._show(None)

    def open_key(self, path: Path) -> None:
        self._beside.run(partial(files.read_key, path), partial(self._take_key, path))

    def is_saved(self) -> bool:
        return not isinstance(pages := self.page.content, SheetPages) or pages.save()

    def reject(self) -> None:
        """A mark that cannot be saved holds the dialog open once, so that its message is seen."""
        if self.is_saved() or self.notice.text():
            self._stop()
            super().reject()
        else:
            self.notice.say(tr("The last mark is not saved. Close again to drop it."), "warning")

    def _ask_key(self) -> None:
        if path := ask_key_file(self):
            self.open_key(path)

    def _take_key(self, path: Path, key: Key) -> None:
        Settings().remember_file(path)
        self._key = path, key
        self._start()

    def _ask_folder(self) -> None:
        self._take_source(ask_folder(self, tr("Open the hand-ins")))

    def _ask_zip(self) -> None:
        self._take_source(ask_file(self, tr("Open the hand-ins"), tr("Zip files"), ".zip"))

    def _take_source(self, path: Path | None) -> None:
        if path:
            self._source = path
            self._start()

    def _start(self) -> None:
        if not self.is_saved():
            return
        self.notice.hide()
        _stop_all(self._markers)
        if self._key is not None and (source := self._source) is not None:
            path, key = self._key
            self._markers.append(marker := Marker(key, self._pool))
            self._marking.run(
                lambda: Sheet(key, marker.mark(source, self._tell), marks_file(path)), self._finish
            )
        self._show(None)

    def _tell(self, done: int) -> None:
        # From the marking's thread, when the dialog may be gone.
        with suppress(RuntimeError):
            self._counted.emit(done)

    def _count(self, done: int) -> None:
        if self._markers:
            self.summary.setText(trn("{n} file is done.", "{n} files are done.", done))

    def _stop(self) -> None:
        _stop_all(self._markers)
        self._marking.run(lambda: None, self._show, cells=0)

    def _finish(self, sheet: Sheet) -> None:
        self._markers.clear()
        self._show(sheet)

    def _fail(self, failure: Failure) -> None:
        self._stop()
        self.notice.fail(failure)

    def _show(self, sheet: Sheet | None) -> None:
        self.sheet, is_running = sheet, bool(self._markers)
        self.key_name.setText(self._key[1].assignment.title if self._key else tr("No key yet"))
        self.source_name.setText(self._source.name if self._source else tr("No hand-ins yet"))
        self.stop.setVisible(is_running)
        self.again.setVisible(not is_running)
        self.again.setEnabled(bool(self._key and self._source))
        for each in self._exports:
            each.setEnabled(bool(sheet and sheet.papers))
        if sheet is not None:
            self.page.hold(pages := SheetPages(sheet, self.notice))
            pages.changed.connect(self._summarise)
        elif is_running:
            self.page.hold(EmptyPane(tr("Marking…"), tr("Each student's results are being run again.")))
        else:
            self.page.hold(
                EmptyPane(tr("Nothing is marked yet"), tr("Choose the key, and a folder or zip of hand-ins."))
            )
        self._summarise()

    def _summarise(self) -> None:
        self.summary.setText(summary_of(self.sheet) if self.sheet else "")

    def _export(self) -> None:
        assert self.sheet is not None
        name, kinds = (
            tr("{title} marks", title=self.sheet.key.assignment.title),
            formats().save_kinds(rows=True),
        )
        if self.is_saved() and (
            path := ask_save_path(self, tr("Export marks"), name, kinds, self.notice.fail)
        ):
            saved = tr("Saved {name}.", name=path.name)
            self._beside.run(partial(save_marks, self.sheet, path), lambda _: self.notice.say(saved))

    def _save_feedback(self) -> None:
        def report(count: int) -> None:
            self.notice.say(
                trn("Saved {n} page in {folder}.", "Saved {n} pages in {folder}.", count, folder=folder)
            )

        assert self.sheet is not None
        if self.is_saved() and (folder := ask_folder(self, tr("Choose a folder for the feedback"))):
            self._beside.run(partial(save_feedback, self.sheet, folder), report)


def _stop_all(markers: list[Marker], *_: object) -> None:
    while markers:
        markers.pop().stop()
