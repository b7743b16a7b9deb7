"""The test rows that a classifier got most wrong."""

import numpy as np

from workbench.analyses.originals import MOST_ROWS, Examples
from workbench.language import tr
from workbench.views.kinds import Cell

from .result import Classification


def worst_answers(result: Classification) -> Examples:
    answers, labels = result.predictions, result.predictions.target.labels
    is_nominal = answers.target.is_nominal
    wrong = np.flatnonzero(answers.scored & (answers.actual != answers.predicted))
    badness = answers.confidence if is_nominal else np.abs(answers.actual - answers.predicted)
    worst = wrong[np.argsort(-badness[wrong], kind="stable")[:MOST_ROWS]]
    facts: dict[str, list[Cell]] = {
        title: [labels[int(value)] if is_nominal else value for value in values[worst].tolist()]
        for title, values in ((tr("Actual"), answers.actual), (tr("Predicted"), answers.predicted))
    }
    caption = tr("The largest errors first.")
    if is_nominal:
        facts[tr("Confidence")] = badness[worst].round(3).tolist()
        caption = tr("The mistakes, the most confident first. Some may be wrongly labelled.")
    if len(worst) < len(wrong):
        caption += " " + tr("The first {most:,} of {count:,} are shown.", most=len(worst), count=len(wrong))
    caption = caption if len(wrong) else tr("No test instance was answered wrongly.")
    return Examples(tr("Where it went wrong"), caption, worst, answers.row_ids[worst], facts)
