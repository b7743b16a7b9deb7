"""The drawing of a box plot."""

from collections.abc import Sequence

import numpy as np
from PySide6.QtGui import QColor

from workbench.data import Array
from workbench.language import tr
from workbench.views.boxes import Spread

from ..theme import colours
from .chart import Chart, pg
from .colours import class_colour, translucent
from .legend import Entry
from .plot_area import Markers

HALF_HEIGHT = 0.26


def draw_boxes(chart: Chart, spreads: Sequence[Spread], inks: Sequence[QColor], most_dots: int) -> bool:
    """Lying down, at the heights 0, 1, 2 and so on. Returns whether some outliers were left out.

    There may be forty, so they share their items where they can: each takes a millisecond to make.
    """
    if not spreads:
        return False
    text, half, heights = colours().text, HALF_HEIGHT, np.arange(len(spreads))
    _, lowers, medians, uppers, _ = np.transpose([spread.marks for spread in spreads])
    pens, fills = [pg.mkPen(ink, width=1.5) for ink in inks], [translucent(ink, 0.45) for ink in inks]
    bodies = {"x0": lowers, "x1": uppers, "y0": heights - half, "y1": heights + half}
    chart.addItem(pg.BarGraphItem(**bodies, pens=pens, brushes=fills))
    ends, is_thinned = np.array([0, 0, 0, 0, -half, half, -half, half]) / 2, False
    for y, (spread, ink, pen) in enumerate(zip(spreads, inks, pens, strict=True)):
        whiskers = np.take(spread.marks, [0, 1, 3, 4, 0, 0, 4, 4])
        chart.addItem(pg.PlotCurveItem(whiskers, y + ends, connect="pairs", pen=pen))
        if len(outliers := np.unique(spread.values[spread.outliers])):
            dots = _thinned(outliers, most_dots)
            chart.addItem(Markers(dots, np.full(len(dots), y), size=6, brush=ink, pen=None))
            is_thinned |= len(dots) < len(outliers)
    across, pen = (heights[:, None] + [-half, half]).ravel(), pg.mkPen(text, width=2.5)
    chart.addItem(pg.PlotCurveItem(medians.repeat(2), across, connect="pairs", pen=pen))
    known = np.isfinite(means := np.array([spread.mean for spread in spreads]))
    chart.addItem(Markers(means[known], heights[known], symbol="d", size=11, brush=text, pen=None))
    return is_thinned


def box_entries() -> list[Entry]:
    grey, ink = class_colour(-1), pg.mkColor(colours().text)
    return [
        Entry(tr("middle half"), grey, "s"),
        Entry(tr("median"), ink, "line"),
        Entry(tr("mean"), ink, "d"),
        Entry(tr("outlier"), grey, "o"),
    ]


def _thinned(ordered: Array, most: int) -> Array:
    """Evenly by rank, so that the two extremes stay."""
    return ordered[np.linspace(0, len(ordered) - 1, min(len(ordered), most)).round().astype(int)]
