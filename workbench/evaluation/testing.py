"""Fit a classifier on some rows, and record what it answers for others."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from workbench.data import Array, Dataset, Note
from workbench.data.arrays import check_cells
from workbench.data.series import Timeline
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.models.refitting import Refitting
from workbench.plugins import Clusterer, Scheme, train
from workbench.plugins.progress import Progress
from workbench.plugins.training import suitable_columns
from workbench.wording import quoted

from .folds import Fold
from .memory import fits_at_once
from .predictions import Predictions, class_prior

MAX_CLASSES = 2_000
_PERIODS = 5


@dataclass(frozen=True)
class TestedFold:
    """One fold's test rows, with what the learner and the prior said of them."""

    row_ids: Array
    weights: Array
    actual: Array
    output: Array
    prior: Array
    notes: tuple[Note, ...] = ()


def check_task(data: Dataset, scheme: Scheme) -> None:
    suitable_columns(scheme.build(), data)
    if not len(data):
        raise WorkbenchError(tr("The data has no instances to learn from."))
    target = data.schema.class_attribute
    if len(target.labels) > MAX_CLASSES:
        raise WorkbenchError(
            tr(
                "The class {target} has {count:,} labels, and the limit is {limit:,}.",
                target=quoted(target.name),
                count=len(target.labels),
                limit=MAX_CLASSES,
            ),
            tr("It may be an identifier. Choose another class."),
        )
    check_cells(len(data), len(target.labels))


def fit_fold(
    scheme: Scheme, plan: Refitting, training: Dataset, progress: Progress
) -> tuple[Callable[[Dataset], Array], tuple[Note, ...]]:
    """Fit the steps and the learner on some rows of `plan.base`. Returns what predicts other rows of it."""
    filtered, transform, notes = plan.fit(training)
    learner = train(scheme, filtered, progress)
    return lambda rows: learner.predict(transform(rows)), notes


def try_fold(scheme: Scheme, plan: Refitting, fold: Fold, progress: Progress) -> TestedFold:
    training, testing = plan.base.take(fold.train()), plan.base.take(fold.test)
    predict, notes = fit_fold(scheme, plan, training, progress.between(0, 0.9))
    return record(testing, predict(testing), training, notes)


def record(rows: Dataset, output: Array, training: Dataset, notes: tuple[Note, ...] = ()) -> TestedFold:
    actual = rows.numbers(rows.schema.class_attribute.name)
    return TestedFold(rows.row_ids, rows.weights, actual, output, class_prior(training), notes)


def pooled(data: Dataset, tested: list[TestedFold]) -> Predictions:
    return Predictions(
        data.schema.class_attribute,
        row_ids=np.concatenate([fold.row_ids for fold in tested]),
        folds=np.repeat(np.arange(len(tested), dtype=np.int32), [len(fold.actual) for fold in tested]),
        weights=np.concatenate([fold.weights for fold in tested]),
        actual=np.concatenate([fold.actual for fold in tested]),
        output=np.concatenate([fold.output for fold in tested]),
        priors=np.array([fold.prior for fold in tested]),
    )


def rows_to_cluster(plugin: Clusterer, chosen: Dataset) -> Dataset:
    """The columns that the clusterer can use, or an error if it cannot run on them."""
    rows = suitable_columns(plugin, chosen)
    if not rows.schema.attributes:
        raise WorkbenchError(tr("No attribute is left to cluster on."), tr("Ignore fewer of them."))
    if not rows.weights.sum() > 0:
        raise WorkbenchError(tr("The data has no instances to cluster."))
    fits_at_once(plugin, rows)
    return rows


def with_ties(predictions: Predictions, base: Dataset, folds: list[Fold]) -> Predictions:
    """With each row's group or period, and in a test by time the last value known before it."""
    if (ties := base.ties) is None:
        return predictions
    if ties.times is None:
        priors = predictions.priors
        if predictions.target.is_nominal:
            # Leaving whole groups out makes their class the rarer one, so a fold's own guess is worse than any.
            priors = np.tile(class_prior(base), (len(priors), 1))
        return replace(predictions, units=ties.groups_of(predictions.row_ids), priors=priors)
    times = ties.times_of(predictions.row_ids)
    periods = np.searchsorted(np.sort(times), times) * _PERIODS // len(times)
    classes, moments = base.numbers(base.schema.class_attribute.name), ties.times_of(base.row_ids)
    pasts = (fold.train() for fold in folds)
    last = np.array([_last_known(classes[past], moments[past], predictions) for past in pasts])
    last = last[predictions.folds]
    if ties.ahead:
        # The learner is given fresh values for each row, so what it has to beat is given them too.
        line = Timeline(moments, ties.series_of(base.row_ids))
        fresh = line.earlier(line.last_known(classes), ties.ahead)[np.concatenate([f.test for f in folds])]
        last = np.where(np.isnan(fresh), last, fresh)
    units = np.unique(periods, return_inverse=True)[1]
    groups = None if ties.groups is None else ties.groups_of(predictions.row_ids)
    return replace(predictions, units=units, last_known=last, times=times, groups=groups)


def _last_known(classes: Array, times: Array, predictions: Predictions) -> float:
    """The mean, or the commonest label, where several rows share the latest time."""
    known = ~np.isnan(classes)
    if not known.any():
        return np.nan
    latest = classes[known & (times == times[known].max())]
    return float(
        np.bincount(latest.astype(np.intp)).argmax() if predictions.target.is_nominal else latest.mean()
    )
