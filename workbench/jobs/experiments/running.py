"""Hands out the runs that are missing, and gathers what comes of them."""

from collections import deque
from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import AbstractContextManager, closing
from os import PathLike
from pathlib import Path

import numpy as np

from workbench.analyses.compare.comparison import Comparison
from workbench.analyses.compare.design import USUAL_RUNS, Experiment
from workbench.analyses.compare.outcomes import FailedCell, FinishedRun, Outcome, RunFile
from workbench.analyses.compare.subject import Subject, digest_of
from workbench.data import Dataset
from workbench.errors import WorkbenchError
from workbench.evaluation.honesty import usual_refit
from workbench.evaluation.test_options import CrossValidation, TestOption
from workbench.language import tr
from workbench.models.outcome import each_with_outcome
from workbench.models.recipe import Prepared
from workbench.models.refitting import Refit
from workbench.plugins import Scheme
from workbench.plugins.progress import SILENT, Progress

from ..failure import Failure
from ..pool import WorkerPool
from .cluster import on_cluster
from .cores import on_cores
from .runners import Order, Runner

Data = Dataset | Prepared


def compare(
    data: Data | Sequence[Data] | Mapping[str, Data],
    schemes: Sequence[Scheme | str],
    test: TestOption | None = None,
    runs: int | None = None,
    *,
    metric: str | None = None,
    baseline: Scheme | str | None = None,
    significance: float = 0.05,
    refit: Refit | None = None,
    resume: str | PathLike[str] | None = None,
    scheduler: str | None = None,
    cores: int | None = None,
    progress: Progress = SILENT,
    as_weka: bool = False,
    label: str | Sequence[str | None] | None = None,
) -> Comparison:
    """Test all `schemes` on each data set of `data` `runs` times, by `test` (default: 10 folds) with seeds from 1.

    There are 10 runs by default, or one of a test that no seed changes, such as one by time.
    A mapping gives the data sets' titles. Each scheme's `metric` is compared with that of the `baseline`
    (default: the first) at the level `significance`. The folds, `refit` and `as_weka` are as in `classify`.
    `label` is the outcome that recall, precision and the like are about, or a list with one for each data set.
    Runs that are in the file `resume` are not repeated, and new ones are added to it. With the address of a
    Dask `scheduler` the work goes to its cluster, and otherwise to a process for each of `cores` (default: all).

    >>> found = compare(wb.open_sample("iris"), ["ZeroR", "J48"], runs=1, cores=1)
    >>> [round(cell.mean) for cell in found.cells]
    [33, 96]
    """
    test = test or CrossValidation()
    if runs is None:
        runs = USUAL_RUNS if test.is_seeded else 1
    tables = [data] if isinstance(data, Data) else data.values() if isinstance(data, Mapping) else data
    prepared = each_with_outcome([Prepared.of(each) for each in tables], label)
    titles = list(data) if isinstance(data, Mapping) else [each.source.name for each in prepared]
    experiment = Experiment(
        tuple(Subject(title, each, digest_of(each)) for title, each in zip(titles, prepared, strict=True)),
        tuple(
            Scheme.parse(each, "classifier") for each in ([schemes] if isinstance(schemes, str) else schemes)
        ),
        test,
        runs,
        refit or usual_refit(as_weka),
        as_weka,
    )
    experiment.check()
    if cores is not None and cores < 1:
        raise WorkbenchError(tr("An experiment needs at least one core."))
    comparison = Comparison(experiment).judged(metric, baseline, significance)
    file = None if resume is None else RunFile(Path(resume))
    comparison, outcomes = comparison.adding(file.runs if file else ()), []
    with closing(carry_out(comparison, scheduler, cores, progress=progress)) as arriving:
        for outcome in arriving:
            outcomes.append(outcome)
            if file and isinstance(outcome, FinishedRun):
                file.add(outcome)
    return comparison.adding(outcomes)


def carry_out(
    comparison: Comparison,
    scheduler: str | None = None,
    cores: int | None = None,
    pool: WorkerPool | None = None,
    is_stopped: Callable[[], bool] = lambda: False,
    progress: Progress = SILENT,
) -> Generator[Outcome, None, None]:
    """Each missing run as it ends. A cell's first failure ends that cell alone."""
    experiment, orders = comparison.experiment, deque(Order(*each) for each in comparison.missing)
    if not orders:
        return
    total, failed = len(orders), set[tuple[str, ...]]()
    progress(0, tr("Starting") if scheduler is None else tr("Connecting to the cluster"))
    place: AbstractContextManager[Runner] = (
        on_cores(experiment, total, cores, pool) if scheduler is None else on_cluster(experiment, scheduler)
    )
    with place as runner:
        while (orders or runner.busy) and not is_stopped():
            while orders and runner.busy < runner.room:
                runner.start(orders.popleft())
            for order, answer in runner.answers():
                if (key := experiment.keys[order.row, order.column]) in failed:
                    continue
                if isinstance(answer, Failure):
                    failed.add(key)
                    orders = deque(each for each in orders if each[:2] != order[:2])
                    yield FailedCell(key, f"{answer.message} {answer.advice}".strip(), answer.details)
                else:
                    figures, notes = answer
                    yield FinishedRun(key, order.seed, tuple(figures), np.array([*figures.values()]), notes)
            left = len(orders) + runner.busy
            progress(
                1 - left / total,
                tr(
                    "{left:,} of {total:,} runs to go, on {where}", left=left, total=total, where=runner.where
                ),
            )
