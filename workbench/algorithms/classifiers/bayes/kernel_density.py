"""A number's likelihood as a small bell curve on each training value (John and Langley, 1995)."""

from __future__ import annotations

import numpy as np

from workbench.data import Array, Attribute, Dataset
from workbench.language import tr, trc

from .estimators import LEAST_LIKELIHOOD, Estimator, precision_of

_STEPS_PER_WIDTH = 32
_REACH = 19
"""Past this many widths, a bell is below the least likelihood."""


class KernelDensity(Estimator, stored_as="NaiveBayes.KernelDensity"):
    """For each class: its distinct values, their weights, and the width of its bells."""

    centres: tuple[Array, ...]
    weights: tuple[Array, ...]
    widths: Array
    precision: float

    @classmethod
    def of(cls, values: Array, data: Dataset) -> KernelDensity:
        known = ~np.isnan(values)
        precision = precision_of(values[known])
        values, known = np.rint(values / precision) * precision, known & (data.weights > 0)
        centres, weights, widths = [], [], []
        for code in range(len(data.schema.class_attribute.labels)):
            members = known & (data.class_values == code)
            distinct, groups = np.unique(values[members], return_inverse=True)
            centres.append(distinct)
            weights.append(np.bincount(groups, data.weights[members]))
            spread = np.ptp(distinct) / np.sqrt(weights[-1].sum()) if len(distinct) else 0.0
            widths.append(max(spread, precision / 6))
        return cls(tuple(centres), tuple(weights), np.array(widths), precision)

    def log_likelihoods(self, values: Array) -> Array:
        return self._smooth(np.rint(values / self.precision) * self.precision)

    def _smooth(self, values: Array) -> Array:
        columns = [np.interp(values, *self._log_masses(code)) for code in range(len(self.widths))]
        return np.where(np.isnan(values)[:, None], 0.0, np.column_stack(columns))

    def _log_masses(self, code: int) -> tuple[Array, Array]:
        """On a fine grid, so that the time does not grow with training values times new ones."""
        from scipy.special import ndtr

        centres, weights, width = self.centres[code], self.weights[code], self.widths[code]
        if not len(centres):
            centres, weights = np.zeros(1), np.ones(1)
        step = width / _STEPS_PER_WIDTH
        if step < self.precision:
            step = self.precision / np.ceil(self.precision / step)
        places = np.rint((centres - centres[0]) / step).astype(np.intp)
        reach = int((_REACH * width + self.precision / 2) / step) + 1
        distances = np.abs(np.arange(-reach, reach + 1)) * step
        bell = ndtr((self.precision / 2 - distances) / width) - ndtr(
            (-self.precision / 2 - distances) / width
        )
        masses = np.convolve(np.bincount(places, weights / weights.sum()), bell)
        grid = centres[0] + (np.arange(len(masses)) - reach) * step
        return grid, np.log(np.maximum(masses, LEAST_LIKELIHOOD))

    def table(self, attribute: Attribute) -> list[tuple[str, Array]]:
        return [
            (tr("kernels"), np.array([float(len(centres)) for centres in self.centres])),
            (tr("std. dev."), self.widths),
            (tr("weight sum"), np.array([float(weights.sum()) for weights in self.weights])),
            (trc("of a measurement", "precision"), np.full(len(self.widths), self.precision)),
        ]

    def curves(self) -> tuple[Array, Array]:
        seen = np.array([len(centres) > 0 for centres in self.centres])
        ends = [
            centres[end] + side * 3 * width
            for centres, width in zip(self.centres, self.widths, strict=True)
            for end, side in ((0, -1), (-1, 1))
            if len(centres)
        ]
        values = np.linspace(min(ends, default=0), max(ends, default=1), 500)
        return values, np.exp(self._smooth(values)).T / self.precision * seen[:, None]
