"""Logistic regression that takes its attributes in one at a time, by boosting."""

from functools import partial

import numpy as np

from workbench.algorithms.numerics import softmax
from workbench.data import Array
from workbench.data.sampling import sampled
from workbench.language import in_english, tr
from workbench.plugins import (
    Classifier,
    CurvesView,
    Dataset,
    Encoder,
    FittedClassifier,
    Integer,
    Number,
    Progress,
    Series,
    Switch,
    View,
)
from workbench.plugins.explaining import front_runners
from workbench.wording import quoted

from ..equations import Sums, encoded_bytes, figure, one_of
from ..evidence import label_evidence
from .rounds import FOLDS, OFF, WRONG, Boosting, Rows, best_round

SUMS_CAPTION = tr("The class with the highest sum wins.")


def sums_text(sums: Sums, labels: tuple[str, ...]) -> str:
    """English on purpose: Weka's layout, for the text report."""
    blocks, names = [], sums.encoder.names
    for label, constant, column in zip(labels, sums.intercepts, sums.coefficients.T, strict=True):
        terms = [f"[{names[place]}] * {figure(column[place])}" for place in np.flatnonzero(column)]
        blocks.append(f"Class {label} :\n" + " +\n".join([figure(constant), *terms]))
    return "\n\n".join(blocks)


def sums_evidence(sums: Sums, row: Dataset) -> list[View]:
    if len(sums.biases) < 2:
        return []
    first, second = front_runners(sums.of(row)[0])
    mix = np.eye(len(sums.biases))[[first, second]].T @ [1, -1] / np.log(2)
    return [label_evidence(sums, row, mix, (first, second), tr("Doublings of the odds"))]


class BoostedSums(FittedClassifier, stored_as="SimpleLogistic"):
    """Each class has a sum. `course` has the loss by which `rounds` was chosen, after 0, 1, 2... of them."""

    sums: Sums
    rounds: int
    course: Array

    def predict(self, data: Dataset) -> Array:
        return softmax(self.sums.of(data))

    def explain(self, row: Dataset) -> list[View]:
        return sums_evidence(self.sums, row)

    @in_english()
    def describe(self) -> str:
        sums = sums_text(self.sums, self.schema.class_attribute.labels)
        return f"SimpleLogistic:\n\n{sums}\n\nNumber of performed iterations: {self.rounds}"

    def views(self, data: Dataset) -> list[View]:
        labels = self.schema.class_attribute.labels
        views = [self.sums.equations_view(labels, SUMS_CAPTION)]
        bars = (
            [one_of(tr("Class"), labels, partial(self._influence, sampled(data)))]
            if self.sums.weights.any()
            else []
        )
        return [*bars, *views, *([self._curve()] if len(self.course) > 1 else [])]

    def _influence(self, data: Dataset, code: int) -> View:
        caption = tr(
            "Higher values raise the sum for {heading} where the bar points right.",
            heading=quoted(self.schema.class_attribute.labels[code]),
        )
        return self.sums.bars(code, tr("Influence"), tr("Change per standard deviation"), caption, data)

    def _curve(self) -> View:
        caption = tr("Each round changes one weight for each class. It keeps the round with the least error.")
        curve = Series(tr("Error"), np.arange(len(self.course)), self.course)
        return CurvesView(
            tr("Error by rounds"),
            tr("Number of rounds"),
            tr("Error"),
            [curve],
            {tr("Chosen"): self.rounds},
            caption=caption,
        )


class LineBooster(Classifier):
    """What SimpleLogistic and LMT have in common."""

    paper = "Landwehr, Hall and Frank (2005). Logistic model trees."
    compiled = True

    by_probabilities = Switch(
        "-P",
        False,
        tr("Judge by probabilities"),
        tr("Choose the rounds by the error of the probabilities, instead of the count of wrong labels."),
        advanced=True,
        weka="errorOnProbabilities",
    )
    by_aic = Switch(
        "-A",
        False,
        tr("Choose rounds by AIC"),
        tr("Use Akaike's criterion instead of cross-validation, which is quicker."),
        advanced=True,
        weka="useAIC",
    )
    trim = Number(
        "-W",
        0.0,
        tr("Weight trimming"),
        tr("Each round skips the lightest instances, which hold this share of the weight. Try 0.1."),
        low=0,
        high=0.99,
        advanced=True,
        weka="weightTrimBeta",
    )

    def boosting(self, most: int, patience: int) -> Boosting:
        return Boosting(most, patience, OFF if self.by_probabilities else WRONG, self.trim)

    def memory_needed(self, data: Dataset) -> float:
        return 4 * encoded_bytes(data) + 48.0 * len(data) * len(data.schema.class_attribute.labels)


class SimpleLogistic(LineBooster):
    name = "weka.classifiers.functions.SimpleLogistic"
    group = "Linear"
    has_regression_table = True
    summary = tr(
        "Logistic regression that adds attributes one at a time, and stops when more would not help."
    )

    rounds = Integer(
        "-I",
        0,
        tr("Rounds"),
        tr("Each round changes one weight for each class. With 0 it finds the best number itself."),
        low=0,
        high=100_000,
        low_means=tr("automatic"),
        weka="numBoostingIterations",
    )
    most_rounds = Integer(
        "-M", 500, tr("Most rounds"), tr("The search for the best number of rounds ends here."),
        low=1, high=100_000, only_if=lambda learner: not learner.rounds, weka="maxBoostingIterations",
    )  # fmt: skip
    patience = Integer(
        "-H", 50, tr("Patience"), tr("The search ends after this many rounds without a gain. With 0 it goes on."),
        low=0, only_if=lambda learner: not learner.rounds, weka="heuristicStop",
    )  # fmt: skip
    validate = Switch(
        "-S", True, tr("Cross-validate"), tr("Turn it off to choose the rounds by the training error."),
        advanced=True, only_if=lambda learner: not (learner.rounds or learner.by_aic),
        weka="useCrossValidation",
    )  # fmt: skip

    def fit(self, data: Dataset, progress: Progress) -> BoostedSums:
        data = data.without_weightless()
        encoder = Encoder.of(data, "standard")
        rows, boosting = Rows.of(data, encoder), self.boosting(self.most_rounds, self.patience)
        searching, course, parts = progress.between(0, 0.8), np.zeros(0), 1
        if not self.rounds and self.validate and not self.by_aic and len(data) >= FOLDS:
            course, parts = boosting.by_validation(rows, searching), FOLDS
        elif not self.rounds:
            course = boosting.on_training(rows, self.by_aic, searching)
        table, made = boosting.table(rows, self.rounds or best_round(course), progress.between(0.8, 1))
        return BoostedSums(data.schema, Sums(encoder, table[:-1], table[-1]), made, course / parts)
