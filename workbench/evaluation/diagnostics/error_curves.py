"""Training and test error against an option of the learner, or against the amount of data."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np

from workbench.data import Array, Dataset, Note
from workbench.errors import WorkbenchError
from workbench.language import tr, trn
from workbench.plugins import CurvesView, Progress, Scheme, Series
from workbench.plugins.progress import SILENT
from workbench.plugins.searches import with_value

from ..folds import Fold
from .diagnosis import Diagnosis, check_count
from .knobs import chosen_values
from .losses import ErrorScale, losses_of, standard_error, weighted_mean
from .study import Study
from .subsamples import has_times, latest_part, random_part

SIZES, MOST_SIZES = 8, 30
_MOST_TRAINING_ROWS_SCORED = 2_000
_WORTHWHILE_GAIN = 0.05


@dataclass(frozen=True, eq=False)
class _Setting:
    """One point of a curve. `size` limits the rows to learn from."""

    name: str
    scheme: Scheme
    size: int | None = None


@dataclass(frozen=True, eq=False)
class _Curves:
    """Errors by setting, NaN where it failed. `losses` has a row per setting and a column per test row."""

    scale: ErrorScale
    training: Array
    test: Array
    losses: Array
    weights: Array
    notes: tuple[Note, ...]

    def is_clearly_lower(self, point: int, other: int) -> bool:
        """By over two standard errors of the difference, row by row."""
        gains = self.losses[other] - self.losses[point]
        return weighted_mean(gains, self.weights) > 2 * standard_error(gains, self.weights)

    def overfits(self, point: int) -> bool:
        gap = self.test[point] - self.training[point]
        return bool(gap > 0.25 * self.test[point] and gap > (3 if self.scale.is_nominal else 0))

    def series(self, x: Array) -> list[Series]:
        known = ~np.isnan(self.test)
        return [
            Series(tr("Test error"), x[known], self.test[known]),
            Series(tr("Training error"), x[known], self.training[known]),
        ]

    def columns(self) -> dict[str, Array]:
        return {"training_error": self.training, "test_error": self.test}


def option_curve(study: Study, key: str = "", values: str = "", progress: Progress = SILENT) -> Diagnosis:
    """`key` and `values` are as in a search, such as "W.M" and "1,2,5" or "1 10 4". Both have defaults."""
    knob, tried = chosen_values(study.scheme, key, values, len(study.rows.schema.inputs), len(study.rows))
    names = [knob.option.text(value) for value in tried]
    settings = [
        _Setting(f"{knob.label} = {name}", with_value(study.scheme, knob.key, value))
        for name, value in zip(names, tried, strict=True)
    ]
    curves = _measure(study, settings, progress)
    own = tried.index(knob.value) if knob.value in tried else None
    view = CurvesView(
        tr("Error against an option"),
        knob.label,
        curves.scale.label,
        curves.series(np.arange(len(tried))),
        marks={} if own is None else {tr("this result"): own},
        x_ticks=names,
        caption=tr(
            "Where both errors are high, the model is too simple. Where only the test error is, it overfits."
        ),
    )
    columns = {"value": tried, **curves.columns()}
    return Diagnosis(view, _read_option(curves, settings, own), curves.notes, columns, {"option": knob.key})


def learning_curve(study: Study, points: int = SIZES, progress: Progress = SILENT) -> Diagnosis:
    """Each size is a random part of each fold's training rows, or by time the latest, and holds the smaller ones."""
    check_count(points, tr("The number of sizes"), 2, MOST_SIZES)
    fullest = [len(study.rows.take(fold.train()).labelled()) for fold in study.folds()]
    sizes = np.unique(np.ceil(np.linspace(0, max(fullest), points + 1)[1:]).astype(int))
    limits = {int(size): int(size) for size in sizes}
    if study.planned.is_tied:
        # Whole groups, or a short past, give fewer rows than are asked for.
        limits = {_mean_size(study, size): size for size in limits}
        sizes = np.array([*limits])
    settings = [
        _Setting(trn("{n} instance", "{n} instances", size), study.scheme, limit)
        for size, limit in limits.items()
    ]
    curves = _measure(study, settings, progress)
    view = CurvesView(
        tr("Learning curve"),
        tr("Instances to learn from"),
        curves.scale.label,
        curves.series(sizes),
        caption=tr(
            "While the test error still falls, more data helps. Once the two curves meet, it no longer does."
        ),
    )
    reading = _read_sizes(curves, sizes)
    return Diagnosis(view, reading, curves.notes, {"instances": sizes, **curves.columns()})


def _measure(study: Study, settings: Sequence[_Setting], progress: Progress) -> _Curves:
    rows, folds, scale = study.rows, study.folds(), ErrorScale(study.is_nominal)
    faults: dict[_Setting, WorkbenchError] = {}

    def run(job: tuple[_Setting, Fold], progress: Progress) -> tuple[float, Array]:
        setting, fold = job
        training, testing = _part_of(rows.take(fold.train()), setting.size, study), rows.take(fold.test)
        try:
            predict = study.fit(training, progress.between(0, 0.8), setting.scheme)
        except WorkbenchError as fault:
            faults[setting] = fault
            return np.nan, np.full(len(testing), np.nan)
        seen = study.some(training, _MOST_TRAINING_ROWS_SCORED)
        return weighted_mean(losses_of(seen, predict(seen)), seen.weights), losses_of(
            testing, predict(testing)
        )

    outcomes = study.each(run, list(product(settings, folds)), progress, [s.scheme for s in settings])
    weights = np.concatenate([rows.weights[fold.test] for fold in folds])
    training = np.array([loss for loss, _ in outcomes]).reshape(len(settings), -1).mean(axis=1)
    losses = np.concatenate([losses for _, losses in outcomes]).reshape(len(settings), -1)
    losses[[setting in faults for setting in settings]] = np.nan
    test = np.array([scale.of(weighted_mean(row, weights)) for row in losses])
    failed = [setting for setting in settings if setting in faults]
    if np.isnan(test).all():
        raise (
            faults[failed[0]]
            if failed
            else WorkbenchError(tr("No test instance has both a class and an answer."))
        )
    notes = study.notes()
    if len(rows) - min(len(fold.test) for fold in folds) > _MOST_TRAINING_ROWS_SCORED:
        notes += (
            Note(
                tr(
                    "The training error is from at most {most_training_rows_scored:,} instances in each fold.",
                    most_training_rows_scored=_MOST_TRAINING_ROWS_SCORED,
                )
            ),
        )
    if failed:
        text = tr(
            "Left out: {names}. {message}",
            names="; ".join(setting.name for setting in failed),
            message=faults[failed[0]].message,
        )
        notes += (Note(text, warning=True),)
    return _Curves(scale, np.array([scale.of(loss) for loss in training]), test, losses, weights, notes)


def _part_of(training: Dataset, size: int | None, study: Study) -> Dataset:
    if size is None or size >= len(labelled := training.labelled()):
        return training
    return latest_part(labelled, size) if has_times(labelled) else random_part(labelled, size, study.random())


def _mean_size(study: Study, size: int) -> int:
    parts = (_part_of(study.rows.take(fold.train()), size, study) for fold in study.folds())
    return round(float(np.mean([len(part.labelled()) for part in parts])))


def _read_option(curves: _Curves, settings: Sequence[_Setting], own: int | None) -> str:
    test, text = curves.test, curves.scale.text
    best, worst = int(np.nanargmin(test)), int(np.nanargmax(test))
    if np.isclose(test[best], test[worst], rtol=1e-3, atol=0):
        sentences = [tr("The test error stays at {error} for every value tried.", error=text(test[best]))]
    elif own is not None and np.isclose(test[own], test[best], rtol=1e-3, atol=0):
        best = own
        sentences = [
            tr(
                "This result's {setting} gives the lowest test error, {error}.",
                setting=settings[own].name,
                error=text(test[own]),
            )
        ]
    else:
        sentences = [
            tr(
                "The test error is lowest, {error}, with {setting}.",
                error=text(test[best]),
                setting=settings[best].name,
            )
        ]
        if own is not None and not np.isnan(test[own]):
            sentences.append(
                tr("This result's {error} is clearly worse.", error=text(test[own]))
                if curves.is_clearly_lower(best, own)
                else tr("This result's {error} is within chance of that.", error=text(test[own]))
            )
        sentences.append(
            tr("The lowest of several errors is no estimate for new data. CVParameterSelection gives one.")
        )
    if curves.overfits(tightest := int(np.nanargmin(curves.training))) and test[tightest] > test[best]:
        sentences.append(
            tr(
                "With {setting} the model overfits: {training} on its training rows, but {test} on others.",
                setting=settings[tightest].name,
                training=text(curves.training[tightest]),
                test=text(test[tightest]),
            )
        )
    return " ".join(sentences)


def _read_sizes(curves: _Curves, sizes: Array) -> str:
    test, text, known = curves.test, curves.scale.text, np.flatnonzero(~np.isnan(curves.test))
    last = known[-1]
    error = text(test[last])
    if len(known) == 1:
        return trn(
            "With {n} instance to learn from, the test error is {error}. There is too little data to "
            "show a trend.",
            "With {n} instances to learn from, the test error is {error}. There is too little data to "
            "show a trend.",
            sizes[last],
            error=error,
        )
    half = known[np.abs(sizes[known[:-1]] - sizes[last] / 2).argmin()]
    if test[last] < (1 - _WORTHWHILE_GAIN) * test[half]:
        verdict = (
            tr("It is still falling, so more data would probably help.")
            if curves.is_clearly_lower(last, half)
            else tr("More data may help, though a gain of that size could be chance.")
        )
    elif curves.overfits(last):
        verdict = tr(
            "That is little or no gain, yet the training error is {text}: the model overfits, so try a "
            "simpler one, or much more data.",
            text=text(curves.training[last]),
        )
    else:
        verdict = tr(
            "That is little or no gain, so try better attributes or another algorithm before more data."
        )
    now = trn(
        "With {n} instance to learn from, the test error is {error}, against {earlier} with {fewer:,}.",
        "With {n} instances to learn from, the test error is {error}, against {earlier} with {fewer:,}.",
        sizes[last],
        error=error,
        earlier=text(test[half]),
        fewer=sizes[half],
    )
    return f"{now} {verdict}"
