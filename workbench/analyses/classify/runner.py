"""Build a classifier and test it."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from workbench.analyses.originals import texts_of
from workbench.data import Attribute, Dataset, Kind, Note
from workbench.data.arrays import is_missing
from workbench.errors import WorkbenchError
from workbench.evaluation.honesty import TestPlan, plan_test
from workbench.evaluation.memory import fits_at_once
from workbench.evaluation.metrics import measure, measure_guessing
from workbench.evaluation.predictions import Predictions
from workbench.evaluation.test_options import CrossValidation, TestOption
from workbench.evaluation.testing import (
    check_task,
    pooled,
    record,
    try_fold,
    with_ties,
)
from workbench.evaluation.tied_folds import time_spans
from workbench.language import tr, translatable, trn
from workbench.models.model import Model
from workbench.models.outcome import outcome_of, with_outcome
from workbench.models.recipe import Prepared
from workbench.models.refitting import Refit
from workbench.plugins import FittedClassifier, Scheme, train
from workbench.plugins.progress import SILENT, Progress
from workbench.plugins.training import training_notes
from workbench.wording import quoted

from .equipping import equipped
from .over_time import forecast_of, over_time
from .result import Classification

_CELLS_PER_THREAD = 100_000
_AT_ONCE_ROWS, _AT_ONCE_CELLS = 2_000, 400_000
"""Up to this size, Weka's figure is worked out unasked."""
_SMALL_DATA, _FEWEST_SAMPLED, _MOST_SAMPLED = 300, 15, 1_000


def classify(
    data: Dataset | Prepared,
    scheme: Scheme | str,
    test: TestOption | None = None,
    refit: Refit | None = None,
    progress: Progress = SILENT,
    as_weka: bool = False,
    label: str | None = None,
) -> Classification:
    """Fit `scheme` on all of `data`, and measure it by `test` (default: 10 folds, seed 1).

    Folds keep groups and copies together, and train on the past where there is a time. `refit` says
    which steps of the recipe are fitted again in each: "all" that learn (the default), "class-aware"
    ones or "none". `as_weka` turns all of this off, and gives Weka's figure. `label` is the outcome that
    matters, which the summary is about (default: of two, the one like "yes" or else the rarer).

    >>> classify(wb.open_sample("iris"), "J48").metrics.accuracy
    96.0
    """
    prepared, scheme, test = Prepared.of(data), Scheme.parse(scheme, "classifier"), test or CrossValidation()
    check_task(prepared.data, scheme)
    prepared = prepared if label is None else with_outcome(prepared, label)
    honest = plan_test(prepared, test, None if as_weka else refit)
    result = _carry_out(plan_test(prepared, test, refit, True) if as_weka else honest, scheme, progress)
    is_leaky = as_weka and honest.guards_against_leaks(result.refit)
    # Weka has no search for the best model, and so no figure to set beside that of one.
    departures = honest.departures() if as_weka or result.leaderboard is None else ()
    result = replace(result, as_weka=as_weka, departures=departures, is_leaky=is_leaky)
    result = equipped(replace(result, outcome=outcome_of(prepared)), prepared, progress.between(0.97, 1))
    rows, width = len(prepared.data), len(prepared.raw.schema) + len(prepared.data.schema)
    if result.departures and not as_weka and rows <= _AT_ONCE_ROWS and rows * width <= _AT_ONCE_CELLS:
        with suppress(WorkbenchError):
            return with_weka_score(result, prepared)
    return result


def with_weka_score(
    result: Classification, prepared: Prepared, progress: Progress = SILENT
) -> Classification:
    """The result with the figure that Weka gives for the same request."""
    theirs = _carry_out(plan_test(prepared, result.test, as_weka=True), result.scheme, progress)
    return replace(result, weka_score=float(theirs.score))


def _carry_out(planned: TestPlan, scheme: Scheme, progress: Progress) -> Classification:
    prepared, plan, test = planned.prepared, planned.steps, planned.test
    if not (test.draws_folds or test.is_offered_for("classify")):
        raise WorkbenchError(tr("A classifier cannot be tested by {test}.", test=test.description()))
    shown, supplied, scheme = planned.shown, test.test_set, planned.suited(scheme)
    check_task(shown, scheme)
    at_once = fits_at_once(scheme.build(), shown)
    notes = [*training_notes(scheme.build(), shown), *prepared.cautions()]
    if not test.draws_folds:
        # A library's threads wait for each other at every small product, the more so on a busy machine.
        with threadpool_limits(1):
            learner, seconds = _timed_train(scheme, shown, progress.between(0, 0.8))
        model = Model.of(prepared, scheme, learner)
        rows, repeated = _supplied_rows(model, supplied.data, notes) if supplied else (plan.transformed, 0)
        progress(0.8, tr("Testing"))
        with threadpool_limits(1):
            tested = [record(rows, learner.predict(rows.with_class_hidden()), plan.base)]
        positions = np.arange(len(rows))
    else:
        folds, repeated = planned.folds(), 0
        rows, positions = plan.transformed, np.concatenate([fold.test for fold in folds])
        tasks: list[Callable[[Progress], Any]] = [partial(_timed_train, scheme, shown)]
        tasks += [partial(try_fold, scheme, plan, fold) for fold in folds]
        # The folds take the cores, so a library's own threads would only get in their way.
        with threadpool_limits(1):
            (learner, seconds), *tested = progress.between(0, 0.97).map(
                lambda run, p: run(p), tasks, translatable("{done} of {count} models done"), at_once
            )
        model = Model.of(prepared, scheme, learner)
        notes += [*plan.notes(), *dict.fromkeys(note for fold in tested for note in fold.notes)]
    if not supplied and len(plan.base) != len(shown):
        text = trn(
            "The data on screen has {n} instance, but testing used the {tested:,} from before the rows "
            "were resampled or removed.",
            "The data on screen has {n} instances, but testing used the {tested:,} from before the rows "
            "were resampled or removed.",
            len(shown),
            tested=len(plan.base),
        )
        notes.append(Note(text))
    progress(0.97, tr("Measuring"))
    predictions = pooled(shown, tested)
    clock = spans = None
    if planned.is_tied:
        predictions = with_ties(predictions, plan.base, folds)
        if (ties := planned.ties) is not None and ties.times is not None:
            clock = Attribute(ties.time_name, Kind.DATE if ties.time_is_date else Kind.NUMERIC)
            spans = time_spans(ties.times_of(plan.base.row_ids), folds)
    last_steps: list[Callable[[], Any]] = [
        lambda: tuple(learner.views(shown.labelled())),
        lambda: measure(predictions),
        lambda: measure_guessing(predictions),
    ]
    threads = 1 + predictions.output.size // _CELLS_PER_THREAD
    views, metrics, baseline = SILENT.map(lambda step, _: step(), last_steps, at_once=threads)
    opened = prepared.after_reshaping().source
    texts = texts_of(
        predictions.row_ids, [rows if model.shaping else supplied.data] if supplied else [plan.base, opened]
    )
    forecast = forecast_of(prepared, model)
    return Classification(
        prepared.data,
        prepared.recipe,
        model,
        tuple(notes),
        seconds,
        test,
        predictions,
        texts,
        rows,
        positions,
        _on_training(learner, shown, len(positions)) if test.holds_rows_out and not repeated else None,
        planned.refit,
        training_rows_tested=repeated,
        time=clock,
        time_spans=spans,
        views=views,
        over_time=over_time(planned, predictions, forecast),
        forecast=forecast,
        metrics=metrics,
        baseline=baseline,
    )


def _timed_train(scheme: Scheme, data: Dataset, progress: Progress) -> tuple[FittedClassifier, float]:
    start = time.perf_counter()
    return train(scheme, data, progress), time.perf_counter() - start


def _on_training(learner: FittedClassifier, data: Dataset, tested: int) -> Predictions | None:
    """Past small data it takes at most half as many rows as the test, since a lazy learner's time goes here."""
    known = np.flatnonzero(~is_missing(data.class_values))
    if len(known) > _SMALL_DATA:
        if (size := min(_MOST_SAMPLED, tested // 2, len(known))) < _FEWEST_SAMPLED:
            return None
        known = np.sort(np.random.default_rng(0).choice(known, size, replace=False))
    rows = data.take(known)
    return pooled(data, [record(rows, learner.predict(rows.with_class_hidden()), data)])


def _supplied_rows(model: Model, supplied: Dataset, notes: list[Note]) -> tuple[Dataset, int]:
    """With how many are training rows, if most are."""
    alignment = model.align(supplied)
    if is_missing(alignment.data.class_values).all():
        name = quoted(alignment.data.schema.class_attribute.name)
        raise WorkbenchError(
            tr(
                "No instance of the test set has a value of the class {name} that the model knows.", name=name
            ),
            tr("A test set needs the right answers, under the same column name and labels."),
        )
    notes += alignment.notes
    return alignment.data, model.training_rows_among(alignment)
