"""One diagnostic: its settings, Run and Stop, the picture, and what that shows."""

from dataclasses import replace

from PySide6.QtWidgets import QLineEdit, QWidget

from workbench.analyses.readings_switch import if_read
from workbench.evaluation.diagnostics import Study
from workbench.evaluation.diagnostics.study import LEAST_ROWS
from workbench.language import tr

from ...selection import Link
from ...views.widgets import widget_for
from ...widgets.busy import Busy
from ...widgets.layout import Holder, button, column, panel, row, scrolling
from ...widgets.notice import EmptyPane, Notice, notices
from ...widgets.schemes.fields import whole_number_box
from ...widgets.text import label, tip
from ...workspace import Workspace
from ...zoom import scaled
from .forms import Form
from .tasks import DiagnosticTask


class DiagnosticPanel(QWidget):
    """`invitation` is the question that the diagnostic answers, and how it goes about it."""

    def __init__(
        self,
        task: DiagnosticTask,
        study: Study,
        form: Form,
        invitation: tuple[str, str],
        workspace: Workspace,
        link: Link,
    ) -> None:
        super().__init__()
        self._task, self._study, self._form, self._invitation = task, study, form, invitation
        self._pool, self._link = workspace.pool, link
        rows = max(len(study.prepared.source), len(study.prepared.data))
        self.run_button = button(tr("Run"), self._start, tr("Run this diagnostic"), "primary")
        self.fault, self.outcome = Notice(), Holder()
        self._limit = whole_number_box(
            task.settings.get("most_rows", study.most_rows), LEAST_ROWS, max(rows, study.most_rows)
        )
        self._limit.setSingleStep(1_000)
        self._limit.setGroupSeparatorShown(True)
        self._limit.setAccessibleName(tr("Most instances"))
        self._limit.setToolTip(
            tip(tr("A diagnostic builds many models, so more instances take much longer."))
        )
        limit = panel(row(label(tr("Use at most")), self._limit, label(tr("instances")), None))
        self._busy = Busy(task, button(tr("Stop"), task.stop, tr("Stop this diagnostic")))
        self.setLayout(
            column(
                row(*form.parts, self.run_button, gap=6),
                limit,
                self._busy,
                self.fault,
                (self.outcome, 1),
                gap=6,
            )
        )
        limit.setVisible(rows > study.most_rows)
        self._busy.setVisible(task.running)
        for field in self.findChildren(QLineEdit):
            field.returnPressed.connect(self.run_button.click)
        task.running_changed.connect(self._follow)
        task.changed.connect(self._show_outcome)
        self._follow(task.running)
        self._show_outcome()

    def _start(self) -> None:
        self.fault.hide()
        self._task.ask(replace(self._study, most_rows=self._limit.value()), self._form.settings())

    def _follow(self, running: bool) -> None:
        self.run_button.setEnabled(not running)
        self.outcome.setEnabled(not running)

    def _show_outcome(self) -> None:
        if self._task.request.failure is not None:
            self.fault.fail(self._task.request.failure)
        if (found := self._task.request.diagnosis) is None:
            self.outcome.hold(EmptyPane(*self._invitation))
            return
        picture = widget_for(found.view, self._link, self._pool)
        picture.setMinimumHeight(scaled(280))
        content = column(label(if_read(found.reading), wrap=True), *notices(found.notes), (picture, 1), gap=6)
        self.outcome.hold(scrolling(panel(content)))
