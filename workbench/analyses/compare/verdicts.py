"""One cell's verdict, explained with its own numbers."""

import math

from workbench.language import tr
from workbench.wording import quoted

from .comparison import Cell, Comparison
from .words import cell_name, figure, is_split, level_text, p_text, parts_text, score


def explain(comparison: Comparison, cell: Cell) -> str:
    experiment, measure = comparison.experiment, comparison.measure
    subject, metric = cell_name(comparison, cell), measure.in_sentence
    if cell.failure:
        return tr("{subject} failed. {reason}", subject=subject, reason=cell.failure.reason)
    if not measure.suits(experiment.subjects[cell.row].is_nominal):
        return (
            tr(
                "{metric} is for a nominal class, which {data} does not have. Choose another metric.",
                metric=measure.title,
                data=quoted(cell.data),
            )
            if measure.nominal
            else tr(
                "{metric} is for a numeric class, which {data} does not have. Choose another metric.",
                metric=measure.title,
                data=quoted(cell.data),
            )
        )
    if not cell.runs:
        return tr("{subject} has not run yet.", subject=subject)
    if not len(cell.defined):
        return (
            tr(
                "{subject}: the {metric} is undefined in every split. Choose another metric.",
                subject=subject,
                metric=metric,
            )
            if is_split(experiment)
            else tr(
                "{subject}: the {metric} is undefined in every fold. Choose another metric.",
                subject=subject,
                metric=metric,
            )
        )
    mean = score(cell.mean, measure)
    if math.isfinite(cell.deviation):
        spread, parts = figure(cell.deviation, measure, cell.mean), parts_text(experiment, len(cell.defined))
        text = tr(
            "{subject}: the {metric} is {mean} on average over {parts}, with a standard deviation of {spread}.",
            subject=subject,
            metric=metric,
            mean=mean,
            parts=parts,
            spread=spread,
        )
    else:
        text = tr("{subject}: the {metric} is {mean}.", subject=subject, metric=metric, mean=mean)
    return f"{text} {_against_baseline(comparison, cell)}"


def _against_baseline(comparison: Comparison, cell: Cell) -> str:
    experiment, measure, level = comparison.experiment, comparison.measure, comparison.significance
    baseline = experiment.names[comparison.baseline]
    if cell.verdict == "baseline":
        return tr("It is the baseline, which the others are tested against.")
    if (difference := cell.difference) is None:
        return (
            tr(
                "There is no verdict, since a test needs two splits that both it and {baseline} have a figure for.",
                baseline=baseline,
            )
            if is_split(experiment)
            else tr(
                "There is no verdict, since a test needs two folds that both it and {baseline} have a figure for.",
                baseline=baseline,
            )
        )
    if difference.mean == 0 == difference.standard_error:
        return (
            tr("It scored the same as {baseline} in every split.", baseline=baseline)
            if is_split(experiment)
            else tr("It scored the same as {baseline} in every fold.", baseline=baseline)
        )
    sign = -1 if measure.lower_is_better else 1

    def gap(value: float) -> str:
        size = figure(abs(value), measure, cell.mean)
        if measure.is_percent:
            return (
                tr("{size} points better", size=size)
                if sign * value >= 0
                else tr("{size} points worse", size=size)
            )
        return tr("{size} better", size=size) if sign * value >= 0 else tr("{size} worse", size=size)

    low, high = sorted(difference.interval(level), key=lambda end: sign * end)
    size, chance, test = gap(difference.mean), difference.p_value, p_text(difference.p_value)
    reach = tr(
        "With {confidence} confidence, the true difference lies between {low} and {high}.",
        confidence=level_text(1 - level),
        low=gap(low),
        high=gap(high),
    )
    if cell.verdict == "unclear":
        text = (
            tr(
                "That is {size} than {baseline} on the same splits, which is not significant: if the two "
                "were equally good, a gap at least this large would turn up about {chance:.0%} of the time "
                "({test}). That does not show that they are equal.",
                size=size,
                baseline=baseline,
                chance=chance,
                test=test,
            )
            if is_split(experiment)
            else tr(
                "That is {size} than {baseline} on the same folds, which is not significant: if the two were "
                "equally good, a gap at least this large would turn up about {chance:.0%} of the time "
                "({test}). That does not show that they are equal.",
                size=size,
                baseline=baseline,
                chance=chance,
                test=test,
            )
        )
        return f"{text} {reach}"
    text = (
        tr(
            "That is {size} than {baseline} on the same splits, which is significant at the {level} "
            "level ({test}).",
            size=size,
            baseline=baseline,
            level=level_text(level),
            test=test,
        )
        if is_split(experiment)
        else tr(
            "That is {size} than {baseline} on the same folds, which is significant at the {level} level "
            "({test}).",
            size=size,
            baseline=baseline,
            level=level_text(level),
            test=test,
        )
    )
    text += f" {reach}"
    if cell.adjusted_p > level:
        text += " " + tr(
            "Allowing for all the tests in this table, it could still be luck ({p_text}).",
            p_text=p_text(cell.adjusted_p),
        )
    return text
