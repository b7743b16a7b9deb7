"""The menu items that hand results on. They work on whichever tabs have a `ShareButton`."""

from dataclasses import replace

from PySide6.QtCore import QObject
from PySide6.QtGui import QGuiApplication, QKeySequence
from PySide6.QtWidgets import QMenu

from workbench.errors import WorkbenchError
from workbench.export.outline import Cover
from workbench.export.repeating import Repetition, repetition
from workbench.export.shared_result import SharedResult
from workbench.export.shells import SHELLS, usual_shell
from workbench.language import tr

from ..tabbed_window import TabbedWindow
from ..tasks import Task
from ..widgets.share_button import SHARE_ACTION, ShareButton
from .report_dialog import ReportDialog
from .script_dialog import ScriptDialog


class Sharing(QObject):
    def __init__(self, window: TabbedWindow, menu: QMenu) -> None:
        super().__init__(window)
        self._window, self._pool = window, window.workspace.pool
        self._cover, self._shell = Cover(), usual_shell()
        self.report = menu.addAction(tr("&Export a report…"), self._export_report)
        self.report.setShortcut(QKeySequence("Ctrl+E"))
        window.workspace.report_wanted.connect(self.report.trigger)
        self.script = menu.addAction(tr("Export a P&ython script…"), self._export_script)
        self.command = menu.addAction(tr("Copy the command &line"), self._copy_command)
        for action in (self.report, self.script, self.command):
            action.setObjectName(SHARE_ACTION)
        self._task = Task(self._pool, self)
        self._task.done.connect(self._copy)
        self._task.failed.connect(window.banner.fail)

    def _by_tab(self) -> dict[str, list[SharedResult]]:
        tabs = self._window.tabs
        found = {
            tabs.tabText(index): [
                replace(item, findings=each.findings(item))
                for each in page.findChildren(ShareButton)
                for item in each.results()
            ]
            for index in range(tabs.count())
            if (page := tabs.widget(index)) is not None
        }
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

    def _export_report(self) -> None:
        by_tab, plots = self._by_tab(), self._window.visualize.opened_plots()
        if not (by_tab or plots):
            self._window.banner.say(
                tr("There is no result to report yet. Press Start in a tab such as Classify.")
            )
            return
        dialog = ReportDialog(
            by_tab,
            plots,
            self._window.visualize.plot_in_view(plots) or self._current(),
            self._cover,
            self._pool,
            self._window,
        )
        dialog.finished.connect(lambda: setattr(self, "_cover", replace(dialog.cover(), title="")))
        dialog.open()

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
