"""Evaluators that measure how much an attribute tells about the class."""

from typing import ClassVar

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import AttributeEvaluator, Dataset, Progress, Schema, Switch

from .binned import Binned, Entropies, missing_option


class InformationEvaluator(AttributeEvaluator):
    compiled = True
    heading: ClassVar[str]

    missing_apart = missing_option()

    def entropies(self, data: Dataset, progress: Progress, binary: bool = False) -> Entropies:
        return Binned(data, self.missing_apart, progress, binary).against_class()

    def describe(self, schema: Schema) -> list[str]:
        return [self.heading, *["Missing values treated as separate"] * self.missing_apart]


class InfoGainAttributeEval(InformationEvaluator):
    name = "weka.attributeSelection.InfoGainAttributeEval"
    summary = tr("Scores each attribute by how much it tells about the class.")
    paper = "Quinlan (1986). Induction of decision trees."
    recommended = True
    # English on purpose: the text report.
    heading = "Information Gain Ranking Filter"
    measure = tr("Information gain")
    meaning = tr(
        "Information gain is the doubt about the class, in bits, that an attribute removes. It is 0 for one "
        "that tells nothing, and it flatters attributes with many labels."
    )

    binary = Switch(
        "-B",
        False,
        tr("Only zero or not"),
        tr("Ask only whether a number is zero, as suits word counts."),
        advanced=True,
        weka="binarizeNumericAttributes",
    )

    def scores(self, data: Dataset, progress: Progress) -> Array:
        return self.entropies(data, progress, self.binary).gain

    def describe(self, schema: Schema) -> list[str]:
        return [*super().describe(schema), *["Numeric attributes are just binarized"] * self.binary]


class GainRatioAttributeEval(InformationEvaluator):
    name = "weka.attributeSelection.GainRatioAttributeEval"
    summary = tr("Like information gain, but it does not favour attributes with many labels.")
    paper = "Quinlan (1986). Induction of decision trees."
    # English on purpose: the text report.
    heading = "Gain Ratio feature evaluator"
    measure = tr("Gain ratio")
    meaning = tr(
        "Gain ratio is the share of an attribute's information that is about the class, from 0 to 1."
    )

    def scores(self, data: Dataset, progress: Progress) -> Array:
        return self.entropies(data, progress).gain_ratio


class SymmetricalUncertAttributeEval(InformationEvaluator):
    name = "weka.attributeSelection.SymmetricalUncertAttributeEval"
    summary = tr("Scores each attribute from 0 to 1 by how well it and the class predict each other.")
    paper = "Press, Flannery, Teukolsky and Vetterling (1988). Numerical Recipes in C."
    # English on purpose: the text report.
    heading = "Symmetrical Uncertainty Ranking Filter"
    measure = tr("Symmetrical uncertainty")
    meaning = tr(
        "It is 0 where an attribute and the class are unrelated, and 1 where each gives the other away."
    )

    def scores(self, data: Dataset, progress: Progress) -> Array:
        return self.entropies(data, progress).symmetrical_uncertainty
