"""A box of the folds' figures for each algorithm."""

import numpy as np
from PySide6.QtGui import QColor

from workbench.analyses.compare.words import VERDICTS
from workbench.language import tr
from workbench.views.boxes import BoxPlotsView
from workbench.wording import shown_number

from ..widgets.layout import Part
from .boxes import box_entries, draw_boxes
from .chart import Chart, padded
from .colours import NEUTRAL, class_colour
from .frame import PlotFrame
from .legend import Entry

_MOST_DOTS = 200
_COLOURS = {"baseline": 0, "better": 2, "worse": 4}


def verdict_colour(verdict: str | None) -> QColor:
    return class_colour(_COLOURS[verdict]) if verdict in _COLOURS else QColor(NEUTRAL)


class FoldBoxes(PlotFrame):
    def __init__(self, view: BoxPlotsView, *controls: Part) -> None:
        super().__init__(Chart(), view.title, *controls)
        self.canvas.box.invertY(True)
        self.canvas.describe_at = self._describe
        self.canvas.restyled.connect(lambda: self.show_view(self.view))
        self.show_view(view)

    def show_view(self, view: BoxPlotsView) -> None:
        self.view, chart = view, self.canvas
        chart.clear()
        inks = [verdict_colour(view.verdicts[spread.code]) for spread in view.spreads]
        draw_boxes(chart, view.spreads, inks, _MOST_DOTS)
        marks = {"better": " ▲", "worse": " ▼"}
        chart.across.describe(view.value_label)
        chart.up.describe(
            "",
            [view.names[s.code] + marks.get(view.verdicts[s.code] or "", "") for s in view.spreads] or [""],
        )
        values = np.concatenate([spread.values for spread in view.spreads] or [np.arange(2.0)])
        air = max(0.6, (4 - len(view.spreads)) / 2)
        chart.set_home(*padded(values.min(), values.max()), -air, len(view.spreads) - 1 + air)
        used = [
            Entry(text, verdict_colour(verdict))
            for verdict, text in VERDICTS.items()
            if verdict in view.verdicts
        ]
        self.legend.set_entries([*used, *box_entries()[1:]])
        self.set_caption(view.caption if view.spreads else tr("This data set has no figures yet."))

    def _describe(self, x: float, y: float) -> str:
        if not 0 <= round(y) < len(self.view.spreads):
            return ""
        spread = self.view.spreads[round(y)]
        _, lower, median, upper, _ = map(shown_number, spread.marks)
        lines = tr(
            "Mean: {mean}\nMedian: {median}\nMiddle half: {lower} to {upper}\nAll: {least} to {most}",
            mean=shown_number(spread.mean),
            median=median,
            lower=lower,
            upper=upper,
            least=shown_number(spread.values.min()),
            most=shown_number(spread.values.max()),
        )
        return f"{self.view.names[spread.code]}\n{lines}"
