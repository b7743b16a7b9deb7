"""A mixture of distributions over numbers and labels."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from workbench.algorithms.numerics import for_kernel
from workbench.data import Array
from workbench.storage.stored import Stored

from . import gaussians


@dataclass(frozen=True)
class Cells:
    """Instances for the kernels, with a row per attribute. `starts` counts off the attributes' labels."""

    numbers: Array
    codes: Array
    starts: Array

    @classmethod
    def of(cls, values: Array, labels: Array) -> Cells:
        return cls(for_kernel(values.T[labels < 0]), for_kernel(values.T[labels >= 0]), label_starts(labels))


def label_starts(labels: Array) -> Array:
    return np.concatenate([[0], np.cumsum(labels[labels >= 0])]).astype(np.int64)


class Mixture(Stored, stored_as="EM.Mixture"):
    """Each array has a row per cluster. Without `covariances`, numbers are independent within a cluster.

    `counts` has the weight of each label of each nominal attribute, with one added.
    """

    priors: Array
    means: Array
    deviations: Array
    covariances: Array | None
    counts: Array

    def label_shares(self, starts: Array) -> Array:
        sizes = np.diff(starts)
        if not sizes.any():
            return self.counts
        totals = np.add.reduceat(self.counts, starts[:-1][sizes > 0], axis=1)
        return self.counts / np.repeat(totals, sizes[sizes > 0], axis=1)

    def memberships(self, cells: Cells) -> tuple[Array, Array]:
        """The probability of each cluster (rows) for each instance, and each instance's log density."""
        from ._steps import add_label_logs, add_normal_logs

        logs = np.repeat(np.log(self.priors)[:, None], cells.numbers.shape[1], axis=1)
        if self.covariances is None:
            add_normal_logs(cells.numbers, for_kernel(self.means), for_kernel(self.deviations), logs)
        else:
            for sums, mean, covariance in zip(logs, self.means, self.covariances, strict=True):
                sums += gaussians.log_densities(cells.numbers.T, mean, covariance)
        add_label_logs(cells.codes, cells.starts, for_kernel(np.log(self.label_shares(cells.starts))), logs)
        peaks = logs.max(axis=0)
        logs -= peaks
        # The floor keeps clear of denormal numbers, which are very slow to multiply.
        shares = np.exp(np.maximum(logs, -300, out=logs), out=logs)
        totals = shares.sum(axis=0)
        shares /= totals
        return shares, peaks + np.log(totals)

    def parameter_count(self, starts: Array) -> int:
        clusters, numbers = self.means.shape
        spreads = numbers if self.covariances is None else numbers * (numbers + 1) // 2
        return clusters * (1 + numbers + spreads + int(np.maximum(np.diff(starts) - 1, 0).sum())) - 1
