"""Named bars, lying down so that long names can be read."""

import numpy as np

from workbench.language import tr
from workbench.plugins import BarsView
from workbench.wording import roughly

from .chart import Chart, padded, pg
from .colours import PLAIN_BAR
from .frame import PlotFrame

_SHOWN_AT_FIRST = 25


class BarsPlot(PlotFrame):
    def __init__(self, view: BarsView) -> None:
        super().__init__(Chart(), view.title, caption=view.caption)
        self.view, chart = view, self.canvas
        values, count = np.nan_to_num(np.asarray(view.values, float)), len(view.names)
        if count:
            bars = {"x0": 0, "width": values, "y": np.arange(count), "height": 0.7}
            chart.addItem(pg.BarGraphItem(**bars, brush=PLAIN_BAR, pen=pg.mkPen(None)))
        chart.box.invertY(True)
        chart.box.setMouseEnabled(x=False)
        chart.across.describe(view.value_label)
        chart.up.describe("", view.names)
        low, high = padded(values.min(initial=0), values.max(initial=0))
        chart.set_home(
            low if (values < 0).any() else 0, high, -0.6, max(4, min(count, _SHOWN_AT_FIRST)) - 0.4
        )
        chart.describe_at = self._describe
        if count > _SHOWN_AT_FIRST:
            more = tr(
                "The first {shown_at_first} of {count:,} are in view.",
                shown_at_first=_SHOWN_AT_FIRST,
                count=count,
            )
            self.hint = tr("Drag to see the rest.")
            self.set_caption(f"{view.caption} {more}".strip())

    def _describe(self, x: float, y: float) -> str:
        if not 0 <= (bar := round(y)) < len(self.view.names):
            return ""
        return f"{self.view.names[bar]}\n{self.view.value_label}: {roughly(self.view.values[bar])}"
