"""The experiment behind the tab's widgets: its set-up, its finished runs, and the jobs on it."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, Signal

from workbench.analyses.compare.comparison import Cell, Comparison
from workbench.analyses.compare.outcomes import FinishedRun, Outcome
from workbench.analyses.compare.usual import usual_learners
from workbench.errors import WorkbenchError
from workbench.jobs import Failure, Listener
from workbench.jobs.experiments.background import ExperimentJob
from workbench.project import editing, experiments
from workbench.project.classify_runs import picked_job
from workbench.project.document import State
from workbench.project.experiment_setup import Setup
from workbench.project.experiments import ExperimentData
from workbench.project.sampling import experiment_sample

from ..tasks import Task
from ..workspace import Workspace


class ExperimentTask(Task):
    """A task of many jobs, whose outcomes arrive one by one."""

    arrived = Signal(object)

    def carry_out(self, comparison: Comparison, scheduler: str | None) -> None:
        self._forget()
        post = partial(self._post, self._ticket)
        listener = Listener(
            partial(post, self._end, True), partial(post, self._end, False), partial(post, self._progress)
        )
        job: Any = ExperimentJob(
            comparison, scheduler, self._pool, partial(post, self.arrived.emit), listener
        )
        self._jobs.append(job)
        self.running_changed.emit(True)


class Bench(QObject):
    """`outcomes` outlive the set-up that made them, so nothing runs twice however it is changed."""

    changed = Signal()
    advanced = Signal()
    failed = Signal(object)
    data_added = Signal(object)
    picked = Signal(object, object)
    """A scheme, and what gives the job that makes an ordinary result of it."""

    def __init__(self, workspace: Workspace, parent: QObject) -> None:
        super().__init__(parent)
        self.workspace, self.setup = workspace, Setup()
        self.outcomes: tuple[Outcome, ...] = ()
        self.task, self.loading = ExperimentTask(workspace.pool, self), Task(workspace.pool, self)
        self._comparison: Comparison | None = None
        self._waiting: deque[tuple[tuple[Any, ...], ExperimentData | None]] = deque()
        self._when_loaded: Callable[[], None] | None = None
        self.changed.connect(workspace.edited)
        self.advanced.connect(workspace.edited)
        workspace.as_weka_changed.connect(self._follow_switch)
        workspace.changed.connect(self._follow_outcome)
        self.task.arrived.connect(self._take)
        self.task.failed.connect(self.failed)
        self.loading.done.connect(self._loaded)
        self.loading.failed.connect(self._not_loaded)

    @property
    def comparison(self) -> Comparison:
        self._comparison = self._comparison or self.setup.comparison(self.outcomes)
        return self._comparison

    def change(self, setup: Setup) -> None:
        self.setup, self._comparison = setup, None
        self.changed.emit()

    def choose(self, **values: Any) -> None:
        self.change(replace(self.setup, **values))

    def choose_outcome(self, data: ExperimentData, label: str | None) -> None:
        """For the open data, it is the same choice as in Classify."""
        state, name = self.workspace.state, data.prepared.data.schema.class_name
        if state is None or state.origin.key != data.origin.key:
            self.change(self.setup.with_outcome(data, label))
        else:
            self.workspace.change(editing.choose_outcome, name, label)

    def _follow_outcome(self) -> None:
        if (state := self.workspace.state) and (setup := self.setup.following(state)) is not self.setup:
            self.change(setup)

    def reset(self, setup: Setup, outcomes: Iterable[Outcome] = ()) -> None:
        self._waiting.clear()
        self._when_loaded = None
        self.loading.stop()
        self.task.stop()
        self.outcomes = tuple(outcomes)
        self.change(setup)

    def load(
        self, job: Callable[..., ExperimentData], *arguments: Any, old: ExperimentData | None = None
    ) -> None:
        """Add what a function of `workbench.project.experiments` gives, in the place of `old` if any."""
        self._waiting.append(((job, *arguments), old))
        if len(self._waiting) == 1:
            self.loading.start(job, *arguments)

    def add_open_data(self, old: ExperimentData | None = None) -> None:
        if self.workspace.state is not None:
            self.load(experiments.from_state, self.workspace.state, old=old)

    def try_usual(self) -> None:
        """For the open data, or with none for the first data set."""
        schema = self.workspace.schema() or self.setup.data[0].prepared.data.schema
        try:
            self.change(self.setup.with_schemes(usual_learners(schema)))
        except WorkbenchError as fault:
            self.failed.emit(Failure.of(fault))
        else:
            self.add_open_data()

    def start(self, scheduler: str | None) -> None:
        """Cells that failed are tried again."""
        try:
            self.comparison.experiment.check()
        except WorkbenchError as fault:
            self.failed.emit(Failure.of(fault))
            return
        self.reset(self.setup, (each for each in self.outcomes if isinstance(each, FinishedRun)))
        self.task.carry_out(self.comparison, scheduler)

    def most_rows(self) -> int:
        return max((len(each.prepared.data) for each in self.setup.data), default=0)

    def start_on_samples(self, size: int, scheduler: str | None) -> None:
        """Larger data sets give way to samples. Their finished runs are kept, for when they are back."""
        self.task.stop()
        self._when_loaded = partial(self.start, scheduler)
        for each in self.setup.data:
            if len(each.prepared.data) > size:
                self.load(experiment_sample, each, size, old=each)

    def pick(self, cell: Cell) -> None:
        data, experiment = self.setup.data[cell.row], self.comparison.experiment
        state = State(data.origin, data.prepared, "")
        self.picked.emit(
            cell.scheme, partial(picked_job, state, experiment.test, experiment.refit, experiment.as_weka)
        )

    def _follow_switch(self, is_on: bool) -> None:
        """An experiment without data follows it when it gets some."""
        if self.setup.data:
            self.task.stop()
            self.choose(as_weka=is_on, weka_refit=None)

    def _take(self, outcome: Outcome) -> None:
        self.outcomes, self._comparison = (*self.outcomes, outcome), None
        self.advanced.emit()

    def _loaded(self, data: ExperimentData) -> None:
        old = self._next()
        self.change(replace(self.setup.with_data(data, old), as_weka=self.workspace.as_weka))
        self.data_added.emit(data)
        if self._when_loaded is not None and not self._waiting:
            self._when_loaded()

    def _not_loaded(self, failure: Failure) -> None:
        self._next()
        self._when_loaded = None
        # Controls that ran ahead of the change go back to what is true.
        self.changed.emit()
        self.failed.emit(failure)

    def _next(self) -> ExperimentData | None:
        """Starts the next job, and gives what the last one was to replace."""
        _, old = self._waiting.popleft()
        if self._waiting:
            self.loading.start(*self._waiting[0][0])
        return old
