"""Expectation and maximisation, from the best of several k-means runs."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from workbench.algorithms.numerics import for_kernel
from workbench.data import Array
from workbench.data.sampling import some_rows
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr
from workbench.plugins.progress import SILENT, Progress

from ..centres import Points
from ..scale import RangeScale
from . import gaussians
from .mixture import Cells, Mixture

_MOST_ROWS_TO_START = 20_000
_KMEANS_ROUNDS = 500


@dataclass(frozen=True)
class Settings:
    is_full: bool
    least_deviations: Array
    most_iterations: int
    tolerance: float
    restarts: int
    seed: int


@dataclass(frozen=True)
class Fit:
    """`log_likelihood` is the mean over the instances."""

    mixture: Mixture
    log_likelihood: float
    iterations: int


@dataclass(frozen=True)
class Problem:
    """`values` has a row per instance, and `labels` each attribute's number of labels, or -1."""

    values: Array
    weights: Array
    labels: Array
    scale: RangeScale
    settings: Settings

    def take(self, rows: Array) -> Problem:
        scale = self.scale.with_ranges_of(self.values[rows], self.labels < 0)
        return replace(self, values=self.values[rows], weights=self.weights[rows], scale=scale)

    @cached_property
    def cells(self) -> Cells:
        return Cells.of(self.values, self.labels)

    def mean_of(self, logs: Array) -> float:
        return float(logs @ self.weights / self.weights.sum())

    def solve(self, count: int, progress: Progress = SILENT) -> Fit:
        """With fewer clusters than `count` where k-means finds no more."""
        most = self.settings.most_iterations
        mixture = self.maximised(self._first_members(count), None, is_start=True)
        members, logs = mixture.memberships(self.cells)
        fit = Fit(mixture, self.mean_of(logs), 0)
        for iteration in range(1, most + 1):
            mixture = self.maximised(members, mixture, is_start=False)
            members, logs = mixture.memberships(self.cells)
            earlier, fit = fit, Fit(mixture, self.mean_of(logs), iteration)
            progress(
                iteration / most,
                tr(
                    "Round {iteration}: log likelihood {log_likelihood:.4f}",
                    iteration=iteration,
                    log_likelihood=fit.log_likelihood,
                ),
            )
            # The likelihood falls where a cluster has lost all its spread, and that round is undone.
            if fit.log_likelihood < earlier.log_likelihood:
                return earlier
            if fit.log_likelihood - earlier.log_likelihood < self.settings.tolerance:
                break
        return fit

    def _first_members(self, count: int) -> Array:
        filled = np.where(np.isnan(self.values), self.scale.typical, self.values)
        points = sample = Points(filled, self.weights, self.labels, self.scale)
        if len(filled) > _MOST_ROWS_TO_START:
            rows = some_rows(len(filled), _MOST_ROWS_TO_START)
            sample = Points(filled[rows], self.weights[rows], self.labels, self.scale)
        random = JavaRandom(self.settings.seed)
        # Passing over ten numbers gives the starts, and so the order of clusters, that Weka prints.
        random.next_doubles(10)
        seeds = [random.next_bits(32) for _ in range(self.settings.restarts if count > 1 else 1)]
        runs = (sample.settle(sample.random_starts(count, seed), _KMEANS_ROUNDS, SILENT) for seed in seeds)
        # Rounded, so that the first of equal runs wins.
        clusters = points.nearest(min(runs, key=lambda run: np.float32(run.squared_error)).centroids)[0]
        return (np.unique(clusters)[:, None] == clusters).astype(np.float64)

    @cached_property
    def _overall(self) -> tuple[Array, Array]:
        from ._steps import moments

        means, variances = moments(self.cells.numbers, for_kernel(self.weights[None]))
        return np.nan_to_num(means[0]), np.nan_to_num(variances[0])

    @cached_property
    def _ridge(self) -> Array:
        """Keeps a full covariance from collapsing onto rounded values: it is the variance of the rounding."""
        gaps = np.diff(np.sort(self.cells.numbers), axis=1)
        steps = np.where(gaps > 0, gaps, np.inf).min(axis=1, initial=np.inf)
        rounding = np.where(np.isfinite(steps), steps, 0) ** 2 / 12
        spread = self._overall[1]
        return np.diag(np.clip(rounding, 1e-6 * spread, 0.01 * spread) + self.settings.least_deviations**2)

    def maximised(self, members: Array, earlier: Mixture | None, is_start: bool) -> Mixture:
        from ._steps import count_labels, moments

        cells, members = self.cells, for_kernel(members * self.weights)
        priors = members.sum(axis=1) / members.sum()
        counts = count_labels(cells.codes, cells.starts, members) + 1
        if earlier is None or earlier.covariances is None:
            means, variances = moments(cells.numbers, members)
            means = np.where(np.isnan(means), self._overall[0], means)
            if is_start:
                # The start has the sample deviations of the k-means clusters.
                sizes = (members > 0).sum(axis=1, keepdims=True)
                variances *= sizes / np.maximum(sizes - 1, 1)
            least = self.settings.least_deviations
            # A cluster without spread would be infinitely likely, so it borrows that of all data.
            overall = self._overall[1] * len(self.weights) / max(1, len(self.weights) - 1)
            deviations = np.sqrt(np.where(variances > least**2, variances, np.maximum(overall, least**2)))
            if not (self.settings.is_full and len(cells.numbers)):
                return Mixture(priors, means, deviations, None, counts)
            covariances = np.array([np.diag(row**2) for row in deviations])
        else:
            means, covariances = earlier.means, earlier.covariances
        fits = [
            gaussians.refitted(cells.numbers.T, *each)
            for each in zip(members, means, covariances, strict=True)
        ]
        means, covariances = (
            np.array([fit[0] for fit in fits]),
            np.array([fit[1] + self._ridge for fit in fits]),
        )
        return Mixture(priors, means, np.sqrt(covariances.diagonal(axis1=1, axis2=2)), covariances, counts)
