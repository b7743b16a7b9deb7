"""The regression stump of least squared error, on columns that were ranked once."""

import numpy as np

from workbench.compiling import kernel
from workbench.data import Array

_TIE = 1e-12


@kernel
def best_stump(
    codes: Array, sizes: Array, is_nominal: Array, responses: Array, weights: Array, sums: Array
) -> tuple[int, int]:
    """The column and the code, which is a label or the last rank of the first branch; -1 if there is none.

    A row of `codes` runs up to its entry in `sizes`, which stands for missing. `sums` gets the weight and the
    weighted sum of the first branch, the second, and the missing.
    """
    total = mean = 0.0
    for row in range(len(weights)):
        total += weights[row]
        mean += weights[row] * responses[row]
    sums[2, 0], sums[2, 1] = total, mean
    mean /= total
    centred = weights * (responses - mean)
    bins = np.empty((len(weights) + 1 + (sizes.max() if len(sizes) else 0), 2))
    best_column, best_code, most_saved = -1, -1, -1.0
    for column in range(len(codes)):
        size = sizes[column]
        bins[: size + 1] = 0.0
        for row in range(len(weights)):
            code = codes[column, row]
            bins[code, 0] += weights[row]
            bins[code, 1] += centred[row]
        gap_weight, gap_sum = bins[size, 0], bins[size, 1]
        base = gap_sum * gap_sum / gap_weight if gap_weight > _TIE else 0.0
        weight = part = 0.0
        for code in range(size if is_nominal[column] else size - 1):
            if is_nominal[column]:
                weight = part = 0.0
            weight += bins[code, 0]
            part += bins[code, 1]
            rest_weight, rest = total - gap_weight - weight, -gap_sum - part
            saved = base + (part * part / weight if weight > _TIE else 0.0)
            saved += rest * rest / rest_weight if rest_weight > _TIE * total else 0.0
            if saved > most_saved + _TIE * total:
                best_column, best_code, most_saved = column, code, saved
    if best_column >= 0:
        sums[:] = 0.0
        for row in range(len(weights)):
            code = codes[best_column, row]
            is_second = code != best_code if is_nominal[best_column] else code > best_code
            branch = 2 if code == sizes[best_column] else int(is_second)
            sums[branch, 0] += weights[row]
            sums[branch, 1] += weights[row] * responses[row]
    return best_column, best_code
