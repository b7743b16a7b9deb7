"""How much of the error all models of a learner share, and how much comes from the luck of the sample.

For labels: Domingos, "A unified bias-variance decomposition and its applications", ICML 2000.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np

from workbench.data import Array, Dataset
from workbench.errors import WorkbenchError
from workbench.language import tr, translatable, translated
from workbench.plugins import BarsView, Progress
from workbench.plugins.progress import SILENT

from ..folds import Fold
from ..test_options import CrossValidation, PercentageSplit
from .diagnosis import Diagnosis, check_count
from .losses import ErrorScale, actual_of, answers_in, weighted_mean
from .study import Study
from .subsamples import has_times, random_part

ROUNDS, MOST_ROUNDS = 20, 200
Truth = Callable[[Dataset], Array]


@dataclass(frozen=True)
class Decomposition:
    """Mean losses, for which `error = bias + variance - helpful_variance + noise`.

    For numbers the loss is squared, and no variance is helpful. For labels it is 0 or 1; `variance` is
    the straying from a right usual answer, and `helpful_variance` that from a wrong one to the right one.
    `noise` is NaN where the true function is unknown, and is then part of `bias`. With a known one,
    the sum for numbers holds in expectation, and so the more closely the more rows there are.
    """

    error: float
    bias: float
    variance: float
    helpful_variance: float
    noise: float


def decompose(
    study: Study, rounds: int = ROUNDS, truth: Truth | None = None, progress: Progress = SILENT
) -> Decomposition:
    """Each round halves the rows at random, and predicts each half from the other. Groups stay whole.

    By time, each model learns from a random half of the past instead, and predicts the last third.

    Halves, unlike bootstrap samples, hold no twins to mislead a learner that holds rows out itself.
    `truth` gives the rows' values without noise, or the codes of their likeliest labels.
    """
    check_count(rounds, tr("The number of resamples"), 2, MOST_ROUNDS)
    rows = study.rows.labelled()
    answers, tested = (_answers_by_time if has_times(rows) else _answers_by_halves)(
        study, rows, rounds, progress
    )
    answers, rows = answers[:, tested], rows.take(tested)
    actual = actual_of(rows)
    best = actual if truth is None else np.asarray(truth(rows), dtype=float)
    parts = (_zero_one if study.is_nominal else squared_parts)(answers, actual, best)
    weights = np.where(np.isnan(parts[0]), 0, rows.weights)
    error, bias, variance, helpful, noise = (weighted_mean(part, weights) for part in parts)
    if np.isnan(error):
        raise WorkbenchError(
            tr("{title} left every instance without an answer in some resample.", title=study.scheme.title)
        )
    return Decomposition(error, bias, variance, helpful, np.nan if truth is None else noise)


def _answers_by_halves(study: Study, rows: Dataset, rounds: int, progress: Progress) -> tuple[Array, Array]:
    seeds = study.random().integers(2**31, size=rounds).tolist()
    tests = (CrossValidation(2, seed).honest_for(rows.ties) for seed in seeds)
    halves = [(number, fold) for number, test in enumerate(tests) for fold in test.draw(rows)]
    return _answers(study, rows, halves, progress), np.arange(len(rows))


def _answers_by_time(study: Study, rows: Dataset, rounds: int, progress: Progress) -> tuple[Array, Array]:
    def half_of(fold: Fold, number: int) -> Array:
        past = fold.train()
        half = random_part(rows.take(past), (len(past) + 1) // 2, study.random(number))
        return past[np.isin(rows.row_ids[past], half.row_ids)]

    folds = PercentageSplit().honest_for(rows.ties).folds_for(rows)
    halves = [(n, Fold(fold.test, partial(half_of, fold, n))) for n in range(2 * rounds) for fold in folds]
    return _answers(study, rows, halves, progress), np.concatenate([fold.test for fold in folds])


def _answers(study: Study, rows: Dataset, halves: list[tuple[int, Fold]], progress: Progress) -> Array:
    """A row for each number among `halves`."""
    answers = np.empty((halves[-1][0] + 1, len(rows)))

    def run(job: tuple[int, Fold], progress: Progress) -> None:
        number, fold = job
        predict = study.fit(rows.take(fold.train()), progress.between(0, 0.8))
        answers[number, fold.test] = answers_in(predict(rows.take(fold.test)))

    study.each(run, halves, progress)
    return answers


def squared_parts(answers: Array, actual: Array, best: Array) -> list[Array]:
    """The fields of a `Decomposition` for each instance, from a row of `answers` for each model."""
    error, bias = ((answers - actual) ** 2).mean(axis=0), (answers.mean(axis=0) - best) ** 2
    return [error, bias, answers.var(axis=0), np.zeros(len(actual)), (actual - best) ** 2]


def _zero_one(answers: Array, actual: Array, best: Array) -> list[Array]:
    codes = np.nan_to_num(answers, nan=-1).astype(np.intp)
    usual = np.array([np.bincount(column + 1).argmax() - 1 for column in codes.T])
    error, missed = (codes != actual).mean(axis=0), (codes != best).mean(axis=0)
    biased = usual != best
    # A noisy label adds the answers that were the best one, and takes off those that happened to hit it.
    noise = error - missed
    return [error, biased.astype(float), np.where(biased, 0, missed), np.where(biased, 1 - missed, 0), noise]


def bias_and_variance(
    study: Study, rounds: int = ROUNDS, truth: Truth | None = None, progress: Progress = SILENT
) -> Diagnosis:
    parts, nominal = decompose(study, rounds, truth, progress), study.is_nominal
    if truth is None:
        bars = {translatable("Bias and noise") if nominal else translatable("Bias² and noise"): parts.bias}
    else:
        bars = {translatable("Bias") if nominal else translatable("Bias²"): parts.bias}
    if nominal:
        bars[translatable("Variance that hurts")] = parts.variance
        bars[translatable("Variance that helps")] = -parts.helpful_variance
    else:
        bars[translatable("Variance")] = parts.variance
    if truth is not None:
        bars[translatable("Noise")] = parts.noise
    bars[translatable("Total error")] = parts.error
    unit = 100 if nominal else 1
    values = unit * np.array(list(bars.values())) + 0.0
    caption = tr(
        "{rounds} models each learned from a random half of the instances, and were tested on the "
        "other half. Bias is the error of their usual answer, and variance comes from their "
        "disagreeing.",
        rounds=2 * rounds,
    )
    if has_times(study.rows):
        caption = tr(
            "{rounds} models each learned from a random half of the earlier instances, and were tested on the "
            "last third. Bias is the error of their usual answer, and variance comes from their disagreeing.",
            rounds=2 * rounds,
        )
    if nominal:
        caption += " " + tr("Straying from a wrong usual answer can help.")
    label = ErrorScale(True).label if nominal else tr("Mean squared error")
    view = BarsView(tr("Bias and variance"), label, [*map(translated, bars)], values, caption=caption)
    figures = {name: unit * value for name, value in vars(parts).items()}
    columns = {"part": list(bars), "loss": values}
    return Diagnosis(view, _read(study, parts), study.notes(on_folds=False), columns, figures)


def _read(study: Study, parts: Decomposition) -> str:
    if not parts.error:
        return tr(
            "{title} made no error in any resample, so there is neither bias nor variance.",
            title=study.scheme.title,
        )
    unit, net = 100 if study.is_nominal else 1, parts.variance - parts.helpful_variance
    error, bias, variance = (
        ErrorScale(study.is_nominal).text(unit * part) for part in (parts.error, parts.bias, net)
    )
    if study.is_nominal and net >= 0:
        figures = tr(
            "Of {error} wrong answers, bias makes {bias} and variance adds {variance} on balance.",
            error=error,
            bias=bias,
            variance=variance,
        )
    elif study.is_nominal:
        figures = tr(
            "Of {error} wrong answers, bias makes {bias} and variance takes off {variance} on balance.",
            error=error,
            bias=bias,
            variance=variance.lstrip("-"),
        )
    else:
        figures = tr(
            "Of a mean squared error of {error}, bias² makes {bias} and variance {variance}.",
            error=error,
            bias=bias,
            variance=variance,
        )
    is_mixed = bool(np.isnan(parts.noise))
    if net > parts.bias:
        advice = tr("Variance leads: a simpler model, bagging or more data should help.")
    elif parts.variance > parts.error / 4:
        advice = tr("Bias leads, but the models disagree enough for bagging or more data to help.")
    elif is_mixed:
        advice = tr(
            "Bias leads: better attributes may help, or a more flexible model unless it is mostly noise."
        )
    else:
        advice = tr("Bias leads: better attributes may help, or a more flexible model.")
    noise = tr("The true function is unknown, so noise, which no model can remove, is counted with bias.")
    return f"{figures} {advice} {noise}" if is_mixed else f"{figures} {advice}"
