"""The steps of a test by time, as spans along the time axis."""

import numpy as np

from workbench.data import Kind
from workbench.data.cells import cell_text
from workbench.language import tr, trc
from workbench.views.time_steps import TimeStepsView

from .chart import Chart, padded, pg
from .colours import class_colour
from .frame import PlotFrame
from .legend import Entry


class TimeStepsPlot(PlotFrame):
    def __init__(self, view: TimeStepsView) -> None:
        super().__init__(Chart(), view.title, caption=view.caption)
        self.view, chart, spans = view, self.canvas, view.spans
        entries = [
            Entry(tr("trained on"), class_colour(-1), "s"),
            Entry(tr("tested on"), class_colour(0), "s"),
        ]
        for entry, (first, last) in zip(entries, spans.T.reshape(2, 2, -1), strict=True):
            # The outline keeps a span of one moment in sight.
            look = {"brush": entry.colour, "pen": pg.mkPen(entry.colour)}
            chart.addItem(pg.BarGraphItem(x0=first, x1=last, y=1 + np.arange(len(spans)), height=0.6, **look))
        self.legend.set_entries(entries)
        chart.box.invertY(True)
        chart.across.describe(view.time.name, is_date=view.time.kind is Kind.DATE)
        chart.up.describe(trc("of a sequence", "Step"), is_whole=True)
        chart.set_home(*padded(spans.min(), spans.max(), 0.03), 0.4, len(spans) + 0.6)
        chart.describe_at = self._describe

    def _describe(self, x: float, y: float) -> str:
        if not 1 <= (step := round(y)) <= len(self.view.spans):
            return ""
        start, end, first, last = (cell_text(self.view.time, each) for each in self.view.spans[step - 1])
        return tr(
            "Step {step}\nTrained on {start} to {end}\nTested on {first} to {last}",
            step=step,
            start=start,
            end=end,
            first=first,
            last=last,
        )
