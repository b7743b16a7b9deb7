"""One run of one scheme on one data set."""

import time
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits

from workbench.data import Array, Dataset, Note
from workbench.evaluation.folds import Fold
from workbench.evaluation.honesty import TestPlan, plan_test
from workbench.evaluation.memory import fits_at_once
from workbench.evaluation.metrics import measure
from workbench.evaluation.test_options import TestOption
from workbench.evaluation.testing import check_task, fit_fold, pooled, record
from workbench.models.recipe import Prepared
from workbench.models.refitting import Refit, Refitting
from workbench.plugins import Progress, Scheme
from workbench.plugins.progress import SILENT
from workbench.plugins.training import score_cautions, training_notes
from workbench.threads import cores_taken

from .measures import GROUP_SIZES, SIZES, figures_of

Scores = tuple[dict[str, Array], tuple[Note, ...]]
"""Each measure's value in each fold, and what the user should know."""


def score_run(
    prepared: Prepared,
    scheme: Scheme,
    test: TestOption,
    seed: int,
    refit: Refit,
    as_weka: bool,
    threads: int,
    progress: Progress = SILENT,
) -> Scores:
    planned = plan_test(prepared, test.with_seed(seed), refit, as_weka)
    prepared, plan = planned.prepared, planned.steps
    scheme = planned.suited(scheme)
    check_task(prepared.data, scheme)
    threads = min(threads, fits_at_once(scheme.build(), prepared.data))
    folds = planned.test.folds_for(plan.base, in_experiment=True)
    periods: dict[int, list[Fold]] = {}
    for number, fold in enumerate(folds):
        periods.setdefault(number if fold.period is None else fold.period, []).append(fold)
    score = partial(_score_folds, scheme, plan, group_count(planned) is not None)
    # Other runs have the other cores, so neither a library nor an ensemble may start threads of its own.
    with threadpool_limits(1), cores_taken(threads <= 1):
        tested = progress.map(score, [*periods.values()], at_once=threads)
    notes = (
        *training_notes(scheme.build(), prepared.data),
        *(Note(text, warning=True) for text in score_cautions(scheme, has_test_set=False)),
        *prepared.cautions(),
        *plan.notes(),
        *(note for _, notes in tested for note in notes),
    )
    figures = {name: np.array([fold[name] for fold, _ in tested], float) for name in tested[0][0]}
    return figures, tuple(dict.fromkeys(notes))


def group_count(planned: TestPlan) -> int | None:
    """Where groups, and neither rows nor periods, are what chance deals out."""
    ties = planned.ties
    if ties is None or ties.times is not None or not planned.is_tied:
        return None
    return _groups_in(planned.steps.base)


def _groups_in(rows: Dataset) -> int:
    assert rows.ties is not None
    return int(rows.ties.groups_of(rows.row_ids).max(initial=-1)) + 1


def _score_folds(
    scheme: Scheme, plan: Refitting, by_group: bool, folds: list[Fold], progress: Progress
) -> tuple[dict[str, float], tuple[Note, ...]]:
    """One fold, or the parts of one period."""
    records, trained, seconds = [], [], np.zeros(2)
    for number, fold in enumerate(folds):
        training, testing = plan.base.take(fold.train()), plan.base.take(fold.test)
        start = time.perf_counter()
        share = progress.between(number / len(folds), (number + 1) / len(folds))
        predict, notes = fit_fold(scheme, plan, training, share)
        fitted = time.perf_counter()
        output = predict(testing)
        seconds += fitted - start, time.perf_counter() - fitted
        records.append(record(testing, output, training, notes))
        trained.append(len(training))
    sizes = dict(zip(SIZES, (float(np.mean(trained)), sum(len(fold.test) for fold in folds)), strict=True))
    if by_group:
        sizes |= zip(GROUP_SIZES, map(_groups_in, (training, testing)), strict=True)
    figures = {**sizes, **figures_of(measure(pooled(testing, records)))}
    figures |= {"train_seconds": seconds[0], "test_seconds": seconds[1]}
    return figures, tuple(note for each in records for note in each.notes)
