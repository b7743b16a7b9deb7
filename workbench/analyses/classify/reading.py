"""What a result means, in a few plain sentences."""

import math

from workbench.analyses.reading import Reading, decimal, percent
from workbench.data import Kind
from workbench.evaluation.folds import CrossValidation, PercentageSplit, TrainingSet
from workbench.evaluation.intervals import score_interval
from workbench.wording import counted, grouped, quoted

from .cautions import cautions, clearly_beats_guessing
from .key_figures import key_figures
from .result import Classification

_MILLISECONDS_A_DAY = 86_400_000


def read_classification(result: Classification) -> Reading:
    metrics, title = result.metrics, result.scheme.title
    if metrics.by_class:
        score = percent(metrics.accuracy)
        headline, sentences = f"{title} got {score} right", _on_labels(result)
    else:
        score = f"± {decimal(metrics.mae)}"
        headline, sentences = f"{title} is off by {decimal(metrics.mae)} on average", _on_numbers(result)
    notes = (*cautions(result), *result.notes)
    return Reading(headline, score, " ".join(sentences), key_figures(result), notes, "Guessing")


def interval_text(result: Classification, low: float, high: float) -> str:
    """With as few digits as tell the ends apart, and empty where there is no interval."""
    if math.isnan(low):
        return ""
    if result.predictions.target.is_nominal:
        decimals = 0 if high - low > 4 else 1 if high - low > 0.4 else 2
        return f"{low:.{decimals}f}% to {high:.{decimals}f}%"
    decimals = 1 - math.floor(math.log10(high - low)) if 0 < high - low < math.inf else 3
    return f"{decimal(round(low, decimals))} to {decimal(round(high, decimals))}"


def _tested_on(result: Classification) -> str:
    instances = counted(result.metrics.total, "instance")
    match result.test:
        case TrainingSet():
            return f"the {instances} that it learned from"
        case CrossValidation():
            return f"{instances}, each held out of training in its turn ({result.test})"
        case PercentageSplit():
            return f"{instances} held out of training"
    return f"the {instances} of the test set"


def _on_labels(result: Classification) -> list[str]:
    metrics, guessing = result.metrics, result.baseline.accuracy
    if not metrics.total:
        return ["No test instance has a known class, so there is nothing to score."]
    target = quoted(result.predictions.target.name)
    sentences = [f"It predicted {target} correctly for {grouped(metrics.correct)} of {_tested_on(result)}."]
    baseline = f"Always guessing the commonest class gets {percent(guessing)}"
    if len(result.predictions.target.labels) == 1:
        return [
            *sentences,
            "The class has only one label, so there is nothing to learn. Choose another class.",
        ]
    if isinstance(result.test, TrainingSet):
        return [*sentences, f"{baseline}."]
    if clearly_beats_guessing(result):
        verdict = "so the model has learned something real"
    elif metrics.accuracy > guessing + 1e-9:
        verdict = "and the model's lead over that could be luck"
    elif result.predictions.threshold is not None:
        verdict = "but a threshold is there to lower costs, which accuracy does not count"
    else:
        verdict = "so the model is no better than guessing"
    return [*sentences, f"{baseline}, {verdict}.", *_expectation(result, "about")]


def _on_numbers(result: Classification) -> list[str]:
    metrics, target = result.metrics, quoted(result.predictions.target.name)
    sentences = [f"It predicted {target} for {_tested_on(result)}."]
    if result.predictions.target.kind is Kind.DATE and not math.isnan(metrics.mae):
        days = counted(metrics.mae / _MILLISECONDS_A_DAY, "day")
        sentences.append(f"Errors are in milliseconds, and the average one is {days}.")
    is_honest = not isinstance(result.test, TrainingSet)
    if not math.isnan(metrics.rae):
        verdict = "is no better than that"
        if metrics.rae < 99.5:
            verdict = f"removes {100 - metrics.rae:.0f}% of that error"
            verdict += ", which could be luck" if is_honest and not clearly_beats_guessing(result) else ""
        sentences.append(
            f"Always guessing the mean is off by {decimal(result.baseline.mae)}, and the model {verdict}."
        )
    return sentences + (_expectation(result, "an average error of about") if is_honest else [])


def _expectation(result: Classification, lead: str) -> list[str]:
    ends = interval_text(result, *score_interval(result.predictions))
    return [f"On new data of the same kind, expect {lead} {ends} (95% confidence)."] if ends else []
