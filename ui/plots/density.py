"""Too many points to draw one by one, as a picture of how thickly they lie."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QRectF

from workbench.analyses.explore.plane import Grid
from workbench.data import Array
from workbench.language import localised, trn

from .chart import pg
from .colours import class_colour
from .groups import Groups
from .pictures import picture_item

_FAINTEST, _UNPICKED = 0.22, 0.22
_MOST_LISTED = 8


@dataclass(frozen=True, eq=False)
class Density:
    """A cell's strength grows with the log of its count, and its colour is that of its commonest group.

    It fades to grey as the runner-up gets close. A blend of the colours could pass for another group's.
    """

    grid: Grid
    groups: Groups
    counts: Array
    pixels: Array

    @classmethod
    def of(cls, grid: Grid, cells: Array, codes: Array, groups: Groups, picked: Array | None) -> "Density":
        """`cells`, `codes` and `picked` are of the points on the grid."""
        counts = shown = grid.count(cells, codes, len(groups.entries))
        totals = counts.sum(axis=2)
        strength = (_FAINTEST + (1 - _FAINTEST) * np.log1p(totals) / np.log1p(totals.max())) * (totals > 0)
        if picked is not None:
            chosen = grid.count(cells[picked], codes[picked], len(groups.entries))
            has_picked = chosen.sum(axis=2) > 0
            shown = np.where(has_picked[..., None], chosen, counts)
            strength = np.where(has_picked, np.maximum(strength, 0.6), strength * _UNPICKED)
        palette = np.array([entry.colour.getRgb() for entry in groups.entries], dtype=float)
        ranked = np.sort(np.pad(shown, ((0, 0), (0, 0), (1, 0))), axis=2)
        lead = np.sqrt(1 - ranked[..., -2:-1] / np.maximum(ranked[..., -1:], 1))
        pixels = palette[shown.argmax(axis=2)] * lead + np.array(class_colour(-1).getRgb()) * (1 - lead)
        pixels[..., 3] = 255 * strength
        return cls(grid, groups, counts, pixels.round().astype(np.uint8))

    def item(self) -> pg.ImageItem:
        (left, right), (bottom, top) = self.grid.across, self.grid.up
        return picture_item(self.pixels, QRectF(left, bottom, right - left, top - bottom))

    def describe(self, x: float, y: float) -> str:
        place = np.array([x]), np.array([y])
        if not len(self.grid.inside(*place)):
            return ""
        counts = self.counts[divmod(int(self.grid.cells(*place)[0]), self.grid.columns)]
        largest = [code for code in np.argsort(-counts, kind="stable")[:_MOST_LISTED] if counts[code]]
        lines = [f"  {self.groups.entries[code].text}: {localised(counts[code], ',')}" for code in largest]
        title = [trn("{n} instance", "{n} instances", counts.sum())] if largest else []
        return "\n".join(title + (lines if len(counts) > 1 else []))
