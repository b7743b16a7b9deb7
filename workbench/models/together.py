"""Which attributes move together, so that no model can tell their effects apart."""

from collections.abc import Sequence

import numpy as np

from workbench.data import Array, Dataset
from workbench.data.sampling import sampled

_CLOSE = 0.75
"""The mean correlation between two sets of attributes from which they count as one."""
_DETERMINED = 0.95
"""The share of an attribute's variance from which others are taken to fix it."""
_MOST_PARTNERS, _MOST_LABELS, _LEAST_SHARE, _ROWS_PER_COLUMN = 4, 12, 0.03, 5


def moving_together(data: Dataset, indices: Sequence[int]) -> list[list[int]]:
    """All of `indices` in sets, most of them of one. Their order is kept, and the class plays no part."""
    rows = sampled(data)
    bases = {index: basis for index in indices if (basis := basis_of(rows, index)).shape[1]}
    sets = [[index] for index in indices if index not in bases]
    if bases:
        owners = np.repeat(list(bases), [basis.shape[1] for basis in bases.values()])
        columns = np.hstack(list(bases.values()))
        products = columns.T @ columns
        close = _close_sets(products, owners, list(bases), len(rows))
        has_room = len(rows) >= _ROWS_PER_COLUMN * len(owners)
        sets += _with_determined(close, products, owners) if has_room else close
    place = {index: number for number, index in enumerate(indices)}.__getitem__
    return sorted((sorted(each, key=place) for each in sets), key=lambda each: place(each[0]))


def basis_of(rows: Dataset, index: int) -> Array:
    """Orthonormal columns that span what varies in the attribute. Rare labels would match by chance."""
    attribute = rows.schema[index]
    if not (len(rows) and (attribute.is_nominal or attribute.is_numeric)):
        return np.empty((len(rows), 0))
    values = rows.numbers(index)
    known = ~np.isnan(values)
    if attribute.is_nominal:
        codes, counts = np.unique(values[known], return_counts=True)
        common = [j for j in np.argsort(-counts, kind="stable") if counts[j] >= _LEAST_SHARE * len(rows)]
        columns = 1.0 * (values[:, None] == codes[common[:_MOST_LABELS]])
    else:
        # One far value shared by two attributes would make them look alike.
        ends = np.percentile(values[known], [1, 99], method="nearest") if known.any() else (0, 0)
        columns = np.clip(values, *ends)[:, None] / (np.abs(ends).max() or 1)
    if not (known.any() and columns.size):
        return np.empty((len(rows), 0))
    centred = np.where(known[:, None], columns - columns[known].mean(axis=0), 0)
    basis, sizes, _ = np.linalg.svd(centred, full_matrices=False)
    return basis[:, sizes > 1e-9]


def _close_sets(products: Array, owners: Array, indices: list[int], rows: int) -> list[list[int]]:
    """Average linkage on the first canonical correlation, where that is beyond chance."""
    starts = np.flatnonzero(np.append(True, owners[1:] != owners[:-1]))
    widths = np.diff(np.append(starts, len(owners)))
    # No canonical correlation is above this, and with one column on either side it is this.
    links = np.sqrt(np.add.reduceat(np.add.reduceat(products**2, starts, axis=0), starts, axis=1))
    for a, b in np.argwhere(np.triu(np.minimum.outer(widths, widths) > 1, 1) & (links > _CLOSE / 2)):
        block = products[starts[a] : starts[a] + widths[a], starts[b] : starts[b] + widths[b]]
        links[a, b] = links[b, a] = np.linalg.norm(block, 2)
    chance = (np.add.outer(np.sqrt(widths), np.sqrt(widths)) + 1) / np.sqrt(rows)
    links = np.where(links > chance, links, 0)
    np.fill_diagonal(links, -np.inf)
    sets = [[index] for index in indices]
    while links.max() >= _CLOSE:
        a, b = divmod(int(links.argmax()), len(links))
        links[a] = links[:, a] = np.average(links[[a, b]], axis=0, weights=[len(sets[a]), len(sets[b])])
        links[b] = links[:, b] = -np.inf
        sets[a], sets[b] = sets[a] + sets[b], []
    return [each for each in sets if each]


def _with_determined(sets: list[list[int]], products: Array, owners: Array) -> list[list[int]]:
    """A total is close to none of its parts, but a few of them together fix it."""
    steadied = products + 1e-8 * np.eye(len(products))

    def explained(column: int, by: list[int]) -> float:
        others = np.flatnonzero(np.isin(owners, by) & (owners != owners[column]))
        links = products[others, column]
        return float(links @ np.linalg.solve(steadied[np.ix_(others, others)], links))

    fixed = np.flatnonzero(1 - 1 / np.diag(np.linalg.inv(steadied)) >= _DETERMINED)
    for column in fixed.tolist():
        chosen = [each for each in sets if owners[column] in each]
        while (share := explained(column, members := [j for each in chosen for j in each])) < _DETERMINED:
            rest = [each for each in sets if each not in chosen]
            if len(chosen) > _MOST_PARTNERS or not rest:
                break
            chosen.append(max(rest, key=lambda each: explained(column, members + each)))
        if share >= _DETERMINED:
            sets = [members, *(each for each in sets if each not in chosen)]
    return sets
