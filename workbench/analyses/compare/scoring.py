"""One run of one scheme on one data set."""

import math
import time
from dataclasses import replace
from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits

from workbench.data import Array, Dataset, Note
from workbench.errors import WorkbenchError
from workbench.evaluation.folds import CrossValidation, Fold, PercentageSplit
from workbench.evaluation.memory import fits_at_once
from workbench.evaluation.metrics import measure
from workbench.evaluation.randomness import JavaRandom
from workbench.evaluation.testing import check_task, fit_fold, pooled, record
from workbench.language import tr, trn
from workbench.models.recipe import Prepared
from workbench.models.refitting import Refit, Refitting
from workbench.plugins import Progress, Scheme
from workbench.plugins.progress import SILENT, cores_taken
from workbench.plugins.training import training_notes

from .design import RepeatedTest
from .measures import SIZES, figures_of

Scores = tuple[dict[str, Array], tuple[Note, ...]]
"""Each measure's value in each fold, and what the user should know."""


def score_run(
    prepared: Prepared,
    scheme: Scheme,
    test: RepeatedTest,
    seed: int,
    refit: Refit,
    threads: int,
    progress: Progress = SILENT,
) -> Scores:
    check_task(prepared.data, scheme)
    threads = min(threads, fits_at_once(scheme.build(), prepared.data))
    plan = Refitting(prepared, refit)
    folds = draw_folds(plan.base, replace(test, seed=seed))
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


def draw_folds(data: Dataset, test: RepeatedTest) -> list[Fold]:
    """As Weka's Experimenter draws them. Unlike the Explorer, it splits each class by itself."""
    folds = test.draw(data)
    if isinstance(test, CrossValidation) or not data.schema.class_attribute.is_nominal:
        return folds
    return [_split_by_class(data, test)]


def _split_by_class(data: Dataset, split: PercentageSplit) -> Fold:
    random = JavaRandom(split.seed)
    order = random.shuffled(np.arange(len(data)))
    classes, training, testing = data.class_values[order], [], []
    for code in range(len(data.schema.class_attribute.labels)):
        rows = order[classes == code]
        part, whole = math.modf(len(rows) * split.percent / 100)
        # Rounding by chance keeps the share right on average, however small the class.
        size = int(whole) + (random.next_double() < part)
        training.append(rows[:size])
        testing.append(rows[size:])
    train, test = np.concatenate(training), np.concatenate(testing)
    if not (len(train) and len(test)):
        raise WorkbenchError(
            (
                trn(
                    "A {percent:g}% split of {n} instance with a class leaves none to test on.",
                    "A {percent:g}% split of {n} instances with a class leaves none to test on.",
                    len(train) + len(test),
                    percent=split.percent,
                )
                if len(train)
                else trn(
                    "A {percent:g}% split of {n} instance with a class leaves none to train on.",
                    "A {percent:g}% split of {n} instances with a class leaves none to train on.",
                    len(train) + len(test),
                    percent=split.percent,
                )
            ),
            tr("Choose a share nearer to half."),
        )
    return Fold(test, partial(np.asarray, random.shuffled(train)))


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
