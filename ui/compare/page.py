"""The set-up on the left, and what has come of it on the right."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QPushButton, QWidget

from workbench.language import tr
from workbench.project.experiment_setup import Setup
from workbench.project.experiments import ExperimentData

from ..theme import GAP
from ..widgets.busy import Busy
from ..widgets.layout import Stack, button, column, panel, row, scrolling, side_by_side
from ..widgets.long_run import LongRun
from ..widgets.notice import EmptyPane, Notice
from ..widgets.tabs import LazyPage
from ..widgets.text import label
from ..zoom import scaled
from .bench import Bench
from .data_list import DataList
from .options import Options
from .results import Results
from .scheme_list import SchemeList

_LEFT_WIDTH = 350


class ComparePage(QWidget):
    def __init__(self, bench: Bench, share_button: QPushButton) -> None:
        super().__init__()
        self._bench, self._share_button = bench, share_button
        self._whole: tuple[ExperimentData, ...] = ()
        self.data, self.options = DataList(bench), Options(bench, self._start)
        self.schemes = SchemeList(bench, self.data.schema)
        self.fault, self.state = Notice(closable=True), label(role="muted", wrap=True)
        self._cleared, self._sampled = Notice(closable=True), Notice(closable=True)
        self.long_run = LongRun(bench.task, bench.most_rows, self._use_samples)
        hint = tr("Set up an experiment on the open data with one learner of each family")
        self.usual_button = button(tr("Try the usual learners"), self._try_usual, hint)
        self.clear_button = button(tr("Clear"), self._clear, tr("Begin a new experiment"))
        self.start_button = button("", self._start, tr("Do the runs that are missing (F5)"), "primary")
        self.stop_button = button(tr("Stop"), bench.task.stop, tr("Finished runs are kept (Esc)"))
        top = row((self.usual_button, 1), self.clear_button)
        self._form = panel(column(top, (self.data, 2), (self.schemes, 3), self.options))
        self._form.setContentsMargins(0, 0, 4, 0)
        buttons = row((self.start_button, 2), (self.stop_button, 1))
        below = panel(row((column(Busy(bench.task, milliseconds=0), self.state, gap=0), 1), share_button))
        # So that Stop does not move as the progress bar comes and goes.
        below.setFixedHeight(2 * self.fontMetrics().height() + 2)
        left = panel(column((scrolling(self._form), 1), buttons, below, gap=6))
        left.setMinimumWidth(scaled(_LEFT_WIDTH - 50))

        invitation = tr(
            "Which algorithm is really better? One test can be lucky, so this tab repeats it, gives every "
            "algorithm the same folds, and tells which differences are more than chance.\n\n"
            "Add a data set on the left. Add algorithms, or press “Try the usual learners”. Then press Start."
        )
        self.results = LazyPage(partial(Results, bench))
        self._pages = Stack()
        self._pages.addWidget(EmptyPane(tr("No experiment yet"), invitation))
        self._pages.addWidget(self.results)
        right = panel(
            column(
                *(self.fault, self.long_run, self._cleared, self._sampled),
                *(self.data.outdated, self.data.remarks, (self._pages, 1)),
            )
        )
        self.setLayout(row(side_by_side(left, right, _LEFT_WIDTH), margin=GAP + 2))

        bench.failed.connect(self.fault.fail)
        for signal in (bench.changed, bench.task.running_changed, bench.loading.running_changed):
            signal.connect(self._refresh)
        bench.changed.connect(self._cleared.hide)
        bench.changed.connect(self._forget_whole)
        bench.workspace.changed.connect(self._refresh)
        # English on purpose: the names of keys.
        shortcuts = {"F5": self.start_button.click, "Esc": self.stop_button.click}
        for keys, action in shortcuts.items():
            QShortcut(QKeySequence(keys), self, action, context=Qt.ShortcutContext.WindowShortcut)
        self.data.refresh()
        self._refresh()

    def _refresh(self, *_: object) -> None:
        bench, setup = self._bench, self._bench.setup
        running, is_set_up = bench.task.running, bool(setup.data and setup.schemes)
        comparison = bench.comparison
        keys, missing = comparison.experiment.keys, comparison.missing
        has_run = any(cell.runs for cell in comparison.cells)
        only_failed = bool(missing) and all(keys[place[:2]] in comparison.failed for place in missing)
        self._form.setEnabled(not running)
        self._pages.setCurrentIndex(is_set_up)
        self.usual_button.setEnabled(bench.workspace.state is not None or bool(setup.data))
        self.clear_button.setEnabled(setup != Setup() or bool(bench.outcomes))
        self.start_button.setText(
            tr("Try again") if only_failed else tr("Resume") if has_run and missing else tr("Start")
        )
        self.start_button.setEnabled(bool(missing) and not (running or bench.loading.running))
        self.stop_button.setEnabled(running)
        self._share_button.setVisible(has_run and not running)
        self.state.setVisible(not running)
        if bench.loading.running:
            self.state.setText(tr("Reading the data…"))
        elif not is_set_up:
            self.state.setText(tr("Add an algorithm.") if setup.data else tr("Add a data set."))
        elif only_failed:
            self.state.setText(tr("Done, but for the cells that failed."))
        elif missing:
            models = sum(
                comparison.experiment.folds_of(comparison.experiment.subjects[m[0]]) for m in missing
            )
            self.state.setText(tr("Models to train and test: {models:,}", models=models))
        else:
            self.state.setText(tr("All runs are done."))

    def _try_usual(self) -> None:
        self.fault.hide()
        self._bench.try_usual()

    def _start(self) -> None:
        self.fault.hide()
        self._bench.start(self.options.scheduler())

    def _use_samples(self, size: int) -> None:
        self._whole = self._whole or self._bench.setup.data
        self._bench.start_on_samples(size, self.options.scheduler())
        text = tr("The experiment now runs on samples.")
        self._sampled.say(text, actions=[(tr("Go back to all rows"), self._use_all_rows)])

    def _use_all_rows(self) -> None:
        whole = {each.origin.key for each in self._whole}
        added = (each for each in self._bench.setup.data if each.origin.key not in whole)
        self._bench.reset(replace(self._bench.setup, data=(*self._whole, *added)), self._bench.outcomes)

    def _forget_whole(self) -> None:
        """Once no sample is left, however that came about."""
        if not any(each.prepared.sample_notes() for each in self._bench.setup.data):
            self._whole = ()
            self._sampled.hide()

    def _clear(self) -> None:
        undo = partial(self._bench.reset, self._bench.setup, self._bench.outcomes)
        self._bench.reset(Setup())
        for notice in (self.fault, self.data.remarks):
            notice.hide()
        self._cleared.say(tr("The experiment was cleared."), actions=[(tr("Bring it back"), undo)])
