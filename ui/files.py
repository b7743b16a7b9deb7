"""Bringing data in and saving it, for the menus, the buttons and drag and drop."""

from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from workbench.assignments.files import kind_of
from workbench.data import Dataset, Note
from workbench.formats import ImportSettings, formats
from workbench.formats.destinations import Holds
from workbench.formats.downloads import downloads_folder
from workbench.jobs import Failure
from workbench.language import tr
from workbench.project import opening, using
from workbench.project.saved.loading import is_project_file

from .classify.using.opened import ModelOpener
from .importing.address_dialog import AddressDialog
from .importing.import_dialog import ImportDialog
from .projects.other_data import OtherData
from .projects.projects import Projects
from .tasks import Task
from .widgets.opening import ask_data_file, ask_folder
from .widgets.saving import FilesInUse, ask_save_path
from .workspace import Workspace


class Files(QObject):
    """`attempted` is the path or pasted text that is being opened, or that has just been refused."""

    saved = Signal(str, bool)
    coursework_wanted = Signal(object)

    def __init__(self, workspace: Workspace, window: QWidget) -> None:
        super().__init__(window)
        self._workspace, self._window = workspace, window
        self.attempted: Path | str | None = None
        self.models = ModelOpener(workspace, window)
        self.projects = Projects(workspace, window)
        self.other_data = OtherData(workspace, self.projects, window)
        self.saving = Task(workspace.pool, self)
        self.saving.done.connect(self._report_save)
        self.saving.failed.connect(workspace.failed)
        self._saving_to, self._address = Path(), ""
        workspace.read.connect(self._remember)
        workspace.arrived.connect(self._forget_attempt)
        FilesInUse(self, lambda: workspace.state.origin.inputs(Holds.DATA) if workspace.state else [])

    def ask_and_open(self) -> None:
        if path := ask_data_file(self._window, tr("Open a data file or a project"), projects=True):
            self.open_path(path)

    def ask_and_open_folder(self) -> None:
        title = tr("Open a folder with a sub-folder of text files for each class")
        if path := ask_folder(self._window, title):
            self.open_path(path)

    def ask_and_open_pictures(self) -> None:
        title = tr("Open a folder with a sub-folder of pictures for each class")
        if path := ask_folder(self._window, title):
            self.review(path, ImportSettings())

    def ask_and_open_address(self) -> None:
        AddressDialog(self._address, self.open_address, self._window).open()

    def open_address(self, address: str) -> None:
        self.attempted, self._address = None, address
        self._workspace.open(opening.download, address, then=self.open_path)

    def open_path(self, path: Path) -> None:
        self.attempted = None
        if is_project_file(path):
            self.projects.open(path)
        elif kind_of(path) is not None:
            self.coursework_wanted.emit(path)
        elif using.is_model_file(path):
            self.models.open(path)
        else:
            self.attempted = path
            self._workspace.open(opening.from_file, path, ImportSettings())

    def ask_and_use_steps(self) -> None:
        if path := ask_data_file(self._window, tr("Open the file to use your steps on")):
            self.attempted = path
            self.other_data.use_steps_on(path)

    def reload(self) -> None:
        state = self._workspace.state
        self.attempted = state.origin.path if state else None
        self.other_data.reload()

    def open_sample(self, name: str) -> None:
        self.attempted = None
        self._workspace.open(opening.from_sample, name)

    def paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        self.attempted = text if text.strip() else None
        if self.attempted:
            self._workspace.open(opening.from_pasted, text, ImportSettings())
        else:
            advice = tr("Select the cells in your spreadsheet, with their headings, and copy them first.")
            self._workspace.failed.emit(Failure(tr("The clipboard holds no table."), advice))

    def generate(self) -> None:
        from .importing.generate_dialog import GenerateDialog

        self.attempted = None
        GenerateDialog(self._workspace, self._window).open()

    def review_import(self) -> None:
        """Show how the open data was read, to read it another way."""
        if (state := self._workspace.state) is not None and (
            source := state.origin.path or state.origin.pasted
        ):
            self.review(source, state.origin.settings)

    def review(self, source: Path | str, settings: ImportSettings) -> None:
        state = self._workspace.state
        is_open = state is not None and source in (state.origin.path, state.origin.pasted)
        take = self.other_data.take_import_settings if is_open else None
        ImportDialog(self._workspace, source, settings, self._window, take).open()

    def ask_and_save(self) -> None:
        if (state := self._workspace.state) is not None:
            name = tr("{name} prepared", name=state.data.name) if state.prepared.stages else state.data.name
            self.ask_and_save_table(state.data, tr("Save the data as shown"), name, Holds.DATA)

    def ask_and_save_table(self, data: Dataset, title: str, name: str, holds: Holds = Holds.OTHER) -> None:
        kinds = formats().save_kinds()
        if path := ask_save_path(self._window, title, name, kinds, self._workspace.failed.emit, holds):
            self._saving_to = path
            self.saving.start(opening.save, data, path)

    def _report_save(self, notes: tuple[Note, ...]) -> None:
        self._workspace.settings.remember_file(self._saving_to)
        self.saved.emit(
            " ".join([tr("Saved {name}.", name=self._saving_to.name), *(n.text for n in notes)]),
            bool(notes),
        )

    def _forget_attempt(self) -> None:
        self.attempted = None

    def _remember(self) -> None:
        self._forget_attempt()
        path = self._workspace.state.origin.path if self._workspace.state else None
        # The next Save dialog would start in the folder of downloads, where nobody looks for their work.
        if path is not None and not path.is_relative_to(downloads_folder()):
            self._workspace.settings.remember_file(path)
