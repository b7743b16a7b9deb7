"""Attributes as labels and bins, and the information that they share."""

from typing import NamedTuple

import numpy as np

from workbench.algorithms.numerics import for_kernel
from workbench.data import MISSING_LABEL, Array
from workbench.language import tr
from workbench.plugins import Dataset, Progress, Switch, WorkbenchError
from workbench.wording import quoted

MAX_TABLE_CELLS = 50_000_000
_BLOCK_CELLS = 500_000
_ROUNDING = 1e-11


class Entropies(NamedTuple):
    """In bits, for each attribute against one other."""

    own: Array
    other: Array
    joint: Array

    @property
    def gain(self) -> Array:
        gain = self.own + self.other - self.joint
        return np.where(gain > _ROUNDING, gain, 0.0)

    @property
    def gain_ratio(self) -> Array:
        return self.gain / np.maximum(self.own, _ROUNDING)

    @property
    def symmetrical_uncertainty(self) -> Array:
        return 2 * self.gain / np.maximum(self.own + self.other, _ROUNDING)


def missing_option() -> Switch:
    help = tr("Treat a missing value as a value of its own. Otherwise it is shared out among the known ones.")
    return Switch("-M", False, tr("Missing is a value"), help, advanced=True, weka="!missingMerge")


class Binned:
    """Numbers are cut where that tells the classes apart, or with `binary` into zero and the rest."""

    def __init__(self, data: Dataset, missing_apart: bool, progress: Progress, binary: bool = False) -> None:
        self._data, self._spread, self._binary = data, not missing_apart, binary
        self._weights, self._classes = for_kernel(data.weights), for_kernel(data.class_values, np.int32)
        self._class_count = len(data.schema.class_attribute.labels)
        self._inputs = inputs = np.array(data.schema.inputs)
        self._codes = np.empty((len(inputs), len(data)), dtype=np.int32)
        is_nominal = np.array([data.schema[j].is_nominal for j in data.schema.inputs])
        for attribute in np.flatnonzero(is_nominal):
            self._codes[attribute] = data.column(inputs[attribute])
        progress.map(self._bin, self._blocks(np.flatnonzero(~is_nominal)))
        self._sizes = self._codes.max(axis=1).astype(np.int64) + 1
        self._varying = np.flatnonzero(np.ptp(self._codes, axis=1))

    def against_class(self) -> Entropies:
        return self._against(self._classes, self._class_count, self._varying)

    def against(self, attribute: int) -> Entropies:
        """The attribute's entropies against itself are left at 0."""
        others = self._varying[self._varying != attribute]
        return self._against(self._codes[attribute], int(self._sizes[attribute]), others)

    def _blocks(self, attributes: Array) -> list[Array]:
        step = max(1, _BLOCK_CELLS // len(self._data))
        return [attributes[start : start + step] for start in range(0, len(attributes), step)]

    def _bin(self, attributes: Array, progress: Progress) -> None:
        from ._tables import fill_bins

        values = for_kernel(self._data.matrix(self._inputs[attributes].tolist()).T)
        codes = np.where(np.isnan(values), MISSING_LABEL, values != 0).astype(np.int32)
        if not self._binary:
            fill_bins(values, values.argsort(axis=1), self._classes, self._weights, self._class_count, codes)
        self._codes[attributes] = codes

    def _against(self, other: Array, size: int, wanted: Array) -> Entropies:
        from ._tables import fill_entropies

        if size * self._sizes[wanted].max(initial=0) > MAX_TABLE_CELLS:
            widest = self._data.schema[self._inputs[self._sizes.argmax()]]
            raise WorkbenchError(
                tr(
                    "{name} has too many labels to be compared with the other attributes.",
                    name=quoted(widest.name),
                ),
                tr("It may be an identifier. Remove it first."),
            )
        out = np.zeros((3, len(self._codes)))
        Progress().map(
            lambda block, _: fill_entropies(
                self._codes, self._sizes, block, other, size, self._weights, self._spread, out
            ),
            self._blocks(wanted),
        )
        return Entropies(*out)
