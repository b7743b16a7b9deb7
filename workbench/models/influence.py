"""Why any model answers as it does: how the answer moves when each value gives way to a typical one."""

from dataclasses import replace

import numpy as np

from workbench.data import Array, Column, Dataset
from workbench.data.cells import cell_text
from workbench.data.dataset import same_cells
from workbench.language import tr
from workbench.plugins import BarsView, FittedClusterer, Progress, TableView, View
from workbench.plugins.contracts import Fitted
from workbench.plugins.explaining import evidence_view, shown_value, value_text
from workbench.wording import quoted

from .background import row_of
from .model import Model
from .new_answers import answer_attribute
from .row_reasons import model_reasons

TYPICAL_TITLE = tr("Against typical values")
_CELLS_AT_ONCE, _MOST_REASONS = 8_000_000, 10


def unusual_names(model: Model, row: Dataset, typical: Dataset) -> list[str]:
    return [name for name in model.asked_names if not same_cells(row.column(name), typical.column(name))]


def influence(
    model: Model, row: Dataset, typical: Dataset, names: list[str], progress: Progress
) -> tuple[list[View], list[str]]:
    """A view if the answer moves at all, and those of `names` that move it, the strongest first."""
    if not names:
        return [], []
    output, step = model.predict(row), max(1, _CELLS_AT_ONCE // len(row.schema))
    parts = []
    for start in range(0, len(names), step):
        progress(start / len(names), tr("Trying typical values"))
        parts.append(model.predict(_swapped(row, typical, names[start : start + step])))
    others, answer, target = np.concatenate(parts), model.decide(output)[0], answer_attribute(model)
    if isinstance(model.learner, FittedClusterer):
        moved = {name: other for name, other in zip(names, others, strict=True) if other != answer}
        return [_cluster_table(model, row, typical, moved)] if moved else [], list(moved)
    if output.ndim == 2:
        code = max(answer, 0)
        changes = 100 * (output[0, code] - others[:, code])
        caption = tr(
            "How much higher the probability of {label} is than with a typical value in that one place.",
            label=quoted(target.labels[code]),
        )
        unit = tr("Percentage points")
    else:
        changes, unit = output[0] - others, tr("Change in {target}", target=target.name)
        caption = tr("How much higher the prediction is than with a typical value in that one place.")
    changes = np.nan_to_num(changes)
    least = 1e-9 if output.ndim == 2 else 1e-13 * np.fmax.reduce(np.abs(others), initial=0)
    order = [index for index in np.argsort(-np.abs(changes), kind="stable") if abs(changes[index]) > least]
    if not order:
        return [], []
    caption += " " + tr("It shows what the model reacts to, and not what causes what.")
    view = evidence_view([value_text(row, names[index]) for index in order], changes[order], unit, caption)
    return [replace(view, title=TYPICAL_TITLE)], [names[index] for index in order]


def main_reasons(model: Model, row: Dataset, progress: Progress) -> list[View]:
    """What the tables of predictions give as reasons, as bars. A model from an earlier version has none."""
    if model.stand_ins is None:
        return []
    found = model_reasons(model, row, progress)
    if not (main := found.main(0, _MOST_REASONS)):
        return []
    unit = tr("Change in {target}", target=found.target.name)
    if found.codes is not None:
        unit = tr("Points for {label}", label=quoted(found.target.labels[found.codes[0]]))
    caption = tr("How far these values move the answer.")
    names = [found.values_text(0, number) for number in main]
    return [BarsView(tr("Main reasons"), unit, names, found.changes[0, main], caption=caption)]


def beside_centre(learner: Fitted, row: Dataset, cluster: int) -> list[View]:
    """For a clusterer that has centres, the instance beside that of its cluster."""
    centres = learner.centres() if isinstance(learner, FittedClusterer) else None
    if centres is None or cluster < 0:
        return []
    centre = row_of(row.schema, centres[cluster])
    rows = [[name, shown_value(row, name), shown_value(centre, name)] for name in row.schema.names]
    caption = tr("The instance beside the centre of its cluster, which stands for a typical member.")
    return [TableView(tr("Its cluster"), [tr("Attribute"), tr("Value"), tr("Centre")], rows, caption=caption)]


def _swapped(row: Dataset, typical: Dataset, names: list[str]) -> Dataset:
    """A copy of the row for each name, with the typical value there."""
    places = {name: place for place, name in enumerate(names)}
    columns = []
    for attribute in row.schema:
        values = np.repeat(row.column(attribute.name), len(names))
        if attribute.name in places:
            values[places[attribute.name]] = typical.column(attribute.name)[0]
        columns.append(Column(attribute, values))
    copies = Dataset.of(columns).with_class(row.schema.class_index)
    return replace(copies, row_ids=np.repeat(row.row_ids, len(names)))


def _cluster_table(model: Model, row: Dataset, typical: Dataset, moved: dict[str, Array]) -> TableView:
    rows = [
        [
            name,
            *(cell_text(row.schema[name], each.column(name)[0]) for each in (row, typical)),
            cell_text(answer_attribute(model), cluster),
        ]
        for name, cluster in moved.items()
    ]
    caption = tr("With a typical value in one of these places, the instance would go to another cluster.")
    return TableView(
        TYPICAL_TITLE,
        [tr("Attribute"), tr("Value"), tr("Typical"), tr("Cluster then")],
        rows,
        caption=caption,
    )
