"""One run of one scheme on one data set."""

import time
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits

from workbench.data import Array, Note
from workbench.evaluation.folds import Fold
from workbench.evaluation.memory import fits_at_once
from workbench.evaluation.metrics import measure
from workbench.evaluation.test_options import TestOption
from workbench.evaluation.testing import check_task, fit_fold, pooled, record
from workbench.models.recipe import Prepared
from workbench.models.refitting import Refit, Refitting
from workbench.plugins import Progress, Scheme
from workbench.plugins.progress import SILENT, cores_taken
from workbench.plugins.training import training_notes

from .measures import SIZES, figures_of

Scores = tuple[dict[str, Array], tuple[Note, ...]]
"""Each measure's value in each fold, and what the user should know."""


def score_run(
    prepared: Prepared,
    scheme: Scheme,
    test: TestOption,
    seed: int,
    refit: Refit,
    threads: int,
    progress: Progress = SILENT,
) -> Scores:
    check_task(prepared.data, scheme)
    threads = min(threads, fits_at_once(scheme.build(), prepared.data))
    plan = Refitting(prepared, refit)
    folds = test.with_seed(seed).folds_for(plan.base, in_experiment=True)
    # Other runs have the other cores, so neither a library nor an ensemble may start threads of its own.
    with threadpool_limits(1), cores_taken(threads <= 1):
        tested = progress.map(partial(_score_fold, scheme, plan), folds, at_once=threads)
    notes = (
        *training_notes(scheme.build(), prepared.data),
        *prepared.cautions(),
        *plan.notes(),
        *(note for _, notes in tested for note in notes),
    )
    figures = {name: np.array([fold[name] for fold, _ in tested], float) for name in tested[0][0]}
    return figures, tuple(dict.fromkeys(notes))


def _score_fold(
    scheme: Scheme, plan: Refitting, fold: Fold, progress: Progress
) -> tuple[dict[str, float], tuple[Note, ...]]:
    training, testing = plan.base.take(fold.train()), plan.base.take(fold.test)
    start = time.perf_counter()
    predict, notes = fit_fold(scheme, plan, training, progress)
    fitted = time.perf_counter()
    output = predict(testing)
    seconds = {"train_seconds": fitted - start, "test_seconds": time.perf_counter() - fitted}
    metrics = measure(pooled(testing, [record(testing, output, training)]))
    sizes = dict(zip(SIZES, (len(training), len(testing)), strict=True))
    return {**sizes, **figures_of(metrics), **seconds}, notes
