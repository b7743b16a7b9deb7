"""What a model goes by, which is worked out when the page is first looked at."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from workbench.language import tr
from workbench.project.diagnosing import study_of
from workbench.project.diagnostic_requests import RunDiagnostics
from workbench.project.runs import Run
from workbench.views.nested import ViewGroup

from ..views.widgets import widget_for
from ..widgets.busy import Busy
from ..widgets.layout import Holder, button, column, panel, scrolling
from ..widgets.notice import Action, EmptyPane, action_row, notices
from ..widgets.text import label
from ..workspace import Workspace
from ..zoom import scaled
from .diagnostics.tasks import task_of


class WhyPage(QWidget):
    def __init__(
        self, run: Run, diagnostics: RunDiagnostics, workspace: Workspace, next_steps: Sequence[Action]
    ) -> None:
        super().__init__()
        self._study, self._pool, self._link = study_of(run), workspace.pool, workspace.link(run.origin_key)
        self._task = task = task_of(run, diagnostics.requests["why"], workspace)
        self.holder, busy = Holder(), Busy(task, button(tr("Stop"), task.stop))
        self.setLayout(column(busy, (self.holder, 1), action_row(next_steps)))
        busy.setVisible(task.running)
        task.changed.connect(self._show)
        task.running_changed.connect(self._show)
        if task.running or task.request.diagnosis or task.request.failure:
            self._show()
        else:
            self._start()

    def _start(self) -> None:
        assert self._study is not None
        self._task.ask(self._study, {})

    def _show(self) -> None:
        found, failure = self._task.request.diagnosis, self._task.request.failure
        if found is not None:
            views = [found.view, *found.more_views]
            shown = ViewGroup(tr("Why"), views) if found.more_views else found.view
            picture = widget_for(shown, self._link, self._pool)
            picture.setMinimumHeight(scaled(340))
            lead, *rest = found.reading.splitlines()
            texts = [label(lead, "heading" if rest else "", True), *(label(each, wrap=True) for each in rest)]
            self.holder.hold(scrolling(panel(column(*texts, *notices(found.notes), (picture, 1), gap=6))))
        elif failure is not None:
            self.holder.hold(EmptyPane(failure.message, failure.advice))
        else:
            action = None if self._task.running else (tr("Find the reasons"), self._start)
            text = tr("The model is tried on rows that it has not seen.")
            self.holder.hold(EmptyPane(tr("What matters most, which way, and for whom?"), text, action))
