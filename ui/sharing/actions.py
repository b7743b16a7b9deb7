"""The menu items that hand results on. They work on whichever tabs have a `ShareButton`."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu

from workbench.errors import WorkbenchError
from workbench.export.outline import Outline
from workbench.export.parts import Reported, key_of
from workbench.export.plan import Plan, Plans
from workbench.export.repeating import Repetition, repetition
from workbench.export.shared_result import SharedResult
from workbench.export.shells import SHELLS, usual_shell
from workbench.language import tr

from ..tabbed_window import TabbedWindow
from ..tasks import Task
from ..widgets.share_button import SHARE_ACTION, ShareButton
from .exporting import write_report
from .item_list import ByTab
from .report_dialog import ReportDialog, ask_report_path, tell_saved
from .script_dialog import ScriptDialog

_CATCHING_UP_MILLISECONDS = 1_000


class Sharing(QObject):
    """It keeps the project's reports."""

    def __init__(self, window: TabbedWindow, menu: QMenu) -> None:
        super().__init__(window)
        self._window, self._pool = window, window.workspace.pool
        self._plans, self._shell = Plans(), usual_shell()
        window.projects.add(reports=self)
        self.short = menu.addAction(tr("Save a s&hort report…"), self._save_short)
        self.report = menu.addAction(tr("E&xport a report…"), self._export_report)
        self.report.setShortcut(QKeySequence("Ctrl+E"))
        window.workspace.report_wanted.connect(self.short.trigger)
        self.script = menu.addAction(tr("Export a P&ython script…"), self._export_script)
        self.command = menu.addAction(tr("Copy th&e command line"), self._copy_command)
        for action in (self.short, self.report, self.script, self.command):
            action.setObjectName(SHARE_ACTION)
        self._task = Task(self._pool, self)
        self._task.done.connect(self._copy)
        self._task.failed.connect(window.banner.fail)
        self._writing = Task(self._pool, self)
        self._writing.done.connect(lambda path: tell_saved(window.banner, path))
        self._writing.failed.connect(window.banner.fail)
        self._writing.running_changed.connect(self._show_writing)

    def keep(self) -> dict[str, Any]:
        return self._plans.kept()

    def restore(self, kept: Mapping[str, Any]) -> None:
        for dialog in self._window.findChildren(ReportDialog):
            dialog.reject()
        self._plans = Plans(kept)

    def _by_tab(self) -> ByTab:
        tabs = self._window.tabs
        found: dict[str, list[Reported]] = {
            tabs.tabText(index): [
                replace(item, findings=each.findings(item))
                for each in page.findChildren(ShareButton)
                for item in each.results()
            ]
            for index in range(tabs.count())
            if (page := tabs.widget(index)) is not None
        }
        found[tr("Visualize")] = [*self._window.visualize.opened_plots()]
        return {title: items for title, items in found.items() if items}

    def _current(self) -> SharedResult | None:
        page = self._window.tabs.currentWidget()
        button = page.findChild(ShareButton) if page.isVisible() else None
        return button.current() if button else None

    def _wanted(self) -> SharedResult | None:
        if (item := self._current()) is None:
            self._window.banner.say(
                tr("Choose a result first, in a tab such as Classify, or press Start there.")
            )
        return item

    def _in_view(self) -> Reported | None:
        visualize = self._window.visualize
        return visualize.plot_in_view(visualize.opened_plots()) or self._current()

    def _save_short(self) -> None:
        if (item := self._in_view() or self._wanted()) is None:
            return
        key, window = key_of(item), self._window
        plan = self._plans.of(key).in_form(True)
        if path := ask_report_path(window, Outline([item], plan).title, ".pdf", window.banner.fail):
            # As it is now, with what has been found out about it.
            items = [each for items in self._by_tab().values() for each in items if key_of(each) == key]
            self._writing.start(write_report, items, plan, path)

    def _show_writing(self, is_running: bool) -> None:
        self.short.setEnabled(not is_running)
        if is_running:
            self._window.banner.say(tr("Writing the report…"), actions=[(tr("Stop"), self._writing.stop)])
        else:
            self._window.banner.hide()

    def _export_report(self) -> None:
        if not (keys := [key_of(item) for items in self._by_tab().values() for item in items]):
            self._window.banner.say(
                tr("There is no result to report yet. Press Start in a tab such as Classify.")
            )
            return
        key = key_of(item) if (item := self._in_view()) else ""
        dialog = ReportDialog(
            self._by_tab, [key] if key else keys, self._plans.of(key), self._pool, self._window
        )
        # A comparison changes with each run that ends, so the preview waits for a pause.
        soon = QTimer(dialog, singleShot=True, interval=_CATCHING_UP_MILLISECONDS)
        soon.timeout.connect(dialog.catch_up)
        for news in (self._window.workspace.edited, self._window.workspace.changed):
            news.connect(soon.start)
        dialog.plan_changed.connect(lambda plan: self._store(key, plan))
        dialog.open()

    def _store(self, key: str, plan: Plan) -> None:
        self._plans.store(key, plan)
        self._window.workspace.edited.emit()

    def _export_script(self) -> None:
        if (item := self._wanted()) is not None:
            dialog = ScriptDialog(item, self._shell, self._pool, self._window)
            dialog.finished.connect(lambda: setattr(self, "_shell", dialog.shell.currentData()))
            dialog.open()

    def _copy_command(self) -> None:
        if (item := self._wanted()) is not None:
            self._window.status.say(tr("Checking the command line…"))
            self._task.start(repetition, item, None, False)

    def _copy(self, found: Repetition) -> None:
        try:
            QGuiApplication.clipboard().setText(found.command(self._shell))
        except WorkbenchError as fault:
            self._window.status.say("")
            text = tr("There is no command line for this result. {fault}", fault=fault)
            self._window.banner.say(text, "warning", [(tr("Script…"), self._export_script)])
        else:
            self._window.status.say(
                tr("Copied the command line, for {title}.", title=SHELLS[self._shell].title)
            )
