"""What a result means, in a few plain sentences."""

import math
from dataclasses import dataclass

import numpy as np

from workbench.data import Note
from workbench.evaluation.folds import CrossValidation, PercentageSplit, TrainingSet
from workbench.evaluation.result import Classification
from workbench.wording import counted, quoted, readable

from .figures import Figure, decimal, key_figures, percent

_TINY_TEST = 30
_Z_95 = 1.96


@dataclass(frozen=True)
class Reading:
    """`score` is the result in a word or two, for a list of results."""

    headline: str
    score: str
    text: str
    figures: tuple[Figure, ...]
    notes: tuple[Note, ...]
    baseline_name: str = ""


def read_classification(result: Classification) -> Reading:
    metrics, title = result.metrics, result.scheme.title
    if metrics.by_class:
        score = percent(metrics.accuracy)
        headline, sentences = f"{title} got {score} right", _on_labels(result)
    else:
        score = f"± {decimal(metrics.mae)}"
        headline, sentences = f"{title} is off by {decimal(metrics.mae)} on average", _on_numbers(result)
    notes = (*_warnings(result), *result.notes)
    return Reading(headline, score, " ".join(sentences), key_figures(result), notes, "Guessing")


def wilson_interval(share: float, count: int) -> tuple[float, float]:
    """The 95% interval for a share seen in `count` trials."""
    spread = _Z_95 * math.sqrt(max(0, share * (1 - share)) / count + _Z_95**2 / (4 * count**2))
    centre, scale = share + _Z_95**2 / (2 * count), 1 + _Z_95**2 / count
    return max(0.0, (centre - spread) / scale), min(1.0, (centre + spread) / scale)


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
    tested = int((~np.isnan(result.predictions.actual)).sum())
    if not (tested and metrics.total):
        return ["No test instance has a known class, so there is nothing to score."]
    target = quoted(result.predictions.target.name)
    sentences = [f"It predicted {target} correctly for {readable(metrics.correct)} of {_tested_on(result)}."]
    low, high = (100 * end for end in wilson_interval(metrics.accuracy / 100, tested))
    if isinstance(result.test, TrainingSet):
        return [*sentences, f"Always guessing the commonest class gets {percent(guessing)}."]
    if low > guessing:
        verdict = "so the model has learned something real"
    elif metrics.accuracy > guessing + 1e-9:
        verdict = "and the model's lead over that could be luck"
    else:
        verdict = "so the model is no better than guessing"
    sentences.append(f"Always guessing the commonest class gets {percent(guessing)}, {verdict}.")
    return [*sentences, f"On new data of the same kind, expect about {low:.0f}% to {high:.0f}%."]


def _on_numbers(result: Classification) -> list[str]:
    metrics, target = result.metrics, quoted(result.predictions.target.name)
    sentences = [f"It predicted {target} for {_tested_on(result)}."]
    if not math.isnan(metrics.rae):
        verdict = (
            f"removes {100 - metrics.rae:.0f}% of that error"
            if metrics.rae < 99.5
            else "is no better than that"
        )
        sentences.append(
            f"Always guessing the mean is off by {decimal(result.baseline.mae)}, and the model {verdict}."
        )
    return sentences


def _warnings(result: Classification) -> list[Note]:
    texts = []
    tested, metrics = int((~np.isnan(result.predictions.actual)).sum()), result.metrics
    if isinstance(result.test, TrainingSet):
        texts.append(
            "This score is too hopeful: the model has seen these answers. Cross-validation is honest."
        )
    elif tested < _TINY_TEST:
        texts.append(f"Only {counted(tested, 'instance')} could be tested, so this score is largely luck.")
    if metrics.by_class and metrics.total:
        sizes, found = metrics.confusion.sum(axis=1), metrics.by_class["recall"]
        missed = np.flatnonzero(
            (sizes >= 5) & (sizes < sizes.max() / 2) & (100 * found < metrics.accuracy / 2)
        )
        if len(missed):
            code = missed[sizes[missed].argmax()]
            label = quoted(result.predictions.target.labels[code])
            hits = readable(metrics.confusion[code, code])
            texts.append(
                f"Accuracy hides the rarer class {label}: only {hits} of its {readable(sizes[code])} were found."
            )
    if metrics.unclassified:
        texts.append(f"The model had no answer for {counted(metrics.unclassified, 'instance')}.")
    return [Note(text, warning=True) for text in texts]
