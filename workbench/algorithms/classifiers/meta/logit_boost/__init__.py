"""Additive logistic regression: boosting that fits regression models to what the probabilities lack."""

import sys
from dataclasses import replace

import numpy as np

from workbench.algorithms.numerics import class_counts, softmax
from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins import (
    Attribute,
    Capabilities,
    Dataset,
    FittedClassifier,
    Integer,
    Kind,
    Number,
    Objection,
    Progress,
    Schema,
    Scheme,
    Switch,
)
from workbench.plugins.capabilities import class_objection

from ...trees.stump import DecisionStump
from ..adaboost import AdaBoostM1, heaviest
from ..recast import schema_with, with_numbers
from ..wrapping import MAX_MEMBERS, Wrapper, base_option, train_by_weight
from .model import LogitBoosted, step_of
from .stumps import RankedColumns


class LogitBoost(Wrapper):
    name = "weka.classifiers.meta.LogitBoost"
    group = "Ensembles"
    summary = tr("Adds up small models, each of which corrects the class probabilities of those before it.")
    paper = "Friedman, Hastie and Tibshirani (2000). Additive logistic regression."
    capabilities = Capabilities(classes=[Kind.NOMINAL])
    compiled = True
    weka_ignored = {"-O": True, "-E": True, "-resume": False}
    weka_defaults = {"-F": "0", "-R": "1"}

    rounds = Integer(
        "-I",
        10,
        tr("Rounds"),
        tr("Each round adds a model for each class."),
        low=0,
        high=MAX_MEMBERS,
        weka="numIterations",
    )
    shrinkage = Number(
        "-H",
        1.0,
        tr("Shrinkage"),
        tr("Lower values learn more slowly, and overfit less."),
        above=0,
        high=100,
        weka="shrinkage",
    )
    resample = AdaBoostM1.resample
    weight_share = AdaBoostM1.weight_share
    least_gain = Number(
        "-L", -sys.float_info.max, tr("Least gain"), tr("Stop when a round changes the mean log-likelihood by less."),
        low=-sys.float_info.max, low_means=tr("no limit"), advanced=True, weka="likelihoodThreshold",
    )  # fmt: skip
    largest_response = Number(
        "-Z", 3.0, tr("Largest response"), tr("Limits how hard one badly missed instance pulls."),
        low=1, high=1e6, advanced=True, weka="ZMax",
    )  # fmt: skip
    from_priors = Switch(
        "-use-estimated-priors", False, tr("Start from the class shares"),
        tr("Otherwise all classes start as equally likely."), advanced=True, weka="useEstimatedPriors",
    )  # fmt: skip
    seed = Integer("-S", 1, tr("Seed"), tr("Picks the samples, where it resamples."), weka="seed")
    base = base_option("DecisionStump", tr("The weak learner. It must be able to predict a number."))

    def wrapped(self) -> list[Scheme]:
        return [self.base]

    def model_count(self) -> int:
        return self.rounds

    def handles(self) -> Capabilities:
        return replace(super().handles(), classes=self.capabilities.classes, weights=True)

    def objection(self, schema: Schema) -> Objection | None:
        if found := class_objection(self.title(), self.capabilities, schema):
            return found
        base = self.base.build()
        if Kind.NUMERIC not in base.handles().classes:
            return Objection(
                tr(
                    "{title} needs a learner that predicts numbers, and {base} does not.",
                    title=self.title(),
                    base=base.title(),
                ),
                tr("Choose DecisionStump or REPTree."),
            )
        return base.objection(schema_with(schema, Attribute(schema.class_attribute.name)))

    def fit(self, data: Dataset, progress: Progress) -> LogitBoosted:
        data = data.without_weightless()
        counts, rows = class_counts(data), with_numbers(data, np.zeros(len(data)))
        start = np.log(np.maximum(counts / counts.sum(), 1e-12)) * self.from_priors
        scores, labels, random = np.tile(start, (len(data), 1)), len(counts), JavaRandom(self.seed)
        truth = data.class_values == np.arange(labels)[:, None]
        is_plain = self.base.name == DecisionStump.name and not self.resample and self.weight_share == 100
        ranked = RankedColumns(rows) if is_plain else None

        def member(responses: Array, weights: Array, part: Progress) -> FittedClassifier:
            if ranked:
                return ranked.stump(responses, weights)
            given = heaviest(with_numbers(rows, responses).with_weights(weights), self.weight_share)
            return train_by_weight(self.base, given, random, part, self.resample)

        rounds: list[tuple[FittedClassifier, ...]] = []
        likelihood = np.inf
        while len(rounds) < self.rounds:
            chances = softmax(scores).T
            right = np.log(np.maximum(chances[data.class_values, np.arange(len(data))], 1e-300))
            before, likelihood = likelihood, right @ data.weights / counts.sum()
            responses, weights = self._working(truth[: labels - (labels == 2)], chances, data.weights)
            if abs(likelihood - before) < self.least_gain or not np.isfinite(weights).all():
                break
            part = progress.between(len(rounds) / self.rounds, (len(rounds) + 1) / self.rounds)
            rounds.append(tuple(member(*pair, part) for pair in zip(responses, weights, strict=True)))
            scores += self.shrinkage * step_of(rounds[-1], rows, labels)
            part(1, tr("Round {done} of {members}", done=len(rounds), members=self.rounds))
        return LogitBoosted(data.schema, start, tuple(rounds), self.shrinkage)

    def _working(self, truth: Array, chances: Array, weights: Array) -> tuple[Array, Array]:
        """Newton's step as responses and weights, a row per class. Weights are NaN if nothing is left to learn."""
        chances = chances[: len(truth)]
        responses = np.where(truth, 1, -1) / np.maximum(
            np.where(truth, chances, 1 - chances), 1 / self.largest_response
        )
        pulls = weights * (truth - chances) / responses
        with np.errstate(invalid="ignore"):
            return responses, pulls / pulls.sum(axis=1, keepdims=True) * weights.sum()
