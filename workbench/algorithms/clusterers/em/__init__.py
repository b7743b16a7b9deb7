"""Mixtures of normal distributions and label frequencies, fitted by expectation maximisation."""

import numpy as np
from threadpoolctl import threadpool_limits

from workbench.algorithms.filters.scaling import mean_and_deviation
from workbench.algorithms.numerics import label_counts
from workbench.language import tr
from workbench.plugins import (
    Choice,
    Clusterer,
    Dataset,
    Integer,
    Number,
    Objection,
    Progress,
    Schema,
    Switch,
    WorkbenchError,
)

from ..scale import RangeScale
from .choosing import by_criterion, by_cross_validation, criteria
from .fitting import Problem, Settings
from .model import FittedMixture

MOST_CLUSTERS = 1_000
MOST_FULL_ATTRIBUTES = 500
_CROSS_VALIDATION = "cross-validation"
_LEAST_SHARE = 1e-6


def _chooses(plugin: "EM") -> bool:
    return plugin.clusters < 1


def _cross_validates(plugin: "EM") -> bool:
    return _chooses(plugin) and plugin.choose_by == _CROSS_VALIDATION


class EM(Clusterer):
    name = "weka.clusterers.EM"
    group = "Probabilities"
    summary = tr("Describes the data as a mix of bell-shaped clusters, and can work out how many there are.")
    paper = "Dempster, Laird and Rubin (1977). Maximum likelihood from incomplete data via the EM algorithm."
    recommended = True
    compiled = True
    count_option = "clusters"
    weka_ignored = {"-V": False, "-O": False}

    clusters = Integer(
        "-N",
        -1,
        tr("Clusters"),
        tr("How many groups to look for. With -1, EM chooses."),
        low=-1,
        low_means=tr("automatic"),
        high=MOST_CLUSTERS,
        weka="numClusters",
    )
    choose_by = Choice(
        "-choose-by",
        _CROSS_VALIDATION,
        tr("Choose them by"),
        tr(
            "Cross-validation is Weka's way, and the slowest. BIC is quick and sparing with clusters. AIC "
            "allows more."
        ),
        {_CROSS_VALIDATION: "cv", "BIC": "BIC", "AIC": "AIC"},
        only_if=_chooses,
    )
    covariance = Choice(
        "-covariance",
        "diagonal",
        tr("Covariance"),
        tr(
            "Diagonal clusters stretch only along the attributes, as in Weka. Full ones can also tilt, "
            "but need many more instances."
        ),
        {"diagonal": "diagonal", "full": "full"},
    )
    seed = Integer("-S", 100, tr("Seed"), tr("Picks the starting clusters and the folds."), weka="seed")
    skip_missing = Switch(
        "-skip-missing",
        False,
        tr("Skip missing values"),
        tr(
            "Judge each instance by the values that it has. Otherwise gaps are filled with the mean or the "
            "commonest label, as in Weka, which can make false clusters where there are many."
        ),
        advanced=True,
    )
    most_clusters = Integer(
        "-max", -1, tr("Most clusters"), tr("The most that EM may choose, or -1 for any number."),
        low=-1, low_means=tr("no limit"), high=MOST_CLUSTERS, advanced=True, only_if=_chooses,
        weka="maximumNumberOfClusters",
    )  # fmt: skip
    folds = Integer(
        "-X", 10, tr("Folds"), tr("For choosing by cross-validation."),
        low=2, high=1_000, advanced=True, only_if=_cross_validates, weka="numFolds",
    )  # fmt: skip
    least_gain = Number(
        "-ll-cv", 1e-6, tr("Least gain"), tr("How much one more cluster must raise the held-out log likelihood."),
        low=0, advanced=True, only_if=_cross_validates, weka="minLogLikelihoodImprovementCV",
    )  # fmt: skip
    max_iterations = Integer(
        "-I",
        100,
        tr("Most iterations"),
        tr("Stop after this many rounds."),
        low=1,
        advanced=True,
        weka="maxIterations",
    )
    tolerance = Number(
        "-ll-iter",
        1e-6,
        tr("Tolerance"),
        tr("Stop when a round raises the log likelihood by less."),
        low=0,
        advanced=True,
        weka="minLogLikelihoodImprovementIterating",
    )
    least_deviation = Number(
        "-M",
        _LEAST_SHARE,
        tr("Least deviation"),
        tr(
            "No cluster is narrower than this. The default is a share of each attribute's own deviation, "
            "and any other value is in the attribute's unit."
        ),
        low=1e-100,
        high=1e100,
        advanced=True,
        weka="minStdDev",
    )
    restarts = Integer(
        "-K",
        10,
        tr("k-means runs"),
        tr("EM starts from the best of this many."),
        low=1,
        high=1_000,
        advanced=True,
        weka="numKMeansRuns",
    )

    def objection(self, schema: Schema) -> Objection | None:
        if self.clusters == 0 or self.most_clusters == 0:
            return Objection(
                tr("EM cannot look for 0 clusters."), tr("Give a number from 1, or -1 to let it choose.")
            )
        return super().objection(schema)

    def memory_needed(self, data: Dataset) -> float:
        squares = min(len(data.schema), MOST_FULL_ATTRIBUTES) ** 2 if self.covariance == "full" else 0
        return 2 * super().memory_needed(data) + 32.0 * max(self.clusters, 10) * (len(data) + squares)

    def fit(self, data: Dataset, progress: Progress) -> FittedMixture:
        problem = self.problem(data.without_weightless())
        count, scores = self.clusters, list[float]()
        # The matrices are small and the folds take the cores, so BLAS's own threads would only slow it.
        with threadpool_limits(1):
            if _chooses(self):
                most = self.most_clusters if self.most_clusters > 0 else MOST_CLUSTERS
                search, progress = progress.between(0, 0.9), progress.between(0.9, 1)
                count, scores = (
                    by_cross_validation(problem, self.folds, self.least_gain, most, search)
                    if _cross_validates(self)
                    else by_criterion(problem, self.choose_by.lower(), most, search)
                )
            fit = problem.solve(count, progress)
        measures = {
            "log_likelihood": fit.log_likelihood,
            **criteria(fit, problem),
            "iterations": fit.iterations,
        }
        typical = None if self.skip_missing else problem.scale.typical
        chosen_by = self.choose_by if _chooses(self) else ""
        return FittedMixture(
            data.schema, fit.mixture, typical, measures, chosen_by, np.array(scores), problem.scale.empty
        )

    def problem(self, data: Dataset) -> Problem:
        labels, is_full = label_counts(data.schema, data.schema.inputs), self.covariance == "full"
        if is_full and (numbers := int((labels < 0).sum())) > MOST_FULL_ATTRIBUTES:
            raise WorkbenchError(
                tr(
                    "Full covariance takes at most {limit} numeric attributes, and there are {numbers:,}.",
                    limit=MOST_FULL_ATTRIBUTES,
                    numbers=numbers,
                ),
                tr(
                    "Choose diagonal covariance, or reduce the attributes with the filter PrincipalComponents."
                ),
            )
        scale = RangeScale.of(data)
        least = np.full(int((labels < 0).sum()), self.least_deviation)
        if self.least_deviation == _LEAST_SHARE:
            numbers_at = (index for index in data.schema.inputs if data.schema[index].is_numeric)
            spreads = (mean_and_deviation(data, index) for index in numbers_at)
            least *= np.clip([deviation or abs(mean) or 1 for mean, deviation in spreads], 1e-100, 1e100)
        settings = Settings(is_full, least, self.max_iterations, self.tolerance, self.restarts, self.seed)
        return Problem(
            data.matrix() if self.skip_missing else scale.filled(data), data.weights, labels, scale, settings
        )
