"""Where a table keeps its drawings, and reading them from there."""

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Dataset, Kind, WorkbenchError
from workbench.storage.stored import Stored
from workbench.wording import quoted

from .ink import Ink

_PEN_STATES = dict.fromkeys(["down", "pendown", "true", "yes", "on", "1"], 1.0)
_PEN_STATES |= dict.fromkeys(["up", "penup", "false", "no", "off", "0"], 0.0)


def plain(name: str) -> str:
    return "".join(filter(str.isalnum, name.lower()))


class PenSource(Stored, stored_as="PenSource"):
    """The names are of attributes inside `relation`, or without one of the table's own."""

    relation: str | None
    x: str
    y: str
    time: str | None
    pen: str | None
    drawing: str | None

    def owners(self, data: Dataset) -> Array:
        """Each row's drawing, numbered from 0, or -1 where it has none."""
        if self.relation is not None:
            return np.arange(len(data))
        if self.drawing is None:
            return np.zeros(len(data), dtype=np.intp)
        import pandas as pd

        is_text = data.schema[self.drawing].kind is Kind.STRING
        return pd.factorize(data.column(self.drawing) if is_text else data.numbers(self.drawing))[0]

    def ink(self, data: Dataset) -> Ink:
        if self.relation is None:
            # Row ids keep the order of the file, even after a shuffle.
            owners, order, points = self.owners(data), data.row_ids, self._points(data)
        else:
            tables = [np.empty((4, 0)) if t is None else self._points(t) for t in data.column(self.relation)]
            points = np.hstack([np.empty((4, 0)), *tables])
            owners = np.repeat(self.owners(data), [table.shape[1] for table in tables])
            order = np.arange(len(owners))
        x, y, times, pen = points
        return Ink.of(x, y, times, ~(pen <= 0), owners, order)

    def _points(self, table: Dataset) -> Array:
        """Rows of x, y, time and pen."""
        unknown = np.full(len(table), np.nan)
        times = unknown if self.time is None else table.column(self.time)
        pen = unknown if self.pen is None else _pen_states(table, self.pen)
        return np.array([table.column(self.x), table.column(self.y), times, pen])


def _pen_states(table: Dataset, name: str) -> Array:
    """Above 0 where the pen is down. A column called `pen up` says the opposite."""
    attribute, states = table.schema[name], table.column(name)
    if attribute.is_nominal:
        if strange := [label for label in attribute.labels if plain(label) not in _PEN_STATES]:
            raise WorkbenchError(
                tr(
                    "The label {label} of {name} does not say whether the pen is down.",
                    label=quoted(strange[0]),
                    name=quoted(name),
                ),
                tr("Rename the labels to down and up."),
            )
        states = np.array([*(_PEN_STATES[plain(label)] for label in attribute.labels), np.nan])[states]
    says_up = plain(name) == "penup" and not any(plain(label).endswith("up") for label in attribute.labels)
    return 1 - states if says_up else states
