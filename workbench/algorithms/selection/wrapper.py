"""Judges a set of attributes by how well a classifier does with it."""

from workbench.language import tr
from workbench.plugins import Dataset, Progress, Schema, SubsetEvaluator, SubsetMerits

from .trials import CrossValidating


class WrapperSubsetEval(CrossValidating, SubsetEvaluator):
    name = "weka.attributeSelection.WrapperSubsetEval"
    summary = tr("Tries a classifier on each set of attributes, and keeps the best set. Thorough, but slow.")
    paper = "Kohavi and John (1997). Wrappers for feature subset selection."
    meaning = tr(
        "Merit is the classifier's cross-validated score with these attributes. An error counts as negative."
    )

    def merits(self, data: Dataset, progress: Progress) -> SubsetMerits:
        return self.trials(data)

    def describe(self, schema: Schema) -> list[str]:
        return ["Wrapper Subset Evaluator", *super().describe(schema)]
