"""Each rule as a point: support against confidence, coloured by lift."""

from dataclasses import replace

import numpy as np

from workbench.data import Attribute, Column, Dataset
from workbench.language import tr
from workbench.views.rules import RulesView

from ..selection import Link
from .groups import Groups, groups_of
from .scatter import ScatterPlot


class RulePlot(ScatterPlot):
    """`picked` holds positions of rules."""

    def __init__(self, view: RulesView, picked: Link) -> None:
        super().__init__(view.title, picked, None, caption=view.caption)
        self._view = view
        self.select_button.setToolTip(tr("Drag a box round rules to pick them"))
        by_lift = groups_of(Dataset.of([Column(Attribute("lift"), view.lift)]), 0)
        entries = [replace(entry, text=tr("lift {range}", range=entry.text)) for entry in by_lift.entries]
        self.canvas.across.describe(tr("Support (% of all instances)"))
        self.canvas.up.describe(tr("Confidence (%)"))
        self.show_points(
            100 * view.support,
            100 * view.confidence,
            Groups(by_lift.codes, entries),
            np.arange(len(view.lift)),
        )

    def _describe(self, x: float, y: float) -> str:
        place = self._nearest(x, y)
        return "" if place is None else self._view.describe(place)
