"""A result's key figures, each explained with the result's own numbers."""

import math

from workbench.analyses.reading import Figure, decimal, percent
from workbench.data.arrays import is_missing
from workbench.evaluation.intervals import mean_error
from workbench.evaluation.metrics import Metrics
from workbench.wording import counted, grouped, quoted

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
        return f"a sample of {count:,} training instances"
    return "its training instances"


def key_figures(result: Classification) -> tuple[Figure, ...]:
    ours = result.metrics
    explained = _nominal(ours) if ours.by_class else _numeric(ours, quoted(result.predictions.target.name))
    figures = []
    for name, (metric, explanation) in explained.items():
        show = percent if metric in ("accuracy", "rae", "rrse") else decimal
        value, baseline = getattr(ours, metric), getattr(result.baseline, metric)
        explanation = "It is not defined for these test instances." if math.isnan(value) else explanation
        is_score = metric == ("accuracy" if ours.by_class else "mae")
        if is_score and not math.isnan(training := training_score(result)):
            explanation += f" On {training_rows(result)}, the model scores {show(training)}."
        figures.append(Figure(name, show(value), show(baseline), explanation))
    return tuple(figures)


def _nominal(m: Metrics) -> dict[str, tuple[str, str]]:
    return {
        "Accuracy": (
            "accuracy",
            f"The share of test instances that got the right class: {counted(m.correct, 'instance')} "
            f"out of {grouped(m.total)}.",
        ),
        "Kappa": (
            "kappa",
            f"Accuracy with lucky guesses taken out: 0 is no better than chance, and 1 is perfect. "
            f"This model covers {m.kappa:.0%} of the way from chance to perfect.",
        ),
        "ROC area": (
            "auc",
            f"Take one instance of a class and one from outside it. The model gives the first the higher "
            f"probability of that class {m.auc:.0%} of the time. A coin would manage 50%.",
        ),
        "Mean absolute error": (
            "mae",
            f"The predicted probabilities are on average {decimal(m.mae)} away from the truth, which is 1 for "
            f"the right class and 0 for the others. Lower is better.",
        ),
    }


def _numeric(m: Metrics, target: str) -> dict[str, tuple[str, str]]:
    return {
        "Correlation": (
            "correlation",
            f"How closely predictions rise and fall with the truth: 1 is perfectly, and 0 is not at all. "
            f"Here it is {decimal(m.correlation)}.",
        ),
        "Mean absolute error": (
            "mae",
            f"A prediction of {target} is on average {decimal(m.mae)} too high or too low.",
        ),
        "RMSE": (
            "rmse",
            f"The root of the mean squared error (MSE), which is {decimal(m.mse)}. It is an average error "
            f"in which big misses count for more: {decimal(m.rmse)}, against {decimal(m.mae)} "
            f"for the plain average. A wide gap between the two means a few large errors.",
        ),
        "R²": (
            "r2",
            f"One less the mean squared error ({decimal(m.mse)}) over the variance of {target}. Here it is "
            f"{decimal(m.r2)}: 1 is perfect, 0 is as good as the mean, and below 0 is worse than that.",
        ),
        "Relative error": (
            "rae",
            f"The relative absolute error: the errors are {percent(m.rae)} the size of those from always guessing the mean. "
            f"Below 100% is better than guessing.",
        ),
    }
