"""The instances that the user has picked, shared by every table and plot."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QObject, Signal

from workbench.data import INVENTED_ROW, Array

_NONE = np.zeros(0, dtype=np.int64)


class Selection(QObject):
    """Row ids, and the key of the data that they belong to.

    `is_by_score` says that they were picked where a model's mistakes show, or from among such rows.
    """

    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.key = ""
        self.row_ids = _NONE
        self.is_by_score = False
        self._is_picked = np.zeros(1, dtype=bool)

    def pick(self, key: str, row_ids: Array, by_score: bool = False) -> None:
        is_narrowed = self.is_by_score and key == self.key and bool(self.holds(row_ids).all())
        self.is_by_score = len(row_ids) > 0 and (by_score or is_narrowed)
        # A flag for each id is many times quicker than np.unique and np.isin for a million rows.
        # The last flag stays off, and stands for invented rows and for ids past the end.
        self._is_picked = np.zeros(row_ids.max(initial=0) + 2, dtype=bool)
        self._is_picked[row_ids] = True
        self._is_picked[INVENTED_ROW] = False
        self.key, self.row_ids = key, np.flatnonzero(self._is_picked)
        self.changed.emit()

    def holds(self, row_ids: Array) -> Array:
        return self._is_picked[np.minimum(row_ids, len(self._is_picked) - 1)]

    def clear(self) -> None:
        self.pick("", _NONE)


@dataclass(frozen=True)
class Link:
    """The selection as one data set sees it: empty while it belongs to another."""

    selection: Selection
    key: str
    shows_scores: bool = False

    def pick(self, row_ids: Array) -> None:
        self.selection.pick(self.key, row_ids, self.shows_scores)

    @property
    def is_empty(self) -> bool:
        return self.selection.key != self.key or not len(self.selection.row_ids)

    def mask(self, row_ids: Array) -> Array:
        return np.zeros(len(row_ids), dtype=bool) if self.is_empty else self.selection.holds(row_ids)
