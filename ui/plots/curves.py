"""Lines against one axis: ROC curves, errors per epoch, densities."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np

from workbench.data import Attribute, Kind
from workbench.data.cells import cell_text
from workbench.language import tr
from workbench.plugins import CurvesView, Series
from workbench.wording import shown_number

from ..widgets.layout import Part
from .chart import Chart, padded, pg
from .colours import NEUTRAL, class_colour, class_shape
from .frame import PlotFrame
from .legend import Entry

_FEW_POINTS = 30
_NEAR_PIXELS = 30
_MOST_LINES = 50
"""Each costs milliseconds to draw, and nobody can tell more apart."""


class CurvesPlot(PlotFrame):
    """`remark` adds to the hover text of a series' point."""

    def __init__(self, view: CurvesView, *controls: Part) -> None:
        super().__init__(Chart(), view.title, *controls, caption=view.caption)
        self.remark: Callable[[Series, int], str] = lambda series, point: ""
        self.canvas.describe_at = self._describe
        self.show_view(view)

    def show_view(self, view: CurvesView) -> None:
        entries = []
        if len(view.series) > _MOST_LINES:
            remark = tr(
                "First {most_lines} of {count:,} lines:", most_lines=_MOST_LINES, count=len(view.series)
            )
            entries.append(Entry(remark, class_colour(-1), ""))
            view = replace(view, series=view.series[:_MOST_LINES])
        self.view, chart = view, self.canvas
        chart.clear()
        for number, series in enumerate(view.series):
            code = number if series.class_code is None else series.class_code
            colour, dotted = class_colour(code), len(series.x) <= _FEW_POINTS and not series.dashed
            pen = pg.mkPen(colour, width=2, dash=[3, 3] if series.dashed else None)
            marks = {"symbol": class_shape(code), "symbolSize": 7, "symbolBrush": colour, "symbolPen": None}
            chart.plot(
                np.asarray(series.x, float),
                np.asarray(series.y, float),
                pen=pen,
                antialias=True,
                **(marks if dotted else {}),
            )
            entries.append(
                Entry(
                    series.name,
                    colour,
                    "dashes" if series.dashed else class_shape(code) if dotted else "line",
                )
            )
        for name, x in view.marks.items():
            chart.addItem(pg.InfiniteLine(x, pen=pg.mkPen(NEUTRAL, width=1.5, dash=[4, 4])))
            entries.append(Entry(name, class_colour(-1), "dashes"))
        self.legend.set_entries(entries)
        xs, ys = (
            np.concatenate([[np.nan], *(getattr(series, side) for series in view.series)]) for side in "xy"
        )
        chart.across.describe(
            view.x_label,
            view.x_ticks,
            view.x_is_date,
            is_whole=bool((xs[1:] % 1 == 0).all() and np.fmax.reduce(xs) > 1),
        )
        chart.up.describe(view.y_label)
        across, up = (padded(np.fmin.reduce(v), np.fmax.reduce(v), 0.03) for v in (xs, ys))
        chart.set_home(*across, *up)

    def _describe(self, x: float, y: float) -> str:
        width, height = self.canvas.pixel_size()
        best, least = None, float(_NEAR_PIXELS)
        for series in self.view.series:
            distances = np.nan_to_num(
                np.hypot((np.asarray(series.x) - x) / width, (np.asarray(series.y) - y) / height), nan=np.inf
            )
            if len(distances) and distances.min() < least:
                best, least = (series, int(distances.argmin())), distances.min()
        if best is None:
            return ""
        (series, point), view = best, self.view
        across = view.x_ticks[int(series.x[point])] if view.x_ticks else shown_number(series.x[point])
        if view.x_is_date:
            across = cell_text(Attribute("", Kind.DATE), series.x[point])
        lines = [series.name, f"{view.x_label}: {across}", f"{view.y_label}: {shown_number(series.y[point])}"]
        return "\n".join(filter(None, [*lines, self.remark(series, point)]))
