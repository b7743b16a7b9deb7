"""A classifier's text report, with the parts that More options asks for."""

from PySide6.QtWidgets import QCheckBox, QWidget

from workbench.analyses.classify.report_options import PREDICTION_FORMATS, ReportOptions, suffix_of
from workbench.jobs import WorkerPool
from workbench.language import tr
from workbench.project.classify_runs import write_predictions, write_report
from workbench.project.runs import Run

from ..tasks import Task
from ..widgets.layout import button, column
from ..widgets.notice import Notice
from ..widgets.saving import ask_save_path
from ..widgets.text_page import TextPage
from .more_options import MoreOptions
from .result_context import ResultContext


class ReportPage(QWidget):
    def __init__(self, run: Run, context: ResultContext, pool: WorkerPool) -> None:
        super().__init__()
        self._run, self._context = run, context
        self._listed, self._notice = QCheckBox(tr("List the predictions")), Notice(closable=True)
        self._save = button(tr("Save the list…"), self._ask_and_save, role="link")
        more = button(tr("More options…"), self._more, role="link")
        self._page = TextPage(run.report, tr("Text report"), self._listed, self._save, None, more)
        self.setLayout(column(self._notice, (self._page, 1), gap=4))
        self._writing, self._saving = Task(pool, self), Task(pool, self)
        self._writing.done.connect(self._page.set_text)
        self._saving.done.connect(lambda path: self._notice.say(tr("Saved {name}.", name=path.name)))
        for task in (self._writing, self._saving):
            task.failed.connect(self._notice.fail)
        self._listed.toggled.connect(lambda is_on: context.change_report(predictions=is_on))
        context.report_changed.connect(self._refresh)
        context.costs_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        choices, result = self._context.choices, self._run.result
        costs = choices.costs(result.predictions.target)
        self._listed.setChecked(choices.report.predictions)
        self._save.setVisible(choices.report.predictions)
        self._notice.hide()
        self._writing.stop()
        if choices.report == ReportOptions() and costs is None:
            self._page.set_text(self._run.report)
        else:
            self._writing.start(write_report, result, choices.report, costs)

    def _more(self) -> None:
        MoreOptions(self._context, self._run.result.data.schema, self).open()

    def _ask_and_save(self) -> None:
        options = self._context.choices.report
        kinds = {suffix_of(options.format): PREDICTION_FORMATS[options.format]}
        if path := ask_save_path(
            self, tr("Save the predictions"), tr("Predictions"), kinds, self._notice.fail
        ):
            self._saving.start(write_predictions, self._run.result, options, path)
