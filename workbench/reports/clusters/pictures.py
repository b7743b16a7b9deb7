"""What the pictures of a clustering draw."""

import numpy as np

from workbench.evaluation.result import Clustering


def telling_pair(result: Clustering) -> tuple[int, int]:
    """The two attributes on which the clusters differ most, numbers with many values before the others."""
    rows = np.flatnonzero(result.assignments >= 0)[:: max(1, len(result.data) // 5_000)]
    data, clusters = result.data.take(rows), result.assignments[rows]

    def merit(index: int) -> tuple[bool, float]:
        values = data.numbers(index)
        known = ~np.isnan(values)
        if not (known.any() and np.ptp(values[known]) > 0):
            return False, -1.0
        centred, groups = values[known] - values[known].mean(), clusters[known]
        between = (np.bincount(groups, centred) ** 2 / np.maximum(np.bincount(groups), 1)).sum()
        return data.schema[index].is_numeric and len(np.unique(centred)) > 5, float(
            between / (centred @ centred)
        )

    used = [data.schema.index(a.name) for a in result.model.learner.schema if a.is_numeric or a.is_nominal]
    best = sorted(sorted(used, key=merit, reverse=True)[:2]) or [0]
    return best[0], best[-1]
