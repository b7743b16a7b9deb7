"""The window's content: the welcome page until there is data, and then the tabs."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QGuiApplication
from PySide6.QtWidgets import QMainWindow, QWidget

from workbench.analyses.registry import offers
from workbench.errors import WorkbenchError
from workbench.extensions import not_loaded
from workbench.formats import ImportSettings, formats
from workbench.jobs import Failure, WorkerPool
from workbench.language import tr, trc
from workbench.locations import APPLICATION
from workbench.plugins.registry import registry
from workbench.project.saved.project import Project

from .associate.tab import AssociateTab
from .classify.tab import ClassifyTab
from .classroom.classroom import Classroom
from .cluster.tab import ClusterTab
from .compare.tab import CompareTab
from .files import Files
from .learn.tab import LearnTab
from .networks.opening import NetworkKeeper
from .preprocess.tab import PreprocessTab
from .results.offered_tab import OfferedTab
from .select.tab import SelectTab
from .sequences.tab import SequencesTab
from .status import StatusBar
from .theme import GAP, Appearance, apply_theme
from .visualize.tab import VisualizeTab
from .welcome.page import WelcomePage
from .widgets.layout import Holder, Stack, button, column, panel
from .widgets.notice import Notice
from .widgets.scroller import Scroller
from .widgets.tab_order import move_focus
from .widgets.tabs import Tabs
from .widgets.text import caption, shortened
from .workspace import Workspace
from .zoom import set_zoom

_FIRST_SIZE = QSize(1280, 800)


class TabbedWindow(QMainWindow):
    """`guide` holds a strip under the tabs."""

    def __init__(self, pool: WorkerPool) -> None:
        super().__init__()
        self.workspace = workspace = Workspace(pool, self)
        set_zoom(workspace.settings.zoom / 100)
        apply_theme(workspace.settings.appearance, with_style_sheet=False)
        self.files = Files(workspace, self)
        self.welcome = WelcomePage(
            self.files, workspace.settings, lambda: self.show_tab(self.tabs.currentIndex())
        )
        self.preprocess = PreprocessTab(workspace, self.files, self.show_welcome)
        self.classify, self.cluster, self.visualize = (
            ClassifyTab(workspace),
            ClusterTab(workspace),
            VisualizeTab(workspace, self.files),
        )
        self.associate, self.select = AssociateTab(workspace), SelectTab(workspace)
        self.sequences = SequencesTab(workspace, self.files)
        self.compare = CompareTab(workspace)
        self.learn = LearnTab(workspace)
        self.tabs = Tabs("main")
        for tab, title in (
            (self.preprocess, tr("Preprocess")),
            (self.classify, tr("Classify")),
            (self.cluster, trc("a tab, as a verb", "Cluster")),
            (self.associate, tr("Associate")),
            (self.select, tr("Select attributes")),
            (self.visualize, tr("Visualize")),
            (self.sequences, tr("Sequences")),
            (self.compare, tr("Compare")),
            (self.learn, tr("Learn")),
        ):
            self.tabs.addTab(tab, title)
        self.projects = projects = self.files.projects
        self.classroom = Classroom(workspace, projects, self)
        self.files.coursework_wanted.connect(self.classroom.open)
        self.learn.practice_wanted.connect(self.classroom.open)
        self.classroom.lessons_changed.connect(self.learn.refresh_contents)
        projects.add(
            # First, since its rules say how the tabs show their results.
            classroom=self.classroom,
            models=self.files.models,
            classify=self.classify,
            cluster=self.cluster,
            associate=self.associate,
            select=self.select,
            visualize=self.visualize,
            sequences=self.sequences,
            compare=self.compare,
            network=NetworkKeeper(workspace, self),
        )
        self._add_offered_tabs()
        self._may_close = False
        link = button(tr("Open data or a sample…"), self.show_welcome, role="link")
        self._welcome_link = panel(column(link))
        self._welcome_link.setContentsMargins(GAP, 0, GAP, GAP)
        self.tabs.setCornerWidget(self._welcome_link)
        self.pages = Stack()
        self.pages.addWidget(self.welcome)
        self.pages.addWidget(self.tabs)
        self.banner = Notice(closable=True)
        above = column(projects.recovery, self.banner)
        above.setContentsMargins(GAP, 0, GAP, 0)
        self.guide = Holder()
        self.scroller = Scroller(self.pages, sideways=True)
        self.setCentralWidget(panel(column(above, (self.scroller, 1), self.guide, gap=0)))
        self._follow_appearance()
        self.status = StatusBar(workspace, self.files.saving, projects)
        self.setStatusBar(self.status)
        self.setAcceptDrops(True)
        if not self.restoreGeometry(workspace.settings.geometry):
            room = self.screen().availableSize()
            self.resize(room.boundedTo(_FIRST_SIZE))
            # The title bar's height is unknown until it is shown, so a small screen is simply filled.
            if room.height() < _FIRST_SIZE.height() + 60:
                self.setWindowState(Qt.WindowState.WindowMaximized)

        self.welcome.typing_wanted.connect(self._type_sequences)
        self.welcome.comparing_wanted.connect(lambda: self.show_tab(self.tabs.indexOf(self.compare)))
        self.welcome.lessons_wanted.connect(self.show_lessons)
        question = self.preprocess.question
        question.model_wanted.connect(partial(self._begin_in, self.classify, self.classify.searching.begin))
        question.groups_wanted.connect(partial(self._begin_in, self.cluster, self.cluster.find_groups))
        question.rules_wanted.connect(partial(self._begin_in, self.associate, self.associate.find_rules))
        self.compare.bench.picked.connect(partial(self._begin_in, self.classify, self.classify.use))
        # After Preprocess has chosen its page, so that no other is built in vain.
        workspace.read.connect(self._show_opened)
        workspace.failed.connect(self.show_failure)
        workspace.task.running_changed.connect(self._hide_old_news)
        self.files.saved.connect(self._show_saved)
        projects.changed.connect(self._show_title)
        projects.shown.connect(self._show_project)
        projects.noted.connect(self.banner.tell)
        projects.saved.connect(self.status.say)
        QGuiApplication.styleHints().colorSchemeChanged.connect(self._follow_appearance)
        self.banner.say("\n".join(registry().faults), "warning")
        self._show_title()
        self.show_welcome()

    def warm_up(self) -> None:
        self.workspace.pool.warm_up(self.status.warming.emit, lambda: self.status.warming.emit(1.0, ""))

    def show_welcome(self) -> None:
        self.welcome.back_button.setVisible(self.workspace.state is not None)
        self.pages.setCurrentWidget(self.welcome)

    def show_tab(self, index: int) -> None:
        self.tabs.setCurrentIndex(index)
        self.pages.setCurrentWidget(self.tabs)
        has_data = self.workspace.state is not None
        for other in range(self.tabs.count()):
            # Typed sequences can do without data too, but only the welcome page leads there.
            self.tabs.setTabEnabled(other, self.can_show(other) or other == index)
        self._welcome_link.setVisible(not has_data)

    def can_show(self, index: int) -> bool:
        return self.workspace.state is not None or not getattr(self.tabs.widget(index), "needs_data", True)

    def open_lesson(self, name: str) -> None:
        self.learn.open_lesson(name)
        self.show_tab(self.tabs.indexOf(self.learn))

    def show_lessons(self) -> None:
        self.learn.show_contents()
        self.show_tab(self.tabs.indexOf(self.learn))

    def show_failure(self, failure: Failure) -> None:
        source, self.files.attempted = self.files.attempted, None
        can_review = isinstance(source, str) or (
            source is not None and source.is_file() and formats().can_review(source)
        )
        review = [(tr("Import settings…"), lambda: self.files.review(source or "", ImportSettings()))]
        self.banner.fail(failure, review if can_review else [])

    def set_appearance(self, appearance: Appearance) -> None:
        self.workspace.settings.appearance = appearance
        self._follow_appearance()

    def set_zoom(self, percent: int) -> None:
        self.workspace.settings.zoom = percent
        set_zoom(percent / 100)
        self._follow_appearance()
        self.status.say(tr("Zoom: {percent}%", percent=percent))

    def focusNextPrevChild(self, forward: bool) -> bool:
        return move_focus(self, forward) or super().focusNextPrevChild(forward)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        if paths := [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]:
            self.files.open_path(paths[0])

    def closeEvent(self, event: QCloseEvent) -> None:
        if self.files.saving.running:
            # Closing would end the worker that is writing the file.
            self.files.saving.done.connect(self.close)
            event.ignore()
        elif self._may_close or not self.projects.would_lose_work():
            self.projects.end()
            self.workspace.settings.geometry = self.saveGeometry()
        else:
            event.ignore()
            self.projects.before_discarding(self.close_anyway)

    def _add_offered_tabs(self) -> None:
        """After the built-in ones, which keep their places and their keys."""
        for name, offer in offers().items():
            if name in self.projects.keepers.by_name:
                continue
            try:
                tab = OfferedTab(offer, self.workspace)
            except WorkbenchError as fault:
                registry().faults.append(not_loaded(name, fault))
            else:
                self.tabs.addTab(tab, caption(shortened(offer.title, 24)))
                self.projects.add(**{name: tab})

    def _begin_in(self, tab: QWidget, begin: Callable[..., None], *arguments: object) -> None:
        self.show_tab(self.tabs.indexOf(tab))
        begin(*arguments)

    def close_anyway(self) -> None:
        self._may_close = True
        self.close()

    def _type_sequences(self) -> None:
        self.show_tab(self.tabs.indexOf(self.sequences))
        self.sequences.begin_typing()

    def _follow_appearance(self, *_: object) -> None:
        apply_theme(self.workspace.settings.appearance)

    def _show_title(self) -> None:
        current = self.projects.current
        is_empty = not (self.workspace.state or current.file or current.is_modified)
        # Qt takes [*] in a title for its modified mark, unless it is doubled.
        name = current.title.replace("[*]", "[*][*]")
        self.setWindowTitle(APPLICATION if is_empty else f"{name}[*] – {APPLICATION}")
        self.setWindowModified(current.is_modified)

    def _show_project(self, project: Project) -> None:
        keepers = self.projects.keepers.by_name
        tabs = {name: self.tabs.indexOf(tab) for name, tab in keepers.items() if isinstance(tab, QWidget)}
        if self.workspace.state is not None:
            self.show_tab(tabs.get(project.tab, 0))
        elif used := [name for name in (project.tab, *tabs) if name in tabs and project.has_work_on(name)]:
            self.show_tab(tabs[used[0]])
        elif project.tab in ("sequences", "compare"):
            self.show_tab(tabs[project.tab])
        else:
            self.show_welcome()

    def _hide_old_news(self, running: bool) -> None:
        if running:
            self.banner.hide()

    def _show_opened(self) -> None:
        self.banner.hide()
        self.show_tab(0)

    def _show_saved(self, text: str, lost_something: bool) -> None:
        if lost_something:
            self.banner.say(text, "warning")
        else:
            self.status.say(text)
