"""One cell's verdict, explained with its own numbers."""

import math

from workbench.wording import counted, quoted

from .comparison import Cell, Comparison
from .words import figure, in_sentence, level_text, p_text, part_name, score


def explain(comparison: Comparison, cell: Cell) -> str:
    experiment, measure = comparison.experiment, comparison.measure
    subject, part = f"{experiment.names[cell.column]} on {quoted(cell.data)}", part_name(experiment)
    if cell.failure:
        return f"{subject} failed. {cell.failure.reason}"
    if not measure.suits(experiment.subjects[cell.row].is_nominal):
        kind = "nominal" if measure.nominal else "numeric"
        return f"{measure.title} is for a {kind} class, which {quoted(cell.data)} does not have. Choose another metric."
    if not cell.runs:
        return f"{subject} has not run yet."
    if not len(cell.defined):
        return f"{subject}: the {in_sentence(measure)} is undefined in every {part}. Choose another metric."
    text = f"{subject}: the {in_sentence(measure)} is {score(cell.mean, measure)}"
    if math.isfinite(cell.deviation):
        spread = figure(cell.deviation, measure, cell.mean)
        text += f" on average over {counted(len(cell.defined), part)}, with a standard deviation of {spread}"
    return f"{text}. {_against_baseline(comparison, cell)}"


def _against_baseline(comparison: Comparison, cell: Cell) -> str:
    experiment, measure, level = comparison.experiment, comparison.measure, comparison.significance
    baseline, part = experiment.names[comparison.baseline], part_name(experiment)
    if cell.verdict == "baseline":
        return "It is the baseline, which the others are tested against."
    if (difference := cell.difference) is None:
        return f"There is no verdict, since a test needs two {part}s that both it and {baseline} have a figure for."
    if difference.mean == 0 == difference.standard_error:
        return f"It scored the same as {baseline} in every {part}."
    sign = -1 if measure.lower_is_better else 1

    def gap(value: float) -> str:
        size = figure(abs(value), measure, cell.mean) + " points" * measure.is_percent
        return f"{size} {'better' if sign * value >= 0 else 'worse'}"

    low, high = sorted(difference.interval(level), key=lambda end: sign * end)
    text = f"That is {gap(difference.mean)} than {baseline} on the same {part}s"
    reach = f"With {level_text(1 - level)} confidence, the true difference lies between {gap(low)} and {gap(high)}."
    if cell.verdict == "unclear":
        return (
            f"{text}, which is not significant: if the two were equally good, a gap at least this large would turn up "
            f"about {difference.p_value:.0%} of the time ({p_text(difference.p_value)}). "
            f"That does not show that they are equal. {reach}"
        )
    text += f", which is significant at the {level_text(level)} level ({p_text(difference.p_value)}). {reach}"
    if cell.adjusted_p > level:
        text += (
            f" Allowing for all the tests in this table, it could still be luck ({p_text(cell.adjusted_p)})."
        )
    return text
