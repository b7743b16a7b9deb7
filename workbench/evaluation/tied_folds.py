"""Folds that keep each group on one side, and that train on the past only."""

from dataclasses import replace
from functools import partial
from itertools import groupby, pairwise

import numpy as np

from workbench.data import Array, Dataset
from workbench.data.series import Timeline
from workbench.errors import WorkbenchError
from workbench.language import tr

from .folds import MAX_FOLDS, Fold

_GROUP_PARTS = 3


def group_folds(data: Dataset, groups: Array, count: int | None, seed: int) -> list[Fold]:
    """With fewer groups than `count`, or with None, each is left out in turn.

    Groups are dealt out like cards, class by class and the largest first, which evens the folds.
    """
    _check_count(count)
    sizes, random = np.bincount(groups), np.random.default_rng(seed % 2**32)
    if len(sizes) < 2:
        raise WorkbenchError(
            tr("All instances are of one group, so none is left to test on."),
            tr("Make that attribute carried, or use data with more groups."),
        )
    count = min(count or len(sizes), len(sizes))
    if count > MAX_FOLDS:
        text = tr("{count:,} folds are more than the limit of {limit:,}.", count=count, limit=MAX_FOLDS)
        raise WorkbenchError(text, tr("Ten are enough here."))
    # Only the order of size counts, so that another seed gives other folds.
    order = np.lexsort((random.random(len(sizes)), -np.log2(sizes).round(), _main_classes(data, groups)))
    laps, seats = np.divmod(np.arange(len(order)), count)
    dealt = np.empty(len(order), np.intp)
    dealt[order] = np.where(laps % 2, count - 1 - seats, seats)
    rows = random.permutation(len(groups))
    places = dealt[groups[rows]]
    tests = np.split(rows[np.argsort(places, kind="stable")], np.cumsum(np.bincount(places))[:-1])
    return [Fold(np.sort(test), partial(_others, rows, places, number)) for number, test in enumerate(tests)]


def group_split(groups: Array, share: float, seed: int | None) -> Fold:
    """Whole groups train until they hold `share` of the rows. Without a seed they keep their order."""
    sizes = np.bincount(groups)
    if len(sizes) < 2:
        raise WorkbenchError(tr("All instances are of one group, so none is left to test on."))
    order = np.argsort(np.unique(groups, return_index=True)[1])
    order = order if seed is None else np.random.default_rng(seed % 2**32).permutation(order)
    count = 1 + int(np.abs(np.cumsum(sizes[order])[:-1] - share * len(groups)).argmin())
    trains = np.isin(groups, order[:count])
    return Fold(np.flatnonzero(~trains), partial(np.flatnonzero, trains))


def time_folds(times: Array, groups: Array | None, count: int | None) -> list[Fold]:
    """Cut the rows into `count` periods, and test on each of the later half from all that came before.

    So no model learns from less than half of the rows. With None, each moment is a period.
    """
    _check_count(count)
    moments, sizes = _moments(times)
    if count is None or count >= len(moments):
        starts = np.arange(max(len(moments) // 2, len(moments) - MAX_FOLDS), len(moments))
    else:
        starts = np.unique(_nearest_starts(sizes, np.arange(count // 2, count) / count))
    return _steps(times, groups, [*moments[starts], np.inf])


def time_split(times: Array, groups: Array | None, share: float) -> list[Fold]:
    moments, sizes = _moments(times)
    return _steps(times, groups, [*moments[_nearest_starts(sizes, np.array([share]))], np.inf])


def time_spans(times: Array, folds: list[Fold]) -> Array:
    """A row per period: the first and last time trained on, and the first and last tested on."""
    spans = []
    for _, parts in groupby(folds, lambda fold: fold.period):
        train, test = zip(*((fold.train(), fold.test) for fold in parts), strict=True)
        sides = (times[np.concatenate(rows)] for rows in (train, test))
        spans.append([end for side in sides for end in (side.min(), side.max())])
    return np.array(spans)


def ahead_of_time(folds: list[Fold], times: Array, series: Array, steps: int) -> list[Fold]:
    """A model that forecasts some steps ahead cannot have learned from the rows in between."""
    line = Timeline(times, series)
    between = line.earlier(times, steps - 1)

    def known_then(fold: Fold) -> Array:
        rows, cuts = fold.train(), np.full(series.max() + 2, np.inf)
        np.fmin.at(cuts, series[fold.test], between[fold.test])
        # A series that is not tested may move with those that are.
        cuts[np.isinf(cuts)] = cuts.min()
        if not len(rows := rows[times[rows] < cuts[series[rows]]]):
            raise WorkbenchError(
                tr("No instance is early enough to learn from."), tr("Predict fewer steps ahead.")
            )
        return rows

    return [replace(fold, train=partial(known_then, fold)) for fold in folds]


def _check_count(count: int | None) -> None:
    if count is not None and count < 2:
        raise WorkbenchError(tr("Cross-validation needs at least 2 folds, and as many instances."))


def _moments(times: Array) -> tuple[Array, Array]:
    moments, sizes = np.unique(times[~np.isnan(times)], return_counts=True)
    if len(moments) < 2:
        raise WorkbenchError(
            tr("All instances have the same time, so there is no past to train on."),
            tr("Make that attribute an input."),
        )
    return moments, sizes


def _nearest_starts(sizes: Array, shares: Array) -> Array:
    """Rows of the same moment stay together."""
    middles = np.cumsum(sizes) - sizes / 2
    return np.clip(np.searchsorted(middles, shares * sizes.sum()), 1, len(sizes) - 1)


def _steps(times: Array, groups: Array | None, edges: list[float]) -> list[Fold]:
    """Where a period's groups have a past, it is tested in parts, each without its own groups' past."""
    order, folds = np.argsort(times, kind="stable"), []
    for number, (start, end) in enumerate(pairwise(np.searchsorted(times[order], edges))):
        past, period = order[:start], order[start:end]
        if groups is None or not np.isin(groups[period], groups[past]).any():
            folds.append(Fold(period, partial(np.copy, past), number))
            continue
        parts = np.unique(groups[period], return_inverse=True)[1] % _GROUP_PARTS
        for test in (period[parts == part] for part in np.unique(parts)):
            if not np.isin(groups[past], groups[test]).all():
                folds.append(Fold(test, partial(_without_groups, past, groups, test), number))
    if not folds:
        raise WorkbenchError(
            tr("No earlier instance is of another group than those to test on."),
            tr("To foresee the future of the same groups, make the group an input."),
        )
    return folds


def _without_groups(rows: Array, groups: Array, test: Array) -> Array:
    return rows[~np.isin(groups[rows], groups[test])]


def _others(rows: Array, places: Array, number: int) -> Array:
    return rows[places != number]


def _main_classes(data: Dataset, groups: Array) -> Array:
    """The commonest label of each group, or 0 for all where the class has no labels."""
    if data.schema.class_index is None or not data.schema.class_attribute.is_nominal:
        return np.zeros(groups.max() + 1)
    width = len(data.schema.class_attribute.labels) + 1
    pairs, counts = np.unique(groups.astype(np.int64) * width + data.class_values + 1, return_counts=True)
    owners, labels = np.divmod(pairs, width)
    order = np.lexsort((counts, owners))
    return labels[order][np.append(np.diff(owners[order]) > 0, True)]
