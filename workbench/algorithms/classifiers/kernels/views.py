"""What a support vector machine can show."""

import numpy as np

from workbench.language import tr
from workbench.plugins import Dataset, TableView

from ..instance_tables import instance_table
from .machines import Machines

_MOST_ROWS = 1_000


def sample(data: Dataset, machines: Machines) -> Dataset:
    """Rows spread over the data, few enough to pass through the kernel again at once."""
    most = 2_000 if machines.encoder else 100
    return data if len(data) <= most else data.take(np.linspace(0, len(data) - 1, most).astype(np.intp))


def weight_label(scaled_as: str) -> str:
    return {
        "normalized": tr("Weight of the normalized attribute"),
        "standardized": tr("Weight of the standardized attribute"),
    }.get(scaled_as, tr("Weight of the raw attribute"))


def support_table(machines: Machines, data: Dataset, caption: str) -> TableView:
    row_ids, places = np.unique(machines.row_ids, return_inverse=True)
    weights = np.bincount(places, abs(machines.duals).sum(axis=1), len(row_ids))
    row_ids, rows, found = np.intersect1d(data.row_ids, row_ids, return_indices=True)
    order = np.argsort(-weights[found].round(9), kind="stable")[:_MOST_ROWS]
    caption += " " + tr(
        "They are {count:,} of the {total:,} training instances.",
        count=len(machines.row_ids),
        total=len(data),
    )
    if len(order) < len(rows):
        caption += " " + tr("These are the {count:,} that weigh most.", count=len(order))
    hint = tr(
        "How hard the instance pulls on the model, summed over all machines. In one machine the most is C."
    )
    return instance_table(
        data.take(rows[order]),
        tr("Support vectors"),
        tr("Weight (alpha)"),
        hint,
        weights[found][order],
        caption,
    )
