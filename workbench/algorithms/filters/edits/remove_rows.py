"""Drop the instances that the user picked."""

import re
from collections.abc import Iterable
from typing import Any

import numpy as np

from workbench.data import Array
from workbench.plugins import Dataset, Objection, Progress, Schema, Switch, Text, WorkbenchError
from workbench.plugins.scheme import MAX_LENGTH

from ..rows.choosing import RowChoice

_SPAN = re.compile(r"\s*([0-9]{1,15})\s*(?:-\s*([0-9]{1,15})\s*)?")


class RowIds(Text):
    """Written as `3,7-9`. A list of ids is taken too."""

    def checked(self, value: Any) -> str:
        return self.parse(value if isinstance(value, str) else _spans_text(value))

    def parse(self, text: str) -> str:
        # A longer scheme could be saved, but not read again.
        if len(text) > MAX_LENGTH - 1000:
            raise WorkbenchError(
                "Too many scattered instances are picked to list them in one step.",
                "Pick fewer at a time, or remove them by a rule with SubsetByExpression.",
            )
        if re.search(r"(?:^|,)\s*-1\b", text):
            raise WorkbenchError(
                "Instances that a filter made up cannot be picked one by one.", "Change that filter instead."
            )
        if text.strip() and not all(map(_SPAN.fullmatch, text.split(","))):
            raise self.refusal(text, "whole numbers and ranges, such as 3,7-9")
        return text.strip()


class RemoveRows(RowChoice):
    name = "workbench.filters.unsupervised.instance.RemoveRows"
    group = "Edits"
    summary = "Removes the instances that you picked in the table or in a plot."

    row_ids = RowIds("-I", "", "Row ids", "Places in the opened file, counted from 0, such as 3,7-9.")
    invert = Switch("-V", False, "Keep these instead", "Remove all the other instances.")

    def learns(self, schema: Schema) -> bool:
        return False

    def objection(self, schema: Schema) -> Objection | None:
        return None if self.row_ids else Objection("No instances are picked.", "Set Row ids (-I).")

    def kept(self, data: Dataset, progress: Progress) -> Array:
        spans = np.sort([(int(low), int(high or low)) for low, high in _SPAN.findall(self.row_ids)], axis=1)
        opened = np.searchsorted(np.sort(spans[:, 0]), data.row_ids, "right")
        closed = np.searchsorted(np.sort(spans[:, 1]), data.row_ids)
        return (opened > closed) == self.invert


def _spans_text(ids: Iterable[int]) -> str:
    ordered = np.unique(np.fromiter(ids, np.int64))
    breaks = np.flatnonzero(np.diff(ordered) > 1)
    lows, highs = np.append(ordered[:1], ordered[breaks + 1]), np.append(ordered[breaks], ordered[-1:])
    return ",".join(
        f"{low}" if low == high else f"{low}-{high}" for low, high in zip(lows, highs, strict=True)
    )
