"""Runs on this machine. Each has a process, so neither the GIL nor a crash holds up the others."""

from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from queue import Empty, SimpleQueue
from typing import Any

from workbench.analyses.compare.design import Experiment
from workbench.analyses.compare.scoring import score_run
from workbench.evaluation.memory import fits_at_once
from workbench.language import trn
from workbench.threads import available_threads

from ..failure import Failure
from ..pool import Job, Listener, WorkerPool
from .runners import PATIENCE_SECONDS, Answer, Order, Runner


@contextmanager
def on_cores(
    experiment: Experiment, runs: int, cores: int | None, pool: WorkerPool | None
) -> Iterator[Runner]:
    """One core that is asked for means this very process, where a plugin can be debugged."""
    if cores == 1:
        yield _Here(experiment)
        return
    usable = min(cores or available_threads(), _held_by_memory(experiment))
    with ExitStack() as stack:
        pool = pool or stack.enter_context(closing(WorkerPool(spare=False)))
        stack.enter_context(pool.keeping(usable))
        yield stack.enter_context(closing(_Workers(experiment, pool, usable, max(1, usable // runs))))


class _Here:
    room, where = 1, trn("{n} core", "{n} cores", 1)

    def __init__(self, experiment: Experiment) -> None:
        self._experiment = experiment
        self._orders: list[Order] = []

    @property
    def busy(self) -> int:
        return len(self._orders)

    def start(self, order: Order) -> None:
        self._orders.append(order)

    def answers(self) -> list[Answer]:
        order = self._orders.pop()
        try:
            return [(order, score_run(*_arguments(self._experiment, order, 1)))]
        except Exception as fault:
            return [(order, Failure.of(fault))]


class _Workers:
    def __init__(self, experiment: Experiment, pool: WorkerPool, cores: int, threads: int) -> None:
        self._experiment, self._pool, self._threads = experiment, pool, threads
        self.room, self.where = cores, trn("{n} core", "{n} cores", cores)
        self._jobs: dict[Order, Job] = {}
        self._ended: SimpleQueue[Answer] = SimpleQueue()

    @property
    def busy(self) -> int:
        return len(self._jobs)

    def start(self, order: Order) -> None:
        def end(answer: Any) -> None:
            self._ended.put((order, answer))

        arguments = _arguments(self._experiment, order, self._threads)
        self._jobs[order] = self._pool.submit(score_run, arguments, Listener(end, end))

    def answers(self) -> list[Answer]:
        try:
            order, answer = self._ended.get(timeout=PATIENCE_SECONDS)
        except Empty:
            return []
        del self._jobs[order]
        return [(order, answer)]

    def close(self) -> None:
        for job in self._jobs.values():
            job.stop()


def _arguments(experiment: Experiment, order: Order, threads: int) -> tuple[Any, ...]:
    prepared, scheme = experiment.subjects[order.row].prepared, experiment.schemes[order.column]
    return prepared, scheme, experiment.test, order.seed, experiment.refit, experiment.as_weka, threads


def _held_by_memory(experiment: Experiment) -> int:
    """How many of the hungriest fits there is room for."""
    counts = [1_000]
    for row, column in experiment.keys:
        # Whatever is wrong with a cell is met again, and shown, when it runs.
        with suppress(Exception):
            counts.append(
                fits_at_once(experiment.schemes[column].build(), experiment.subjects[row].prepared.data)
            )
    return min(counts)
