"""Scores attributes by how they differ between near neighbours."""

import numpy as np

from workbench.algorithms.numerics import for_kernel, label_counts
from workbench.data import Array
from workbench.evaluation.randomness import JavaRandom
from workbench.language import tr, trc
from workbench.plugins import (
    AttributeEvaluator,
    Capabilities,
    Dataset,
    Integer,
    Kind,
    Progress,
    Schema,
    Switch,
)

from ..testing import seed_option

_CELLS_PER_PART = 50_000_000


class ReliefFAttributeEval(AttributeEvaluator):
    name = "weka.attributeSelection.ReliefFAttributeEval"
    summary = tr(
        "Rewards attributes that set neighbours of different classes apart, even if only in combination."
    )
    paper = "Robnik-Šikonja and Kononenko (2003). Theoretical and empirical analysis of ReliefF and RReliefF."
    capabilities = Capabilities(classes=[Kind.NOMINAL, Kind.NUMERIC, Kind.DATE], weights=False)
    compiled = True
    measure = tr("ReliefF weight")
    meaning = tr(
        "The weight is above 0 where an attribute differs more between near neighbours of different classes "
        "than between those of the same class."
    )

    by_rank = Switch(
        "-W",
        False,
        tr("Nearer count for more"),
        tr("Weigh the neighbours by how near they are."),
        advanced=True,
        weka="weightByDistance",
    )
    sample = Integer(
        "-M",
        -1,
        tr("Instances to try"),
        tr("How many random instances to start from, or -1 for all. A few hundred are quick on large data."),
        low=-1,
        low_means=trc("instances", "all"),
        weka="sampleSize",
    )
    seed = seed_option("-D")
    neighbours = Integer(
        "-K",
        10,
        trc("how many", "Neighbours"),
        tr("How many to compare with, from each class."),
        low=1,
        weka="numNeighbours",
    )
    sigma = Integer(
        "-A",
        2,
        tr("Reach"),
        tr("The larger this is, the more the farther neighbours count."),
        low=1,
        advanced=True,
        only_if=lambda plugin: plugin.by_rank,
        weka="sigma",
    )

    def scores(self, data: Dataset, progress: Progress) -> Array:
        from ._neighbours import add_differences

        labels, is_nominal = (
            label_counts(data.schema, data.schema.inputs),
            data.schema.class_attribute.is_nominal,
        )
        values = for_kernel(data.matrix().T)
        values[labels < 0] = _by_range(values[labels < 0])
        gaps = np.isnan(values).any(axis=1)
        groups = for_kernel(data.class_values if is_nominal else np.zeros(len(data)), np.int64)
        target = np.zeros(len(data)) if is_nominal else _by_range(data.class_values)
        priors, ranks = np.bincount(groups) / len(data), np.arange(min(self.neighbours, len(data)))
        influence = np.exp(-np.square(ranks / self.sigma)) if self.by_rank else np.ones(len(ranks))
        rows = self._sampled(len(data))

        def differences(part: Array, progress: Progress) -> tuple[Array, float]:
            sums = np.zeros((3, len(labels)))
            return sums, add_differences(values, labels, gaps, groups, priors, target, part, influence, sums)

        parts = np.array_split(rows, min(len(rows), 500, 1 + len(rows) * values.size // _CELLS_PER_PART))
        by_part, of_target = zip(*progress.map(differences, parts), strict=True)
        (hits, misses, with_target), target_sum = (
            np.sum(by_part, axis=0) / len(rows),
            sum(of_target) / len(rows),
        )
        if is_nominal:
            return misses - hits
        if not 0 < target_sum < 1:
            return np.zeros(len(labels))
        return with_target / target_sum - (hits - with_target) / (1 - target_sum)

    def _sampled(self, count: int) -> Array:
        if not 0 < self.sample < count:
            return np.arange(count, dtype=np.int64)
        random = JavaRandom(self.seed)
        signed = np.array([random.next_bits(32) for _ in range(self.sample)], dtype=np.uint32).view(np.int32)
        return np.abs(signed.astype(np.int64)) % count

    def describe(self, schema: Schema) -> list[str]:
        fading = (
            f"Exponentially decreasing (with distance) influence for nearest neighbours. Sigma: {self.sigma}"
        )
        return [
            "ReliefF Ranking Filter",
            f"Instances sampled: {self.sample if self.sample > 0 else 'all'}",
            f"Number of nearest neighbours (k): {self.neighbours}",
            fading if self.by_rank else "Equal influence nearest neighbours",
        ]


def _by_range(values: Array) -> Array:
    """From 0 to 1 along the last axis. Halved first, so that huge numbers do not overflow."""
    raised = values / 2 - np.fmin.reduce(values, axis=-1, keepdims=True) / 2
    return raised / np.fmax(np.fmax.reduce(raised, axis=-1, keepdims=True), 1e-300)
