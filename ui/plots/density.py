"""Too many points to draw one by one, as a picture of how thickly they lie."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QRectF

from workbench.data import Array
from workbench.reports.exploring.plane import Grid
from workbench.wording import counted

from .chart import pg
from .groups import Groups
from .pictures import picture_item

_FAINTEST, _UNPICKED = 0.22, 0.22
_MOST_LISTED = 8


@dataclass(frozen=True, eq=False)
class Density:
    """A cell's colour is the mix of its points' colours, and its strength grows with the log of their number."""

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
        pixels = shown @ palette / np.maximum(shown.sum(axis=2, keepdims=True), 1)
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
        lines = [f"  {self.groups.entries[code].text}: {counts[code]:,}" for code in largest]
        title = [counted(counts.sum(), "instance")] if largest else []
        return "\n".join(title + (lines if len(counts) > 1 else []))
