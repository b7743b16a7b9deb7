"""What a result means, in a few plain sentences."""

import math

from workbench.analyses.reading import Reading, amount, close_percent, percent
from workbench.data import Kind
from workbench.data.cells import DAY
from workbench.evaluation.intervals import mean_error, score_interval
from workbench.evaluation.metrics import against_rest
from workbench.language import grouped, tr, trn
from workbench.wording import quoted, roughly

from .beside_weka import weka_notes
from .cautions import best_guess, cautions, clearly_beats_guessing, learners_cautions
from .key_figures import key_figures
from .result import Classification
from .search_reading import on_search


def read_classification(result: Classification) -> Reading:
    metrics, board = result.metrics, result.leaderboard
    title = result.scheme.title if board is None else tr("The best model")
    target = quoted(result.predictions.target.name)
    if metrics.by_class:
        score, right, sentences = (
            close_percent(metrics.accuracy),
            percent(metrics.accuracy),
            _on_labels(result),
        )
        headline = tr("{title} got {score} right for {target}", title=title, score=right, target=target)
    else:
        mae, sentences = amount(metrics.mae), _on_numbers(result)
        score = f"± {mae}"
        headline = tr("{title} is off by {mae} on average for {target}", title=title, mae=mae, target=target)
    if board is not None:
        sentences += on_search(board, result.holds_rows_out and not result.is_leaky)
    if result.training_rows_tested:
        headline = tr("{headline}, in a test on the training set", headline=headline)
    notes = (*weka_notes(result), *cautions(result), *result.notes)
    return Reading(headline, score, " ".join(sentences), key_figures(result), notes, tr("guessing"))


def interval_text(result: Classification, low: float, high: float) -> str:
    """With as few digits as tell the ends apart, and empty where there is no interval."""
    if math.isnan(low):
        return ""
    if result.predictions.target.is_nominal:
        decimals = 0 if high - low > 4 else 1 if high - low > 0.4 else 2
        return tr("{low}% to {high}%", low=f"{low:.{decimals}f}", high=f"{high:.{decimals}f}")
    decimals = 1 - math.floor(math.log10(high - low)) if 0 < high - low < math.inf else 3
    return tr(
        "{low} to {high}",
        low=roughly(round(low, decimals), 10 * (high - low)),
        high=roughly(round(high, decimals), 10 * (high - low)),
    )


def _tested_on(result: Classification) -> str:
    return result.test.tested_on(result.metrics.total)


def _on_labels(result: Classification) -> list[str]:
    metrics, guessing = result.metrics, result.baseline.accuracy
    if not metrics.total:
        return [tr("No test instance has a known class, so there is nothing to score.")]
    target = quoted(result.predictions.target.name)
    sentences = [
        tr(
            "It predicted {target} correctly for {correct} of {tested_on}.",
            target=target,
            correct=grouped(metrics.correct),
            tested_on=_tested_on(result),
        )
    ]
    score = percent(guessing)
    if len(result.predictions.target.labels) == 1:
        return [
            *sentences,
            tr("The class has only one label, so there is nothing to learn. Choose another class."),
        ]
    if not result.holds_rows_out or result.is_leaky:
        plain = tr("Always guessing the commonest class gets {score}.", score=score)
        return [*sentences, plain, *_on_outcome(result)]
    if clearly_beats_guessing(result) and not _beats_last_known(result):
        verdict = tr("Always guessing the commonest class gets {score}.", score=score)
    elif clearly_beats_guessing(result):
        verdict = tr(
            "Always guessing the commonest class gets {score}, so the model has learned something real.",
            score=score,
        )
    elif score_interval(result.predictions)[0] > guessing:
        verdict = tr(
            "Always guessing the commonest class gets {score}. But one class makes up {share} of the test "
            "instances, and the model is not clearly above that.",
            score=score,
            share=percent(best_guess(result)),
        )
    elif metrics.accuracy > guessing + 1e-9:
        verdict = tr(
            "Always guessing the commonest class gets {score}, and the model's lead over that could be luck.",
            score=score,
        )
    elif result.predictions.threshold is not None:
        verdict = tr(
            "Always guessing the commonest class gets {score}, but a threshold is there to lower costs, "
            "which accuracy does not count.",
            score=score,
        )
    else:
        verdict = tr(
            "Always guessing the commonest class gets {score}, so the model is no better than guessing.",
            score=score,
        )
    return [*sentences, verdict, *_against_last_known(result), *_expectation(result), *_on_outcome(result)]


def _on_outcome(result: Classification) -> list[str]:
    if (code := result.outcome_code) is None:
        return []
    (hits, misses), (alarms, _) = against_rest(result.metrics.confusion, code).tolist()
    label = quoted(result.predictions.target.labels[code])
    if not hits + misses:
        return [tr("No test instance is {label}.", label=label)]
    return [
        trn(
            "It finds {hits} of the {members} that are {label}, with {n} false alarm.",
            "It finds {hits} of the {members} that are {label}, with {n} false alarms.",
            alarms,
            hits=roughly(hits),
            members=roughly(hits + misses),
            label=label,
        )
    ]


def _on_numbers(result: Classification) -> list[str]:
    metrics, target = result.metrics, quoted(result.predictions.target.name)
    sentences = [tr("It predicted {target} for {tested_on}.", target=target, tested_on=_tested_on(result))]
    if result.predictions.target.kind is Kind.DATE and not math.isnan(metrics.mae):
        days = metrics.mae / DAY
        sentences.append(
            trn(
                "Errors are in milliseconds, and the average one is {n} day.",
                "Errors are in milliseconds, and the average one is {n} days.",
                days,
            )
        )
    is_honest = result.holds_rows_out and not result.is_leaky
    if not math.isnan(metrics.rae):
        sentences.append(_against_mean(result, is_honest and not clearly_beats_guessing(result)))
    return sentences + _against_last_known(result) + (_expectation(result) if is_honest else [])


def _against_mean(result: Classification, may_be_luck: bool) -> str:
    error, share = amount(result.baseline.mae), 100 - result.metrics.rae
    if result.metrics.rae >= 99.5:
        return tr(
            "Always guessing the mean is off by {error}, and the model is no better than that.", error=error
        )
    if may_be_luck:
        return tr(
            "Always guessing the mean is off by {error}, and the model removes {share:.0f}% of that "
            "error, which could be luck.",
            error=error,
            share=share,
        )
    return tr(
        "Always guessing the mean is off by {error}, and the model removes {share:.0f}% of that error.",
        error=error,
        share=share,
    )


def _beats_last_known(result: Classification) -> bool:
    last = result.predictions.repeating_last()
    return last is None or mean_error(result.predictions).mean < mean_error(last).mean


def _against_last_known(result: Classification) -> list[str]:
    if (last := result.predictions.repeating_last()) is None or math.isnan(error := mean_error(last).mean):
        return []
    if result.metrics.by_class:
        text = tr("Repeating the last known class gets {score}.", score=percent(100 * (1 - error)))
    else:
        text = tr("Repeating the last known value is off by {error}.", error=amount(error))
    return [text] if _beats_last_known(result) else [text, tr("The model is no better than that.")]


def _expectation(result: Classification) -> list[str]:
    if learners_cautions(result) or not (ends := interval_text(result, *score_interval(result.predictions))):
        return []
    if (units := result.predictions.units) is not None:
        return [_expectation_by_units(result, ends, int(units.max()) + 1)]
    if result.metrics.by_class:
        return [tr("On new data of the same kind, expect about {ends} (95% confidence).", ends=ends)]
    return [
        tr(
            "On new data of the same kind, expect an average error of about {ends} (95% confidence).",
            ends=ends,
        )
    ]


def _expectation_by_units(result: Classification, ends: str, count: int) -> str:
    expected = ends if result.metrics.by_class else tr("an average error of {ends}", ends=ends)
    if result.predictions.last_known is not None:
        return trn(
            "Going by {n} period, expect {expected} for the next (95% confidence).",
            "Going by {n} periods, expect {expected} for those to come (95% confidence).",
            count,
            expected=expected,
        )
    return trn(
        "Going by {n} group, expect {expected} for new ones (95% confidence).",
        "Going by {n} groups, expect {expected} for new ones (95% confidence).",
        count,
        expected=expected,
    )
