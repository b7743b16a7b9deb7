"""The values in new rows that are unlike any that the model was trained on."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from workbench.data import Alignment, Array, Dataset, Note
from workbench.data.alignment import matching_names
from workbench.data.arrays import is_missing, object_array
from workbench.data.cells import cell_text
from workbench.language import tr, trn
from workbench.wording import listed

from .model import Model

_MOST_NAMED = 5


@dataclass(frozen=True, eq=False)
class Mark:
    """`rows` has the positions of the rows where this attribute is unfamiliar, and `text` says how."""

    name: str
    reason: Literal["far", "unseen"]
    rows: Array
    text: str


def unfamiliar_values(model: Model, data: Dataset, alignment: Alignment | None = None) -> list[Mark]:
    """For raw rows. `alignment` is what `model.align` gave for them, where that is at hand."""
    alignment = alignment or model.align(data)
    data = alignment.rows_from(data)
    rows, asked = alignment.before_steps, model.asked_names
    assert rows is not None
    given = matching_names(data.schema.names, rows.schema)
    unseen = {
        name: is_missing(rows.column(name)) & ~is_missing(data.column(given[name]))
        for name in alignment.unseen
        if name in asked
    }
    marks = [
        Mark(name, "unseen", np.flatnonzero(lost), tr("{name}: not seen in training", name=name))
        for name, lost in (unseen | alignment.lost_in_steps).items()
    ]
    for name, far in (model.extent.far_outside(rows, asked) if model.extent else {}).items():
        if name not in alignment.lost_in_steps:
            attribute = rows.schema[name]
            low, high = (
                f"{cell_text(attribute, end)} {attribute.unit}".rstrip() for end in model.span_of(name)
            )
            text = tr(
                "{name}: far outside the training range, {low} to {high}", name=name, low=low, high=high
            )
            marks.append(Mark(name, "far", np.flatnonzero(far), text))
    return marks


def marks_by_row(marks: list[Mark], count: int) -> list[list[Mark]]:
    found: list[list[Mark]] = [[] for _ in range(count)]
    for mark in marks:
        for row in mark.rows.tolist():
            found[row].append(mark)
    return found


def mark_texts(marks: list[Mark], count: int) -> Array:
    """A cell for each row, which says `no` where nothing is unfamiliar."""
    rows = marks_by_row(marks, count)
    return object_array(["; ".join(m.text for m in row[:_MOST_NAMED]) or "no" for row in rows])


def marks_note(marks: list[Mark]) -> list[Note]:
    if not marks:
        return []
    text = trn(
        "{n} row is unlike the training rows in {names}, so its answer is less to be trusted.",
        "{n} rows are unlike the training rows in {names}, so their answers are less to be trusted.",
        len(np.unique(np.concatenate([mark.rows for mark in marks]))),
        names=listed([*dict.fromkeys(mark.name for mark in marks)]),
    )
    return [Note(text, warning=True)]
