"""Merge the labels that say the same about the class, as CHAID does."""

import math
from dataclasses import replace

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Dataset, Kind, Number, Switch, WorkbenchError
from workbench.wording import quoted

from ..picking import ColumnFilter
from ..rows.by_class import NOMINAL_CLASS
from ..rules import Recode
from .relabelling import relabelled

_MOST_LABELS = 1_000


class MergeNominalValues(ColumnFilter):
    name = "weka.filters.supervised.attribute.MergeNominalValues"
    group = "Labels"
    summary = tr("Merges labels whose instances have about the same mix of classes.")
    paper = "Kass (1980). An exploratory technique for investigating large quantities of categorical data."
    capabilities = NOMINAL_CLASS
    kinds = (Kind.NOMINAL,)

    level = Number(
        "-L",
        0.05,
        tr("Significance level"),
        tr("Lower values merge more labels."),
        low=0,
        high=1,
        weka="significanceLevel",
    )
    short_labels = Switch(
        "-O",
        False,
        tr("Number the new labels"),
        tr("Call them 1, 2 and so on, not after all their parts."),
        weka="useShortIdentifiers",
    )

    def takes_class(self, picked_alone: bool) -> bool:
        return False

    def rule(self, data: Dataset, index: int) -> Recode | None:
        attribute, classes = data.schema[index], len(data.schema.class_attribute.labels)
        count = len(attribute.labels)
        if count > _MOST_LABELS:
            raise WorkbenchError(
                tr(
                    "{name} has more than the limit of {limit:,} labels.",
                    name=quoted(attribute.name),
                    limit=_MOST_LABELS,
                ),
                tr("Use MergeInfrequentNominalValues first."),
            )
        cells = (data.column(index).astype(np.int64) + 1) * (classes + 1) + data.class_values + 1
        table = np.bincount(cells, data.weights, (count + 1) * (classes + 1)).reshape(count + 1, -1)[1:, 1:]
        groups = _merged(table, self.level) if count > 1 else []
        if len(groups) in (0, count):
            return None
        changes: dict[int, str] = {}
        for number, group in enumerate(groups, 1):
            parts = "_or_".join(attribute.labels[code] for code in sorted(group))
            changes |= dict.fromkeys(group, str(number) if self.short_labels else parts)
        return relabelled(replace(attribute, name=f"{attribute.name}_merged_values"), changes)


def _merged(table: Array, level: float) -> list[list[int]]:
    """Groups of the table's rows. The likest two merge until all differ; none is split again."""
    count, table = len(table), table.astype(float)
    groups = {code: [code] for code in range(count)}
    chances = np.full((count, count), -1.0)
    for code in range(count - 1):
        chances[code, code + 1 :] = _pair_chances(table[code], table[code + 1 :])
    while len(groups) > 1 and chances.max() > level:
        kept, gone = divmod(int(chances.argmax()), count)
        groups[kept] += groups.pop(gone)
        table[kept] += table[gone]
        chances[gone], chances[:, gone] = -1, -1
        others = np.array([code for code in groups if code != kept], dtype=np.intp)
        chances[np.minimum(others, kept), np.maximum(others, kept)] = _pair_chances(
            table[kept], table[others]
        )
    # Among so many ways to group the labels, one is likely to look telling by luck.
    chance = _chances(table[None, list(groups)])[0]
    if chance > 0 and math.log(chance) + _log_groupings(count, len(groups)) > math.log(max(level, 1e-300)):
        return [list(range(count))]
    return list(groups.values())


def _pair_chances(row: Array, others: Array) -> Array:
    return _chances(np.stack([np.broadcast_to(row, others.shape), others], axis=1))


def _chances(tables: Array) -> Array:
    """The p-value of the chi-squared test on each table, without its empty rows. As in Weka, every class counts."""
    from scipy.special import chdtrc

    rows, columns = tables.sum(axis=2, keepdims=True), tables.sum(axis=1, keepdims=True)
    expected = rows * columns / np.maximum(rows.sum(axis=1, keepdims=True), 1e-300)
    freedom = (((rows > 0).sum(axis=1) - 1).clip(0) * (tables.shape[2] - 1)).ravel()
    gaps = np.abs(tables - expected)
    # Yates's correction.
    gaps = np.maximum(gaps - 0.5 * (freedom == 1)[:, None, None], 0)
    statistic = (gaps**2 / np.where(expected > 0, expected, 1)).sum(axis=(1, 2))
    return np.where(freedom > 0, chdtrc(np.maximum(freedom, 1), statistic), 1.0)


def _log_groupings(labels: int, groups: int) -> float:
    """Kass's multiplier for labels without an order, which is a Stirling number of the second kind."""
    ways = sum((-1) ** i * math.comb(groups, i) * (groups - i) ** labels for i in range(groups))
    return math.log(ways // math.factorial(groups))
