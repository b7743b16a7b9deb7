"""Ways to join that scipy lacks, or for which it needs a distance for every pair.

Each gives a row per join: an instance of either group, and their distance.
"""

from collections.abc import Callable

import numpy as np

from workbench.algorithms.numerics import for_kernel
from workbench.data import Array
from workbench.plugins import Progress
from workbench.plugins.hierarchy import Hierarchy

Rejoin = Callable[[int, int, Array], Array]
"""Given two groups that have just become the first, and each instance's group: its distance to every group."""


def spanning_joins(
    instances: Array, is_numeric: Array, twins: Array, power: int, progress: Progress
) -> Array:
    """The single link, by Prim's spanning tree. It holds one row of distances at a time."""
    from ._distances import reach

    size, last = len(instances), 0
    joins, rows, least = np.zeros((size - 1, 3)), np.arange(size), np.full(size, np.inf)
    for done in range(size - 1):
        if done % 256 == 0:
            progress(1 - (1 - done / size) ** 2)
            # Instances in the tree are marked with NaN, and dropped now and then.
            least[rows == last] = np.nan
            rows, least = rows[~np.isnan(least)], least[~np.isnan(least)]
            values, alike, sums = for_kernel(instances[rows].T), twins[rows], np.empty(len(rows))
        place = reach(instances[last].copy(), twins[last], values, alike, is_numeric, power, least, sums)
        joins[done] = last, rows[place], np.sqrt(least[place]) if power == 2 else least[place]
        last, least[place] = rows[place], np.nan
    return joins[np.argsort(joins[:, 2], kind="stable")]


def greedy_joins(distances: Array, rejoin: Rejoin, progress: Progress) -> Array:
    """It overwrites the square `distances`."""
    size = len(distances)
    np.fill_diagonal(distances, np.inf)
    joins, groups, nearest = np.zeros((size - 1, 3)), np.arange(size), distances.argmin(axis=1)
    every = np.arange(size)
    for done in range(size - 1):
        progress(done / size)
        first = int(distances[every, nearest].argmin())
        second = int(nearest[first])
        joins[done] = first, second, distances[first, second]
        groups[groups == second] = first
        is_other = (groups == every) & (every != first)
        distances[first] = distances[:, first] = np.where(is_other, rejoin(first, second, groups), np.inf)
        distances[second] = distances[:, second] = np.inf
        stale = is_other & (
            np.isin(nearest, (first, second)) | (distances[first] <= distances[every, nearest])
        )
        stale[first] = True
        nearest[stale] = distances[stale].argmin(axis=1)
    return joins


def mean_link(distances: Array) -> Rejoin:
    """The mean distance of all pairs in the joined group."""
    between, within = distances.copy(), np.zeros(len(distances))

    def rejoin(first: int, second: int, groups: Array) -> Array:
        within[first] += within[second] + between[first, second]
        between[first] = between[:, first] = between[first] + between[second]
        sizes = np.bincount(groups, minlength=len(groups))
        sizes += sizes[first]
        return (within[first] + within + between[first]) / (sizes * (sizes - 1) / 2)

    return rejoin


def adjusted_link(distances: Array) -> Rejoin:
    """The farthest pair, less the farthest pair within either group."""
    between, within = distances.copy(), np.zeros(len(distances))

    def rejoin(first: int, second: int, groups: Array) -> Array:
        within[first] = max(within[first], within[second], between[first, second])
        between[first] = between[:, first] = np.maximum(between[first], between[second])
        return between[first] - np.maximum(within, within[first])

    return rejoin


def weka_ward_link(distances: Array, instances: Array, is_numeric: Array, power: int) -> Rejoin:
    """The rise in the sum of distances to the centre, which Ward would square.

    As Weka's trees show, a centre averages the codes of labels, and lacks a value that any member lacks.
    It puts its own `distances` between single instances.
    """
    sums = instances.copy()

    def lengths(rows: Array, centres: Array) -> Array:
        known = np.fmax(rows, centres)
        gaps = np.where(np.isnan(rows + centres), np.fmax(known, 1 - known), np.abs(rows - centres))
        gaps = np.where(is_numeric, np.nan_to_num(gaps, nan=1), rows != np.floor(centres))
        return (gaps**power).sum(axis=-1) ** (1 / power)

    spreads = lengths(instances, instances)
    for row, instance in enumerate(instances):
        middles = (instances + instance) / 2
        distances[row] = (lengths(instances, middles) + lengths(instance, middles)) - (spreads + spreads[row])

    def rejoin(first: int, second: int, groups: Array) -> Array:
        sums[first] += sums[second]
        sizes, members = np.bincount(groups, minlength=len(groups)), instances[groups == first]
        spreads[first] = lengths(members, sums[first] / sizes[first]).sum()
        centres, alive = (sums + sums[first]) / (sizes + sizes[first])[:, None], sizes > 0
        joined = np.bincount(groups, lengths(instances, centres[groups]), len(groups))
        for block in np.array_split(members, 1 + members.size * int(alive.sum()) // 1_000_000):
            joined[alive] += lengths(block[:, None], centres[alive]).sum(axis=0)
        return joined - spreads - spreads[first]

    return rejoin


def tree_of(joins: Array) -> Hierarchy:
    size = len(joins) + 1
    above, pairs = list(range(2 * size - 1)), []
    for number, ends in enumerate(joins[:, :2].astype(np.int64).tolist(), size):
        tops = []
        for node in ends:
            while above[node] != node:
                above[node], node = number, above[node]
            tops.append(node)
        above[tops[0]] = above[tops[1]] = number
        pairs.append(sorted(tops))
    return Hierarchy(
        np.array(pairs, np.int64).reshape(-1, 2), np.maximum.accumulate(np.maximum(joins[:, 2], 0))
    )
