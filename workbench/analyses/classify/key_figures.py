"""A result's key figures, each explained with the result's own numbers."""

import math

from workbench.analyses.reading import Figure, amount, decimal, percent
from workbench.data.arrays import is_missing
from workbench.evaluation.intervals import mean_error
from workbench.evaluation.metrics import Metrics
from workbench.language import grouped, tr, translatable, trn
from workbench.wording import quoted

from .by_class import explain_class_figure
from .result import Classification


def training_score(result: Classification) -> float:
    """The accuracy, or the mean absolute error, on a sample of the rows that the model learned from."""
    if result.on_training is None:
        return math.nan
    error = mean_error(result.on_training).mean
    return 100 * (1 - error) if result.predictions.target.is_nominal else error


def training_rows(result: Classification) -> str:
    """What `training_score` was measured on."""
    assert result.on_training is not None
    count = len(result.on_training.actual)
    if count < len(result.data) - is_missing(result.data.class_values).sum():
        return trn("a sample of {n} training instance", "a sample of {n} training instances", count)
    return tr("its training instances")


def key_figures(result: Classification) -> tuple[Figure, ...]:
    ours, code = result.shown_metrics, result.outcome_code
    explained = _nominal(result) if ours.by_class else _numeric(ours, quoted(result.predictions.target.name))
    figures = []
    for name, (metric, explanation) in explained.items():
        show = (
            percent
            if metric in ("accuracy", "rae", "rrse")
            else amount
            if metric in ("mae", "rmse", "mse")
            else decimal
        )
        value, baseline = getattr(ours, metric), getattr(result.baseline, metric)
        if metric == "auc":
            value, baseline = ours.of_label("roc_area", code), result.baseline.of_label("roc_area", code)
        explanation = tr("It is not defined for these test instances.") if math.isnan(value) else explanation
        is_score = metric == ("accuracy" if ours.by_class else "mae")
        if is_score and not math.isnan(training := training_score(result)):
            explanation += " " + tr(
                "On {rows}, the model scores {score}.", rows=training_rows(result), score=show(training)
            )
        if metric in ("auc", "correlation") and show(theirs := getattr(result.metrics, metric)) != show(
            getattr(ours, metric)
        ):
            explanation += " " + tr(
                "This model only guesses. The text report has Weka's {value}, which comes of mixing the folds.",
                value=show(theirs),
            )
        title = _roc_title(result) if metric == "auc" else ""
        last = _last_known(result) if is_score else ""
        figures.append(Figure(name, show(value), show(baseline), explanation, last, title))
    return tuple(figures)


def _last_known(result: Classification) -> str:
    """In a test by time, the score for repeating the last known value."""
    if (last := result.predictions.repeating_last()) is None or math.isnan(error := mean_error(last).mean):
        return ""
    score = percent(100 * (1 - error)) if last.target.is_nominal else amount(error)
    return tr("last known: {score}", score=score)


def _roc_title(result: Classification) -> str:
    """Two labels have the same area."""
    labels, code = result.predictions.target.labels, result.outcome_code
    if len(labels) <= 2:
        return ""
    return tr("Average ROC area") if code is None else tr("ROC area of {label}", label=quoted(labels[code]))


def _on_roc_area(result: Classification) -> str:
    metrics, labels = result.shown_metrics, result.predictions.target.labels
    if (code := result.outcome_code) is not None:
        return explain_class_figure(metrics, "roc_area", code, labels[code])
    return tr(
        "Take one instance of a class and one from outside it. Averaged over the classes by size, the model "
        "gives the first the higher probability of that class {auc:.0%} of the time. A coin would manage 50%.",
        auc=metrics.auc,
    )


def _nominal(result: Classification) -> dict[str, tuple[str, str]]:
    m = result.metrics
    return {
        translatable("Accuracy"): (
            "accuracy",
            trn(
                "The share of test instances that got the right class: {n} instance out of {total}.",
                "The share of test instances that got the right class: {n} instances out of {total}.",
                m.correct,
                total=grouped(m.total),
            ),
        ),
        translatable("Kappa"): (
            "kappa",
            tr(
                "Accuracy with lucky guesses taken out: 0 is no better than chance, and 1 is perfect. This "
                "model covers {kappa:.0%} of the way from chance to perfect.",
                kappa=m.kappa,
            ),
        ),
        translatable("ROC area"): ("auc", _on_roc_area(result)),
        translatable("Mean absolute error"): (
            "mae",
            tr(
                "The predicted probabilities are on average {mae} away from the truth, which is 1 for the "
                "right class and 0 for the others. Lower is better.",
                mae=amount(m.mae),
            ),
        ),
    }


def _numeric(m: Metrics, target: str) -> dict[str, tuple[str, str]]:
    return {
        translatable("Correlation"): (
            "correlation",
            tr(
                "How closely predictions rise and fall with the truth: 1 is perfectly, and 0 is not at "
                "all. Here it is {correlation}.",
                correlation=decimal(m.correlation),
            ),
        ),
        translatable("Mean absolute error"): (
            "mae",
            tr(
                "A prediction of {target} is on average {mae} too high or too low.",
                target=target,
                mae=amount(m.mae),
            ),
        ),
        translatable("RMSE"): (
            "rmse",
            tr(
                "The root of the mean squared error (MSE), which is {mse}. It is an average error in which "
                "big misses count for more: {rmse}, against {mae} for the plain average. A wide gap "
                "between the two means a few large errors.",
                mse=amount(m.mse),
                rmse=amount(m.rmse),
                mae=amount(m.mae),
            ),
        ),
        "R²": (
            "r2",
            tr(
                "One less the mean squared error ({mse}) over the variance of {target}. Here it is {r2}: 1 "
                "is perfect, 0 is as good as the mean, and below 0 is worse than that.",
                mse=amount(m.mse),
                target=target,
                r2=decimal(m.r2),
            ),
        ),
        translatable("Relative error"): (
            "rae",
            tr(
                "The relative absolute error: the errors are {rae} the size of those from always guessing "
                "the mean. Below 100% is better than guessing.",
                rae=percent(m.rae),
            ),
        ),
    }
