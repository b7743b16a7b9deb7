"""The independent cases among the rows, which a test between groups and an interval must count."""

from dataclasses import dataclass

import numpy as np

from workbench.data import Array, Dataset
from workbench.data.ties import RowTies
from workbench.language import tr, trn
from workbench.wording import listed

_MOST_REPEATED = 5_000_000


@dataclass(frozen=True, eq=False)
class Cases:
    """A value and a group's code for each. `remark` says how they differ from the rows, or why they mislead."""

    values: Array
    codes: Array
    remark: str = ""
    are_averages: bool = False

    def by_group(self) -> dict[int, Array]:
        return {
            int(code): self.values[self.codes == code] for code in np.flatnonzero(np.bincount(self.codes))
        }


def cases_of(
    data: Dataset, values: Array, codes: Array, ties: RowTies | None, are_labels: bool = False
) -> Cases:
    """Rows that belong together become one case, where each such set lies within one group. Labels must agree too."""
    known = np.flatnonzero(~np.isnan(values) & (data.weights > 0))
    values, codes, weights, ids = values[known], codes[known], data.weights[known], data.row_ids[known]
    doubts = []
    if (ids < 0).any() or len(np.unique(ids)) < len(ids):
        doubts.append(tr("A step has invented or repeated instances, so chance is understated."))
    if ties is not None and ties.times is not None:
        text = tr(
            "The rows follow each other in time, and neighbours are often alike, so chance may be understated."
        )
        doubts.append(text)
    if ties is not None and ties.groups is not None:
        _, firsts, units = np.unique(ties.groups_of(ids), return_index=True, return_inverse=True)
        if (codes == codes[firsts][units]).all() and not (
            are_labels and (values != values[firsts][units]).any()
        ):
            means = np.bincount(units, values * weights) / np.bincount(units, weights)
            agree = bool((values == values[firsts][units]).all())
            remark = " ".join([_counted_once(ties, len(firsts)), *doubts])
            return Cases(values[firsts] if agree else means, codes[firsts], remark, not agree)
        names = listed(ties.group_names)
        doubts.append(tr("Rows of one {names} are not independent, so chance is misjudged.", names=names))
    if (weights % 1 == 0).all() and weights.sum() <= _MOST_REPEATED:
        values, codes = (np.repeat(each, weights.astype(int)) for each in (values, codes))
    elif data.is_weighted:
        doubts.append(tr("The weights are no counts, so tests and intervals count each instance once."))
    return Cases(values, codes, " ".join(doubts))


def _counted_once(ties: RowTies, count: int) -> str:
    if not ties.group_names:
        return trn(
            "Copies count once, which leaves {n} case.", "Copies count once, which leaves {n} cases.", count
        )
    return trn(
        "Each {names} counts once, which leaves {n} case.",
        "Each {names} counts once, which leaves {n} cases.",
        count,
        names=listed(ties.group_names),
    )
