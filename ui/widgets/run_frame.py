"""The frame of every tab that runs something: settings and results on the left, one result on the right."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QLayout, QPushButton, QSizePolicy, QSplitter, QWidget

from workbench.data import Schema
from workbench.errors import WorkbenchError
from workbench.jobs import Failure
from workbench.language import tr
from workbench.plugins import Objection, Scheme
from workbench.plugins.training import unused_text
from workbench.project import editing
from workbench.project.document import State
from workbench.project.runs import Job, Run, run_on
from workbench.project.sampling import FindLinks, run_on_sample
from workbench.project.saved.lost import LostRun, fit_again
from workbench.project.saved.project import NEW_ROWS, RESULTS, VIEW, page_name
from workbench.wording import listed

from ..tasks import Task
from ..theme import GAP
from ..workspace import Workspace
from ..zoom import scaled
from .busy import Busy
from .edits import announce_edits
from .layout import Holder, button, column, panel, row, scrolling, side_by_side
from .long_run import LongRun
from .lost_results import LostResults
from .notice import Action, EmptyPane, Notice
from .result_list import ResultList
from .result_title import ResultTitle
from .schemes.editor import SchemeEditor
from .scroller import Scroller
from .tab_order import reveal
from .tabs import SubTabs
from .text import label

_LEFT_WIDTH, _LEAST_FORM = 350, 110
_SHARES_OF_HEIGHT = (7000, 3000)


class _WholeRun(NamedTuple):
    """What it takes to run the running job on a sample. `arguments` are those of `run_on`."""

    rows: int
    find_links: FindLinks | None
    arguments: Sequence[Any]


class _Remainder(QWidget):
    """Takes the height that is left, whatever it holds."""

    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.setMinimumHeight(scaled(112))

    def hasHeightForWidth(self) -> bool:
        """Wrapped text inside would otherwise overrule the size policy."""
        return False


class RunFrame(QWidget):
    """A subclass says what job Start runs, and what page shows its result."""

    def __init__(
        self,
        workspace: Workspace,
        kind: str,
        first: str,
        settings: QWidget,
        invitation: str,
        heading: str = "",
        below: Sequence[QWidget] = (),
    ) -> None:
        """`below` scrolls with the algorithm's form, as a second scheme does. `settings` stay in view."""
        super().__init__()
        self.workspace, self._invitation = workspace, invitation
        self.editor = SchemeEditor(kind, Scheme.parse(first), workspace.schema)
        self.objection, self.fault = Notice(stacked=True), Notice(closable=True)
        self.task = Task(workspace.pool, self)
        self.long_run = LongRun(self.task, self._rows_of_run, self._use_sample)
        self._whole_run: _WholeRun | None = None
        self.start_button = button(tr("Start"), self.start, tr("Run the algorithm (F5)"), "primary")
        self.stop_button = button(tr("Stop"), self.task.stop, tr("Stop the run (Esc)"))
        self.results, self.page, self.lost = ResultList(), Holder(), LostResults()
        self.title = ResultTitle()
        self._seen: set[str] = set()
        title = label(heading or tr("Algorithm"), "heading")
        self._choices = panel(column(title, self.editor, *below, None, gap=4))
        self._choices.setContentsMargins(0, 0, 4, 0)
        self._scroller = scrolling(self._choices)
        self._choices.installEventFilter(self)
        self._buttons = buttons = row((self.start_button, 2), (self.stop_button, 1))
        self._search_button: QPushButton | None = None
        # Progress takes its room from the results, so that Stop does not move as it appears.
        lower = _Remainder(column(Busy(self.task), (self.results, 1), gap=4))
        # Start stands under a divider, so that it stays where it is as the form grows and shrinks.
        left = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=GAP)
        self._settings_pane, self._upper = (
            settings,
            Scroller(panel(column((self._scroller, 100), settings, None))),
        )
        self._upper.installEventFilter(self)
        left.addWidget(_Remainder(column((self._upper, 1), self.objection)))
        left.addWidget(panel(column(buttons, (lower, 1))))
        left.setSizes([*_SHARES_OF_HEIGHT])
        left.setMinimumWidth(scaled(_LEFT_WIDTH - 50))
        self.setLayout(
            row(
                side_by_side(
                    left,
                    panel(column(self.fault, self.long_run, self.lost, self.title, (self.page, 1), gap=4)),
                    _LEFT_WIDTH,
                ),
                margin=GAP + 2,
            )
        )

        self.task.done.connect(self.take)
        self.task.done.connect(self.lost.forget)
        # In a narrow window it is below the settings.
        self.task.done.connect(lambda: reveal(self.page))
        self.lost.fit_wanted.connect(self._fit_again)
        self.task.failed.connect(self.fault.fail)
        self.task.running_changed.connect(self.refresh)
        self.task.running_changed.connect(self._forget_run)
        workspace.task.running_changed.connect(self.refresh)
        workspace.changed.connect(self.refresh)
        workspace.changed.connect(self._mark_results)
        self.title.renamed.connect(self.results.rename)
        self.results.rename_wanted.connect(self.title.ask)
        self.editor.changed.connect(self.refresh)
        self.results.current_changed.connect(self.show_current)
        announce_edits(settings, workspace.edited)
        for signal in (self.editor.edited, self.results.current_changed, self.lost.deleted):
            signal.connect(workspace.edited)
        self.results.reuse_wanted.connect(self._reuse)
        # Keys are English on purpose.
        for keys, action in (("F5", self.start_button.click), ("Esc", self.stop_button.click)):
            QShortcut(QKeySequence(keys), self, action, context=Qt.ShortcutContext.WindowShortcut)
        self._mark_results()
        self.show_current()
        self.refresh()

    def job(self, state: State, scheme: Scheme) -> tuple[Callable[..., Run], *tuple[Any, ...]]:
        """A function of `workbench.project.runs` with its arguments."""
        raise NotImplementedError

    def page_for(self, run: Run) -> SubTabs:
        raise NotImplementedError

    def as_switched(self, runner: Callable[..., object], **settings: Any) -> Callable[..., object]:
        """The runner, under the switch As in Weka."""
        return partial(runner, as_weka=self.workspace.as_weka, **settings)

    def add_search(self, text: str, action: Callable[[], object], hint: str) -> None:
        """A button beside Start, for letting the program choose the algorithm."""
        self._search_button = button(text, action, hint)
        self._buttons.insertWidget(1, self._search_button, 2)
        self.refresh()

    def row_links(self) -> FindLinks | None:
        """Which rows a sample must keep together, where the tab's settings say so and not the roles."""
        return None

    def take(self, run: Run) -> None:
        self.results.add(run)

    def objection_to(self, scheme: Scheme, schema: Schema) -> Objection | None:
        return scheme.build().objection(schema)

    def way_out(self, objection: Objection) -> tuple[str, list[Action]]:
        """What to say, and the buttons that mend it."""
        if not objection.fix:
            return str(objection.as_error()), []
        title = tr("Apply {filter}", filter=objection.fix.split()[0].rpartition(".")[2])
        apply = partial(self.workspace.change, editing.add_step, objection.fix)
        return str(objection.as_error()), [(title, apply)]

    def reuse(self, run: Run) -> None:
        """Put the run's settings back in the form."""
        self.editor.set_scheme(run.result.scheme)

    def holds_own_scheme(self) -> bool:
        """Whether the form holds something typed, which no result could bring back."""
        scheme = self.editor.last_valid
        is_elsewhere = scheme == self.editor.suggested or any(
            r.result.scheme == scheme for r in self.results.runs
        )
        return self.editor.unfinished() is not None or (bool(scheme.changed) and not is_elsewhere)

    def keep(self) -> dict[str, Any]:
        """For the project. A subclass adds its own settings."""
        run, page = self.results.current, self.page.content
        name = page.current_name if isinstance(page, SubTabs) else ""
        return {
            "scheme": self.editor.last_valid,
            "unfinished": self.editor.unfinished(),
            NEW_ROWS: self.workspace.new_rows_of(each.key for each in self.results.runs),
            RESULTS: self.lost.among(self.results.runs[::-1]),
            VIEW: {"result": run and run.key, "page": name},
        }

    def restore(self, kept: Mapping[str, Any]) -> None:
        self.task.stop()
        self.fault.hide()
        self.editor.restore(kept.get("scheme"), kept.get("unfinished"))
        self.workspace.new_rows.update(kept.get(NEW_ROWS, {}))
        view = kept.get(VIEW, {})
        self.results.show_only(self.lost.take_from(kept.get(RESULTS, ())), view.get("result"))
        if isinstance(page := self.page.content, SubTabs):
            page.open(page_name(view.get("page", ""), page.names))

    def start(self) -> None:
        self.start_job(lambda state: self.job(state, self.editor.scheme()))

    def start_job(self, job_on: Callable[[State], tuple[Callable[..., Run], *tuple[Any, ...]]]) -> None:
        assert self.workspace.state is not None
        self.fault.hide()
        try:
            self.launch(job_on(self.workspace.state))
        except WorkbenchError as fault:
            self.fault.fail(Failure.of(fault))

    def start_beside(self, job: Callable[..., Run], *arguments: Any) -> bool:
        """Start a job that a result's page asks for, unless that would stop a run."""
        self.fault.hide()
        if self.task.running:
            self.fault.say(tr("Another run is under way. Wait for it or stop it, and then try again."))
            return False
        self.launch((job, *arguments))
        return True

    def launch(self, job: Job) -> None:
        function, *arguments = job
        state = arguments[0] if function is run_on else None
        self._whole_run = state and _WholeRun(len(state.data), self.row_links(), arguments)
        self.task.start(*job)

    def refresh(self, *_: object) -> None:
        schema, scheme = self.workspace.schema(), self.editor.valid_scheme()
        objection = self.objection_to(scheme, schema) if schema is not None and scheme is not None else None
        text, fixes = self.way_out(objection) if objection else ("", [])
        self.objection.say(text, "warning", fixes)
        if not fixes:
            self._offer_words(scheme)
        is_idle = not (self.task.running or self.workspace.task.running)
        self.start_button.setEnabled(schema is not None and objection is None and is_idle)
        self.stop_button.setEnabled(self.task.running)
        if self._search_button is not None:
            self._search_button.setEnabled(schema is not None and is_idle)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """The form gets the height that it needs, and the results the rest."""
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            needed = max(60, self._choices.heightForWidth(self._choices.width()))
            left_over = self._upper.height() - self._settings_pane.sizeHint().height()
            self._scroller.setMaximumHeight(needed)
            # On a small screen the settings scroll with the form, which would be left with a line or two.
            self._scroller.setMinimumHeight(needed if left_over < scaled(_LEAST_FORM) else 0)
        return False

    def _offer_words(self, scheme: Scheme | None) -> None:
        state = self.workspace.state
        if state is None or scheme is None or not (names := unused_text(scheme, state.data)):
            return
        text = tr(
            "{title} cannot use the text in {names} as it is.", title=scheme.title, names=listed(names, 2)
        )
        turn = partial(self.workspace.change, editing.turn_text_into_words, names)
        self.objection.say(
            f"{self.objection.text()} {text}".strip(), "warning", [(tr("Turn text into words"), turn)]
        )

    def _rows_of_run(self) -> int:
        return self._whole_run.rows if self._whole_run else 0

    def _use_sample(self, size: int) -> None:
        assert self._whole_run is not None
        self._whole_run = run = self._whole_run._replace(rows=size)
        self.task.start(run_on_sample, size, run.find_links, *run.arguments)

    def _forget_run(self, running: bool) -> None:
        if not running:
            self._whole_run = None

    def _fit_again(self, lost: LostRun) -> None:
        self.start_beside(fit_again, lost)

    def _reuse(self) -> None:
        if (run := self.results.current) is not None:
            self.reuse(run)

    def _mark_results(self, *_: object) -> None:
        self.results.follow(self.workspace.state)
        self.title.show_run(self.results.current, self.workspace.state)

    def show_current(self) -> None:
        self.title.show_run(self.results.current, self.workspace.state)
        if (run := self.results.current) is None:
            heading = tr("No result for this data yet") if self.results.runs else tr("No result yet")
            self.page.hold(EmptyPane(heading, self._invitation))
            return
        before, page = self.page.content, self.page_for(run)
        # A new result opens on its summary. Older ones keep the view, so that they can be compared.
        if isinstance(before, SubTabs) and run.key in self._seen:
            page.open(before.current_name)
        self._seen = {each.key for each in self.results.runs}
        self.page.hold(page)
