"""A bar for each group: the mean of a number, or the rate of a label, with its interval."""

import numpy as np
from PySide6.QtCore import QSignalBlocker

from workbench.analyses.explore.differences import verdict_on
from workbench.analyses.explore.means import GroupMean, means_of
from workbench.analyses.explore.relevance import plottable, telling_inputs
from workbench.data import Array, Kind
from workbench.errors import WorkbenchError
from workbench.language import trn
from workbench.models.outcome import outcome_of
from workbench.wording import percent, quoted, roughly

from ..plots.chart import padded, pg
from ..plots.colours import PLAIN_BAR, translucent
from ..plots.groups import MOST_GROUPS, Groups, groups_of
from ..plots.legend import Entry
from ..plots.linked import LinkedChart
from ..theme import colours
from ..widgets.layout import combo
from ..widgets.text import label_text
from .scene import Scene, named, on_change, tr

# English on purpose: saved keys.
ATTRIBUTE, LABEL, BY = "means attribute", "means label", "means groups"


class MeansPage(LinkedChart):
    """Its `figures` are the groups, their means and the verdict. The first group is on top."""

    hint = tr("Click a bar to pick its instances.")
    picked_shape = ""

    def __init__(self, scene: Scene) -> None:
        data, schema = scene.data, scene.data.schema
        among = [j for j in plottable(data) if schema[j].kind is not Kind.DATE]
        if not among:
            raise WorkbenchError(tr("This view needs an attribute with numbers or labels."))
        usual = schema.class_index if schema.class_index in among else among[-1]
        by = next(iter(telling_inputs(data) or [j for j in plottable(data) if j != usual]), None)
        self._scene, self._label = scene, combo(tr("Rate of"), 6)
        self._attribute = scene.attribute_box(ATTRIBUTE, tr("Attribute"), usual, among)
        self._by = scene.attribute_box(BY, tr("By"), by, none=tr("(none)"))
        super().__init__(
            tr("Means and rates"), data, scene.link, *named(self._attribute, self._label, self._by)
        )
        self.canvas.box.setMouseEnabled(y=False)
        on_change(self._list_labels, self._attribute)
        on_change(self.redraw, self._by)
        self._label.currentIndexChanged.connect(self._keep_label)
        self._list_labels()

    def _list_labels(self) -> None:
        index, box = self._attribute.currentData(), self._label
        labels = self.data.schema[index].labels[:MOST_GROUPS]
        usual = outcome_of(self._scene.prepared) if index == self.data.schema.class_index else None
        wanted = next((each for each in (self._scene.choices.get(LABEL), usual) if each in labels), None)
        with QSignalBlocker(box):
            box.clear()
            for text in labels:
                box.addItem(label_text(text, 60), text)
            box.setCurrentIndex(max(0, box.findData(wanted)))
        box.setEnabled(bool(labels))
        self.redraw()

    def _keep_label(self) -> None:
        self._scene.choices[LABEL] = self._label.currentData()
        self.redraw()

    def redraw(self) -> None:
        scene, index, by = self._scene, self._attribute.currentData(), self._by.currentData()
        is_rate, code = self._label.isEnabled(), self._label.currentIndex()

        def work() -> tuple[Groups, list[GroupMean], str]:
            groups, values = groups_of(scene.data, by), scene.data.numbers(index)
            if np.isnan(values).all():
                raise WorkbenchError(
                    tr("Every value of this attribute is missing."), tr("Choose another one.")
                )
            cases = scene.cases(
                np.where(np.isnan(values), np.nan, values == code) if is_rate else values, groups.codes
            )
            return groups, means_of(cases, is_rate), verdict_on(cases, is_rate and not cases.are_averages)

        self.work_out(work, is_slow=True)

    def draw(self) -> None:
        (groups, means, verdict), chart, ink = self.figures, self.canvas, colours().text
        names, by, is_rate = self.data.schema.names, self._by.currentData(), self._label.isEnabled()
        ends = np.array([(each.low, each.mean, each.high) for each in means]).reshape(-1, 3)
        low, mean, high = ends.T * (100 if is_rate else 1)
        y = np.arange(len(means))[::-1]
        chart.addItem(pg.BarGraphItem(x0=0, width=mean, y=y, height=0.6, brush=PLAIN_BAR, pen=pg.mkPen(None)))
        known = ~np.isnan(low)
        across = np.column_stack([low, high, low, low, high, high])[known].ravel()
        up = (y[known, None] + np.array([0, 0, -0.1, 0.1, -0.1, 0.1])).ravel()
        chart.addItem(pg.PlotCurveItem(across, up, connect="pairs", pen=pg.mkPen(ink, width=1.5)))
        for each, end, height in zip(means, np.fmax(np.fmax(high, mean), 0), y, strict=True):
            chart.addItem(text := pg.TextItem(self._text(each.mean), ink, anchor=(0, 0.5)))
            text.setPos(end, height)
        name = names[self._attribute.currentData()]
        rate = tr("{name} is {label} (%)", name=name, label=quoted(self._label.currentText()))
        chart.across.describe(rate if is_rate else tr("Mean of {name}", name=name))
        chart.up.describe(
            "" if by is None else names[by], [groups.names[each.code] for each in reversed(means)]
        )
        least = np.fmin.reduce(np.fmin(low, mean), initial=0)
        left, right = padded(least, np.fmax.reduce(np.fmax(high, mean), initial=0), 0.15)
        air = max(0.6, (4 - len(means)) / 2)
        chart.set_home(left if least < 0 else 0, right, -air, len(means) - 1 + air)
        self.legend.set_entries([Entry(tr("95% confidence interval"), pg.mkColor(ink), "line")])
        self.set_caption(verdict)

    def describe(self, x: float, y: float) -> str:
        if (found := self._mean_at(y)) is None:
            return ""
        name = self.figures[0].names[found.code]
        lines = [trn("{name}: {n} case", "{name}: {n} cases", found.count, name=name), self._text(found.mean)]
        if not np.isnan(found.low):
            lines.append(tr("{low} to {high}", low=self._text(found.low), high=self._text(found.high)))
        return "\n".join(lines)

    def rows_at(self, x: float, y: float) -> Array | list[int]:
        return [] if (found := self._mean_at(y)) is None else self.figures[0].codes == found.code

    def marks_for(self, picked: Array) -> list[pg.GraphicsObject]:
        """A band behind each group that has picked instances."""
        groups, means, _ = self.figures
        has_some, brush = (
            np.bincount(groups.codes[picked], minlength=len(groups.names)),
            translucent(colours().text, 0.1),
        )
        return [
            pg.LinearRegionItem((y - 0.4, y + 0.4), "horizontal", brush, pg.mkPen(None), movable=False)
            for y, each in enumerate(reversed(means))
            if has_some[each.code]
        ]

    def _mean_at(self, y: float) -> GroupMean | None:
        means = self.figures[1]
        return means[-1 - round(y)] if 0 <= round(y) < len(means) and abs(y - round(y)) < 0.4 else None

    def _text(self, value: float) -> str:
        spread = np.ptp([each.mean for each in self.figures[1]])
        return percent(value) if self._label.isEnabled() else roughly(value, 10 * spread)
