"""The drawing of a box plot."""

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


def draw_box(chart: Chart, spread: Spread, y: int, colour: QColor, most_dots: int) -> bool:
    """Lying down, at the height `y`. Returns whether some outliers were left out."""
    text, (low, lower, median, upper, high) = colours().text, spread.marks
    pen, half = pg.mkPen(colour, width=1.5), HALF_HEIGHT
    body = {"x0": [lower], "x1": [upper], "y0": [y - half], "y1": [y + half]}
    chart.addItem(pg.BarGraphItem(**body, pen=pen, brush=translucent(colour, 0.45)))
    heights = y + np.array([0, 0, 0, 0, -half, half, -half, half]) / 2
    # Bare curves are quicker to make than those of `chart.plot`, and there may be forty boxes.
    chart.addItem(
        pg.PlotCurveItem([low, lower, upper, high, low, low, high, high], heights, connect="pairs", pen=pen)
    )
    chart.addItem(pg.PlotCurveItem([median, median], [y - half, y + half], pen=pg.mkPen(text, width=2.5)))
    outliers = np.unique(spread.values[spread.outliers])
    dots = _thinned(outliers, most_dots)
    chart.addItem(Markers(dots, np.full(len(dots), y), size=6, brush=colour, pen=None))
    if np.isfinite(spread.mean):
        chart.addItem(Markers([spread.mean], [y], symbol="d", size=11, brush=text, pen=None))
    return len(dots) < len(outliers)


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
