"""Puts attributes in the order of their scores."""

import numpy as np

from workbench.language import tr
from workbench.plugins import AttributeEvaluator, Attributes, Dataset, Evaluator, Found, Progress, Search

from .searching import Threshold, count_option, found_ranking, picked_inputs


class Ranker(Search):
    name = "weka.attributeSelection.Ranker"
    summary = tr("Lists the attributes from the best score to the worst.")
    takes = AttributeEvaluator

    ignored = Attributes(
        "-P",
        "",
        tr("Leave out"),
        tr("Attributes that are neither ranked nor kept."),
        advanced=True,
        weka="startSet",
    )
    threshold = Threshold()
    count = count_option()

    def search(self, evaluator: Evaluator, data: Dataset, progress: Progress) -> Found:
        assert isinstance(evaluator, AttributeEvaluator)
        scores, ignored = evaluator.scores(data, progress), picked_inputs(self.ignored, data.schema)
        # Rounded, so that the last digits do not decide between equal scores.
        ranking = [j for j in np.argsort(-scores.round(12), kind="stable").tolist() if j not in ignored]
        # English on purpose: the text report.
        lines = ["Attribute ranking.", *[f"Ignored attributes: {self.ignored}"] * bool(ignored)]
        return found_ranking(ranking, scores[ranking].tolist(), self.count, self.threshold, lines)
