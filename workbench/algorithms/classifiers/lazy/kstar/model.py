"""The chance that each stored row turns into a new one."""

from functools import cached_property

import numpy as np

from workbench.algorithms.numerics import for_kernel, label_counts, shares
from workbench.data import Array
from workbench.plugins import Dataset, Progress
from workbench.plugins.progress import SILENT

from ..remembering import WeighedRows

# English on purpose: a Choice's values.
AVERAGE, IGNORED, FARTHEST, CERTAIN = "average", "leave the instance out", "least alike", "fully alike"
MISSING_WORDS = {AVERAGE: "a", IGNORED: "d", FARTHEST: "m", CERTAIN: "n"}
_PAIRS_AT_ONCE = 1_000_000
_NEVER = -1e30
"""The logarithm of a chance of 0. It is finite, so that an answer is left where all are so."""


class Transformations(WeighedRows, stored_as="KStar"):
    blend: int
    missing: str
    weka_sums: bool

    @cached_property
    def _values(self) -> Array:
        return for_kernel(self.rows.matrix().T)

    def _terms(self, asked: Array) -> Array:
        """By attribute and query: the log chance at no distance, its fall per unit, and that of a missing value."""
        from ._blend import label_terms, number_terms

        # The search for a blend is exact to a hundredth of a row, so a row must weigh about 1.
        weights = self.rows.weights / min(1.0, self.rows.weights.mean())
        terms, blend = np.zeros((*asked.shape, 3)), self.blend / 100
        for index, stored, queries, own in zip(self.schema.inputs, self._values, asked, terms, strict=True):
            known, wanted = ~np.isnan(stored), ~np.isnan(queries)
            values, places = np.unique(stored[known], return_inverse=True)
            distinct, back = np.unique(queries[wanted], return_inverse=True)
            if not (len(values) and len(distinct)):
                continue
            counts = np.bincount(places, weights[known])
            if self.schema[index].is_nominal:
                found = label_terms(values, counts, distinct, blend, len(self.schema[index].labels))
            else:
                limits = (1e-5, 0.005) if self.weka_sums else (1e-9 * values[-1] - 1e-9 * values[0], 0.0)
                found = number_terms(values, counts, distinct, blend, *limits)
            gaps = {AVERAGE: found[:, 2], FARTHEST: found[:, 3], IGNORED: _NEVER, CERTAIN: 0.0}
            found[:, 2] = np.maximum(gaps[self.missing], _NEVER)
            own[wanted] = found[back, :3]
        return terms * self._powers(np.isnan(asked))[:, :, None]

    def _powers(self, unknown: Array) -> Array:
        """What a query lacks is made up for by the attributes that it has."""
        size = len(unknown) + 1
        if not self.weka_sums:
            return np.broadcast_to(size / (size - unknown.sum(axis=0)), unknown.shape)
        # Weka's predictions show the correction made anew after each known attribute.
        return np.cumprod(np.where(unknown, 1, size / (size - unknown.cumsum(axis=0)))[::-1], axis=0)[::-1]

    def _votes(self, asked: Array, terms: Array) -> Array:
        from ._blend import log_chances

        numeric = label_counts(self.schema, self.schema.inputs) < 0
        logs = log_chances(self._values, numeric, for_kernel(asked), for_kernel(terms))
        logs -= logs.max(axis=1, keepdims=True)
        return np.exp(np.maximum(logs, -700, out=logs), out=logs) * self.rows.weights

    def weights_for(self, row: Dataset) -> Array:
        return self._votes(row.matrix().T, self._terms(row.matrix().T))[0]

    def predict(self, data: Dataset) -> Array:
        asked, step = data.matrix().T, max(1, _PAIRS_AT_ONCE // len(self.rows))
        terms, classes = self._terms(asked), self.rows.class_values
        size = len(self.schema.class_attribute.labels)

        def answers(start: int, _: Progress) -> Array:
            votes = self._votes(asked[:, start : start + step], terms[:, start : start + step])
            if size:
                return shares(np.reshape([np.bincount(classes, each, size) for each in votes], (-1, size)))
            return (votes * classes).sum(axis=1) / votes.sum(axis=1)

        return np.concatenate(SILENT.map(answers, range(0, max(1, len(data)), step)))

    def describe(self) -> str:
        return f"KStar\n\nKStar options : -B {self.blend} -M {MISSING_WORDS[self.missing]}"
