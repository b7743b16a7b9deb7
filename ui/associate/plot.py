"""Each rule as a point: support against confidence, coloured by lift."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from workbench.analyses.associate.reading import explained, sentence
from workbench.data import Attribute, Column, Dataset
from workbench.plugins import Rule

from ..plots.groups import Groups, groups_of
from ..plots.scatter import ScatterPlot
from ..selection import Link
from ..widgets.text import translator

tr = translator("RulePlot")


class RulePlot(ScatterPlot):
    """`picked` holds positions of rules."""

    def __init__(self, rules: Sequence[Rule], picked: Link) -> None:
        caption = tr(
            "Each point is a rule. Those at the top are most often right, and those on the right apply most widely."
        )
        super().__init__(tr("Support against confidence"), picked, None, caption=caption)
        self._rules = rules
        self.select_button.setToolTip(tr("Drag a box round rules to pick them"))
        support, confidence, lift = np.array([(rule.support, rule.confidence, rule.lift) for rule in rules]).T
        by_lift = groups_of(Dataset.of([Column(Attribute("lift"), lift)]), 0)
        entries = [replace(entry, text=tr("lift {}").format(entry.text)) for entry in by_lift.entries]
        self.canvas.across.describe(tr("Support (% of all instances)"))
        self.canvas.up.describe(tr("Confidence (%)"))
        self.show_points(
            100 * support, 100 * confidence, Groups(by_lift.codes, entries), np.arange(len(rules))
        )

    def _describe(self, x: float, y: float) -> str:
        place = self._nearest(x, y)
        return "" if place is None else f"{sentence(self._rules[place])}\n{explained(self._rules[place])}"
