"""The two steps of EM, for attributes that are independent within a cluster.

`values` has a row per attribute, with NaN for a value that is left out. `logs` and `members` have a
row per cluster. An attribute's labels have the columns of a table from its place in `starts` on.
"""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array


@kernel
def add_normal_logs(values: Array, means: Array, deviations: Array, logs: Array) -> None:
    for column in range(len(values)):
        cells = values[column]
        for cluster in range(len(logs)):
            mean, inverse, sums = means[cluster, column], 1 / deviations[cluster, column], logs[cluster]
            peak = np.log(inverse) - 0.5 * np.log(2 * np.pi)
            for row in range(len(cells)):
                gap = (cells[row] - mean) * inverse
                sums[row] += 0.0 if np.isnan(gap) else peak - 0.5 * gap * gap


@kernel
def add_label_logs(values: Array, starts: Array, table: Array, logs: Array) -> None:
    for column in range(len(values)):
        for row in range(values.shape[1]):
            if 0 <= values[column, row] < starts[column + 1] - starts[column]:
                place = starts[column] + int(values[column, row])
                for cluster in range(len(logs)):
                    logs[cluster, row] += table[cluster, place]


@kernel(fastmath={"reassoc"})
def moments(values: Array, members: Array) -> tuple[Array, Array]:
    """Weighted means and variances. They are NaN where a cluster knows no value."""
    means = np.full((len(members), len(values)), np.nan)
    variances = means.copy()
    for column in range(len(values)):
        cells = values[column]
        for cluster in range(len(members)):
            weights, total, sums, squares = members[cluster], 0.0, 0.0, 0.0
            for row in range(len(cells)):
                total += 0.0 if np.isnan(cells[row]) else weights[row]
                sums += 0.0 if np.isnan(cells[row]) else weights[row] * cells[row]
            if total > 0:
                mean = sums / total
                for row in range(len(cells)):
                    gap = 0.0 if np.isnan(cells[row]) else cells[row] - mean
                    squares += weights[row] * gap * gap
                means[cluster, column], variances[cluster, column] = mean, squares / total
    return means, variances


@kernel
def count_labels(values: Array, starts: Array, members: Array) -> Array:
    table = np.zeros((len(members), starts[-1]))
    for column in range(len(values)):
        for row in range(values.shape[1]):
            if 0 <= values[column, row] < starts[column + 1] - starts[column]:
                place = starts[column] + int(values[column, row])
                for cluster in range(len(members)):
                    table[cluster, place] += members[cluster, row]
    return table
