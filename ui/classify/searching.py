"""The search for the best model, from its button to the model that is picked."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from workbench.analyses.classify.best import search_scheme
from workbench.plugins import Scheme, View
from workbench.project.question import has_two_numbers, label_the_class
from workbench.views.leaderboard import LeaderboardView

from ..widgets.run_frame import RunFrame
from .leaderboard import LiveSearch


class Searching(QObject):
    """`start` runs a scheme in `frame`, and `use` is given the one that is picked while the search runs."""

    def __init__(
        self, frame: RunFrame, start: Callable[[Scheme], None], use: Callable[[Scheme], None]
    ) -> None:
        super().__init__(frame)
        self._frame, self._workspace, self._start, self._use = frame, frame.workspace, start, use
        self._is_waiting = self._has_shown = False
        frame.task.shown.connect(self._show)
        frame.task.running_changed.connect(self._follow_task)
        frame.task.failed.connect(self._close)
        self._workspace.opened.connect(self._close)
        self._workspace.changed.connect(self._start_when_ready)

    def begin(self) -> None:
        """A class of only two numbers, such as 0 and 1, first gets labels."""
        self._is_waiting = True
        if (state := self._workspace.state) is not None and has_two_numbers(state.data):
            self._workspace.change(label_the_class)
        self._start_when_ready()

    def _start_when_ready(self) -> None:
        if self._is_waiting and not self._workspace.task.running:
            self._is_waiting = False
            if (state := self._workspace.state) is not None and not has_two_numbers(state.data):
                self._start(search_scheme(self._frame.editor.valid_scheme()))

    @property
    def _live(self) -> LiveSearch | None:
        return page if isinstance(page := self._frame.page.content, LiveSearch) else None

    def _show(self, view: View) -> None:
        if not isinstance(view, LeaderboardView):
            return
        if not self._has_shown:
            # Only once, so that the user can look at another result meanwhile.
            self._has_shown = True
            self._frame.title.hide()
            self._frame.page.hold(LiveSearch(view, self._use, self._close))
        elif self._live is not None:
            self._live.board.show_view(view)

    def _follow_task(self, running: bool) -> None:
        self._has_shown = False
        if self._live is not None:
            self._live.show_stopped()

    def _close(self, *_: object) -> None:
        if self._live is not None:
            self._frame.show_current()
