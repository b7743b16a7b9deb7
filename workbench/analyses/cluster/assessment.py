"""The ways to judge clusters, and what each finds."""

import numpy as np

from workbench.data import Array, Attribute, Dataset
from workbench.errors import WorkbenchError
from workbench.evaluation.distances import Distances, distance_encoder
from workbench.language import tr
from workbench.plugins import FittedClusterer
from workbench.storage.soundness import are_places, require
from workbench.storage.stored import Stored


class Assigned(Stored, stored_as="AssignedClusters", typed=True):
    """Some instances as a clusterer groups them, with -1 for no cluster.

    `silhouettes` belong to the instances at `sampled`. `log_likelihood` is a mean, or None without densities.
    """

    clusters: Array
    cluster_count: int
    sampled: Array
    silhouettes: Array
    log_likelihood: float | None

    @classmethod
    def of(cls, fitted: FittedClusterer, rows: Dataset, distances: Distances) -> "Assigned":
        clusters, logs = fitted.predict(rows), fitted.log_densities(rows)
        likelihood = None if logs is None else float(np.average(logs, weights=rows.weights))
        return cls(
            clusters, fitted.cluster_count, distances.rows, distances.silhouettes(clusters), likelihood
        )

    @property
    def sizes(self) -> Array:
        return np.bincount(self.clusters[self.clusters >= 0], minlength=self.cluster_count)

    @property
    def unclustered(self) -> int:
        return int((self.clusters < 0).sum())

    @property
    def silhouette(self) -> float:
        known = self.silhouettes[~np.isnan(self.silhouettes)]
        return float(known.mean()) if len(known) else np.nan

    def check(self) -> None:
        require(
            are_places(self.clusters, self.cluster_count, -1),
            are_places(self.sampled, len(self.clusters)),
            len(self.silhouettes) == len(self.sampled),
        )


class HeldOut(Stored, stored_as="HeldOutClusters", typed=True):
    """`learner` was fitted on the instances of `trained`, and never saw those of `tested`."""

    learner: FittedClusterer
    trained: Assigned
    tested: Assigned

    @classmethod
    def of(cls, learner: FittedClusterer, train: Dataset, test: Dataset) -> "HeldOut":
        if not test.weights.sum() > 0:
            raise WorkbenchError(tr("The test set has no instances."))
        encoder = distance_encoder(learner.as_measured(train))
        trained, tested = (
            Assigned.of(learner, rows, Distances(learner.as_measured(rows), encoder))
            for rows in (train, test)
        )
        return cls(learner, trained, tested)


class ClassMatch(Stored, stored_as="ClassMatch", typed=True):
    """`counts` has a row per label and a column per cluster, and a last one for no cluster.

    `classes` has the label that each cluster stands for, or -1. No label gets two clusters.
    """

    target: Attribute
    counts: Array
    classes: Array

    @classmethod
    def of(cls, target: Attribute, codes: Array, assigned: Assigned) -> "ClassMatch":
        from scipy.optimize import linear_sum_assignment

        counts = np.zeros((len(target.labels), assigned.cluster_count + 1), dtype=np.int64)
        np.add.at(counts, (codes[codes >= 0], assigned.clusters[codes >= 0]), 1)
        labels, clusters = linear_sum_assignment(counts[:, :-1], maximize=True)
        classes = np.full(assigned.cluster_count, -1)
        classes[clusters] = np.where(counts[labels, clusters] > 0, labels, -1)
        return cls(target, counts, classes)

    @property
    def total(self) -> int:
        return int(self.counts.sum())

    @property
    def incorrect(self) -> int:
        matched = np.flatnonzero(self.classes >= 0)
        return self.total - int(self.counts[self.classes[matched], matched].sum())

    @property
    def incorrect_percent(self) -> float:
        return 100 * self.incorrect / self.total

    @property
    def baseline_percent(self) -> float:
        """What would be incorrect with all instances in one cluster."""
        return float(100 * (1 - self.counts.sum(axis=1).max() / self.total))

    @property
    def adjusted_rand(self) -> float:
        """Hubert and Arabie's index. An instance outside the clusters pairs with no other."""

        def pairs(counts: Array) -> float:
            return float((counts * (counts - 1.0)).sum() / 2)

        inside = self.counts[:, :-1]
        by_class, by_cluster = pairs(self.counts.sum(axis=1)), pairs(inside.sum(axis=0))
        expected = by_class * by_cluster / max(1, pairs(np.array(self.total)))
        room = (by_class + by_cluster) / 2 - expected
        return (pairs(inside) - expected) / room if room else np.nan
