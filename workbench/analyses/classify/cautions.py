"""The ways in which a score can mislead, each as a warning."""

import math

import numpy as np

from workbench.analyses.reading import amount, percent
from workbench.data import Kind, Note
from workbench.evaluation.intervals import Z_95, mean_error, score_interval
from workbench.language import tr, trn
from workbench.models.new_answers import training_rows_text
from workbench.plugins import Scheme
from workbench.plugins.training import classifiers_in, score_cautions
from workbench.wording import quoted, roughly

from .key_figures import training_rows, training_score
from .result import Classification

_TINY_TEST = 30
_FEWEST_OF_RARE_CLASS = 5
# The gap between test and training error, as a share of the error of guessing, and of training's lead over it.
_GAP_OF_GUESSING, _GAP_OF_LEAD = 0.15, 0.25
_ONE_SIDED = 0.8
"""The share of the rows, and of the error, from which predictions count as missing on one side."""


def cautions(result: Classification) -> list[Note]:
    texts = learners_cautions(result)
    texts += [each(result) for each in (_on_test, _on_overfitting, _on_rare_class, _on_one_sided_errors)]
    if result.metrics.unclassified:
        texts.append(
            trn(
                "The model had no answer for {n} instance.",
                "The model had no answer for {n} instances.",
                result.metrics.unclassified,
            )
        )
    return [Note(text, warning=True) for text in texts if text]


def learners_cautions(result: Classification) -> list[str]:
    return score_cautions(result.scheme, result.test.test_set is not None)


def clearly_beats_guessing(result: Classification) -> bool:
    low, high = score_interval(result.predictions)
    if not result.metrics.by_class:
        return high < result.baseline.mae
    return low > max(result.baseline.accuracy, best_guess(result))


def best_guess(result: Classification) -> float:
    """The commonest class's share of the test rows, in percent. The training rows may have favoured another."""
    sizes = result.predictions.class_sizes
    return float(100 * sizes.max(initial=0) / (sizes.sum() or 1))


def _on_test(result: Classification) -> str:
    if result.training_rows_tested:
        repeats = training_rows_text(result.training_rows_tested, len(result.test_positions))
        return " ".join(
            [repeats, tr("The score is too hopeful. Test on other rows, or use cross-validation.")]
        )
    if not result.holds_rows_out:
        return tr("This score is too hopeful: the model has seen these answers. Cross-validation is honest.")
    if (tested := int((~np.isnan(result.predictions.actual)).sum())) < _TINY_TEST:
        return trn(
            "Only {n} instance could be tested, so this score is largely luck.",
            "Only {n} instances could be tested, so this score is largely luck.",
            tested,
        )
    return ""


def _on_overfitting(result: Classification) -> str:
    if result.on_training is None:
        return ""
    is_nominal, score = result.predictions.target.is_nominal, training_score(result)
    test, training = mean_error(result.predictions), mean_error(result.on_training)
    guessing = 1 - result.baseline.accuracy / 100 if is_nominal else result.baseline.mae
    chance = Z_95 * math.hypot(test.standard_error, training.standard_error)
    least = max(chance, _GAP_OF_GUESSING * guessing, _GAP_OF_LEAD * (guessing - training.mean))
    if not test.mean - training.mean > least or training.mean >= guessing:
        return ""
    memorises = _memorises(result.scheme)
    if memorises and clearly_beats_guessing(result):
        return ""
    rows = training_rows(result)
    if result.time is not None:
        shown = percent if is_nominal else amount
        return tr(
            "The model scores {training} on {rows}, but {test} on later ones. "
            "Either things change over time, or it is overfitting.",
            training=shown(score),
            rows=rows,
            test=shown(result.score),
        )
    if is_nominal:
        gap = tr(
            "This looks like overfitting: the model gets {training} right on {rows}, but {test} on unseen ones.",
            training=percent(score),
            rows=rows,
            test=percent(result.metrics.accuracy),
        )
    else:
        gap = tr(
            "This looks like overfitting: the model is off by {training} on {rows}, but by {test} on "
            "unseen ones.",
            training=amount(score),
            rows=rows,
            test=amount(result.metrics.mae),
        )
    advice = (
        tr("Try fewer attributes or more data.") if memorises else tr("Try a simpler model or more data.")
    )
    return f"{gap} {advice}"


def _memorises(scheme: Scheme) -> bool:
    """Whether it, or any classifier inside it, fits its training rows closely by design."""
    return any(each.build().memorises for each in classifiers_in(scheme))


def _on_rare_class(result: Classification) -> str:
    metrics = result.metrics
    if not (metrics.by_class and metrics.total):
        return ""
    sizes, found = metrics.confusion.sum(axis=1), 100 * metrics.by_class["recall"]
    rare = (sizes >= _FEWEST_OF_RARE_CLASS) & (sizes < sizes.max() / 2)
    if not len(missed := np.flatnonzero(rare & (found < metrics.accuracy * 0.6))):
        return ""
    code = missed[sizes[missed].argmax()]
    label, hits = quoted(result.predictions.target.labels[code]), metrics.confusion[code, code]
    size = roughly(sizes[code])
    if not hits:
        return tr(
            "Accuracy hides the rarer class {label}: none of its {size} was found.", label=label, size=size
        )
    return trn(
        "Accuracy hides the rarer class {label}: only {n} of its {size} was found.",
        "Accuracy hides the rarer class {label}: only {n} of its {size} were found.",
        hits,
        label=label,
        size=size,
    )


def _on_one_sided_errors(result: Classification) -> str:
    """An average error reads as 'give or take', which it is not where the test rows lie on another level."""
    predictions = result.predictions
    if predictions.target.kind is not Kind.NUMERIC or (rows := predictions.scored).sum() < _TINY_TEST:
        return ""
    errors, weights = (predictions.predicted - predictions.actual)[rows], predictions.weights[rows]
    bias = float(errors @ weights / (weights.sum() or 1))
    share = float((errors * bias > 0) @ weights / (weights.sum() or 1))
    is_large = abs(bias) > max(_ONE_SIDED * result.metrics.mae, _GAP_OF_GUESSING * result.baseline.mae)
    if share < _ONE_SIDED or not is_large:
        return ""
    said = {"share": percent(round(100 * share)), "bias": amount(abs(bias))}
    if bias > 0:
        return tr(
            "{share} of the predictions are too high. On average they lie {bias} above the truth.", **said
        )
    return tr("{share} of the predictions are too low. On average they lie {bias} below the truth.", **said)
