"""A clustering's tests, as views."""

import numpy as np

from workbench.language import tr
from workbench.plugins import TableView
from workbench.views.clusters import ClassMatchView
from workbench.views.kinds import Cell

from .assessment import ClassMatch, HeldOut
from .result import Clustering

_NAMED_CLUSTERS = 5


def match_map(result: Clustering, match: ClassMatch) -> ClassMatchView:
    labels, name = match.target.labels, match.target.name
    columns = [
        f"{n}: {labels[code]}" if code >= 0 else tr("{number}: no class", number=n)
        for n, code in enumerate(match.classes)
    ]
    is_brief = len(columns) > _NAMED_CLUSTERS
    columns = [str(number) for number in range(len(columns))] if is_brief else columns
    columns += [tr("none")] if match.counts[:, -1].any() else []
    caption = tr("Each class is paired with one cluster, so that as many instances as possible agree (blue).")
    counts = match.counts[:, : len(columns)].astype(np.float64)
    axis = tr("Cluster") if is_brief else tr("Cluster, and the class that it stands for")
    paired, clusters = np.append(match.classes, -1)[: len(columns)], result.assignments
    places = (
        result.data.row_ids,
        result.data.column(name),
        np.where(clusters < 0, result.cluster_count, clusters),
    )
    return ClassMatchView(
        tr("Classes to clusters"), name, axis, labels, columns, counts, paired, *places, caption=caption
    )


def held_out_table(held_out: HeldOut, is_split: bool) -> TableView:
    parts = (held_out.trained, held_out.tested)
    names = [tr("Cluster {number}", number=number) for number in range(held_out.learner.cluster_count)]
    names += [tr("No cluster")] if any(part.unclustered for part in parts) else []
    sizes = [([*part.sizes.tolist(), part.unclustered], len(part.clusters)) for part in parts]
    rows: list[list[Cell]] = [
        [name, *(cell for counts, total in sizes for cell in (counts[n], round(100 * counts[n] / total, 1)))]
        for n, name in enumerate(names)
    ]
    caption = tr(
        "Clusters that are real take about the same share of new instances as of those that they came from."
    )
    if is_split:
        caption += " " + tr(
            "These were found on the training part alone, so their numbers may differ from the plot's."
        )
    headers = [
        tr("Cluster"),
        tr("Training instances"),
        tr("% of training"),
        tr("Test instances"),
        tr("% of test"),
    ]
    return TableView(tr("Test instances"), headers, rows, caption=caption)
