"""The menu bar."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu

from workbench.errors import WorkbenchError
from workbench.formats.samples import samples
from workbench.jobs import Failure
from workbench.language import tr
from workbench.locations import APPLICATION, came_from_installer

from . import help_pages
from .desktop_entry import add_to_launcher
from .language_menu import LanguageMenu
from .learn.glossary import show_glossary
from .log_page import show_log
from .networks.opening import show_editor
from .sharing.actions import Sharing
from .tabbed_window import TabbedWindow
from .theme import Appearance
from .view_commands import ViewCommands
from .widgets.text import caption, shortened

Keys = QKeySequence.StandardKey


class Menus(QObject):
    def __init__(self, window: TabbedWindow, start_walk: Callable[[], None]) -> None:
        super().__init__(window)
        self._window, files, workspace = window, window.files, window.workspace

        menu = window.menuBar().addMenu(tr("&File"))
        projects = files.projects
        _add(menu, tr("&New project"), projects.new, Keys.New)
        self.open = _add(menu, tr("&Open…"), files.ask_and_open, Keys.Open)
        _add(menu, tr("Open pro&ject…"), projects.ask_and_open)
        self.recent = menu.addMenu(tr("Open &recent"))
        self.recent.aboutToShow.connect(self._list_recent)
        shelf = menu.addMenu(tr("Open sa&mple"))
        for name in samples():
            _add(shelf, name, partial(files.open_sample, name))
        _add(menu, tr("Open a &folder of texts…"), files.ask_and_open_folder)
        _add(menu, tr("Open a folder of pi&ctures…"), files.ask_and_open_pictures)
        _add(menu, tr("Open UR&L…"), files.ask_and_open_address)
        _add(menu, tr("Open mo&del…"), files.models.ask_and_open)
        self.paste = _add(menu, tr("&Paste a table"), files.paste, Keys.Paste)
        _add(menu, tr("&Generate data…"), files.generate)
        menu.addSeparator()
        self.use_steps = _add(menu, tr("&Use my steps on another file…"), files.ask_and_use_steps)
        self.reload = _add(menu, tr("Reload"), files.reload, "Ctrl+R")
        self.review = _add(menu, tr("&Import settings…"), files.review_import)
        _add(menu, tr("&Save project"), projects.save, Keys.Save)
        _add(menu, tr("Save project &as…"), projects.save_as, "Ctrl+Shift+S")
        self.save = _add(menu, tr("Save da&ta as…"), files.ask_and_save, "Ctrl+Shift+D")
        menu.addSeparator()
        self.sharing = Sharing(window, menu)
        menu.addSeparator()
        _add(menu, tr("&Quit"), window.close, "Ctrl+Q").setMenuRole(QAction.MenuRole.QuitRole)

        menu = window.menuBar().addMenu(tr("&Edit"))
        self.undo = _add(menu, "", workspace.undo, Keys.Undo)
        self.redo = _add(menu, "", workspace.redo, Keys.Redo)
        menu.addSeparator()
        _add(menu, tr("&Clear the picked instances"), workspace.selection.clear, "Ctrl+Shift+A")

        menu = window.menuBar().addMenu(tr("&View"))
        _add(menu, tr("&Welcome page"), window.show_welcome, "Ctrl+Shift+H")
        self._tabs = [
            _add(
                menu,
                window.tabs.tabText(index),
                partial(window.show_tab, index),
                f"Ctrl+{index + 1}" if index < 9 else "",
            )
            for index in range(window.tabs.count())
        ]
        self.view = ViewCommands(window, menu)
        menu.addSeparator()
        self.looks, group = {}, QActionGroup(self)
        looks: tuple[tuple[Appearance, str], ...] = (
            ("system", tr("Colours of the &system")),
            ("light", tr("&Light")),
            ("dark", tr("&Dark")),
        )
        for appearance, title in looks:
            action = self.looks[appearance] = group.addAction(
                _add(menu, title, partial(window.set_appearance, appearance))
            )
            action.setCheckable(True)
            action.setChecked(workspace.settings.appearance == appearance)

        self.language = LanguageMenu(window)
        menu.addSeparator()
        menu.addMenu(self.language)

        window.classroom.fill(window.menuBar().addMenu(tr("&Classroom")))

        menu = window.menuBar().addMenu(tr("&Tools"))
        self.network_editor = _add(menu, tr("&Bayesian network editor…"), partial(show_editor, window))
        if not came_from_installer():
            _add(menu, tr("Add to the desktop's &launcher"), self._add_to_launcher)

        menu = window.menuBar().addMenu(tr("&Help"))
        self.first_steps = _add(
            menu, tr("&First steps"), partial(help_pages.show_first_steps, window), Keys.HelpContents
        )
        _add(menu, tr("Guided &walk"), start_walk)
        _add(menu, tr("L&essons"), window.show_lessons)
        _add(menu, tr("&Glossary"), partial(show_glossary, window), "Ctrl+G")
        self.algorithms = _add(
            menu, tr("A&lgorithms and their options"), partial(help_pages.show_algorithms, window)
        )
        _add(menu, tr("L&og file"), partial(show_log, window))
        self.about = _add(menu, tr("&About"), partial(help_pages.show_about, window))
        self.about.setMenuRole(QAction.MenuRole.AboutRole)

        workspace.changed.connect(self._refresh)
        projects.shown.connect(lambda _: self._refresh())
        self._refresh()

    def _add_to_launcher(self) -> None:
        try:
            text = tr(
                "{application} is now among this computer's applications. To take it away, delete {file}.",
                application=APPLICATION,
                file=add_to_launcher(),
            )
            self._window.banner.say(text)
        except WorkbenchError as fault:
            self._window.banner.fail(Failure.of(fault))

    def _list_recent(self) -> None:
        self.recent.clear()
        for path in self._window.workspace.settings.recent_files:
            _add(self.recent, caption(shortened(str(path), 80)), partial(self._window.files.open_path, path))
        if self.recent.isEmpty():
            self.recent.addAction(tr("No files yet")).setEnabled(False)

    def _refresh(self) -> None:
        document = self._window.workspace.document
        for action in (self.save, self.use_steps):
            action.setEnabled(document.state is not None)
        self.reload.setEnabled(document.state is not None and document.state.origin.path is not None)
        for index, action in enumerate(self._tabs):
            action.setEnabled(self._window.can_show(index))
        self.review.setEnabled(document.state is not None and document.state.origin.can_be_read_again)
        undone, redone = (
            caption(shortened(what or "", 50)) for what in (document.undo_action, document.redo_action)
        )
        self.undo.setEnabled(document.undo_action is not None)
        self.redo.setEnabled(document.redo_action is not None)
        self.undo.setText(tr("&Undo: {action}", action=undone) if undone else tr("&Undo"))
        self.redo.setText(tr("&Redo: {action}", action=redone) if redone else tr("&Redo"))


def _add(menu: QMenu, title: str, action: Callable[..., object], keys: Keys | str | None = None) -> QAction:
    item = menu.addAction(title)
    item.triggered.connect(lambda: action())
    if keys is not None:
        item.setShortcuts([QKeySequence(keys)] if isinstance(keys, str) else QKeySequence.keyBindings(keys))
    return item
