"""A histogram of one number for each class, with the normal curve that fits it."""

import numpy as np

from workbench.analyses.explore.spreads import GroupedBars, grouped_bars
from workbench.data import Array, Kind
from workbench.language import translatable, trn
from workbench.views.boxes import Spread
from workbench.wording import roughly

from ..plots.chart import padded, pg
from ..plots.colours import class_colour, translucent
from ..plots.legend import Entry
from ..theme import colours
from .by_group import ByGroup
from .scene import Scene, on_change, tr

_FEW_GROUPS, _MOST_LISTED = 4, 12
_FLOOR, _ROW_HEIGHT = 0.45, 0.9


class HistogramsPage(ByGroup):
    hint = tr("Click a bar to pick its instances.")
    picked_shape = "line"

    def __init__(self, scene: Scene) -> None:
        schema = scene.data.schema
        many = schema.class_index is not None and not 0 < len(schema.class_attribute.labels) <= _FEW_GROUPS
        self._curves = scene.switch("normal curves", tr("Normal curves"), tr("As naive Bayes assumes."), True)
        self._apart = scene.switch(
            "rows apart", tr("A row each"), tr("Give each group a row of its own."), many
        )
        super().__init__(scene, translatable("Histograms"), self._curves, self._apart)
        on_change(self.redraw, self._curves, self._apart)
        self.redraw()

    def measure(self, index: int, codes: Array) -> GroupedBars:
        return grouped_bars(self.data, index, codes)

    def draw(self) -> None:
        _, groups, found = self.figures
        chart, apart, count = self.canvas, self._apart.isChecked(), len(found.spreads)
        width, tallest = found.edges[1] - found.edges[0], found.heights.max(axis=1)
        curves = [
            spread.normal_curve(width) if self._curves.isChecked() else None for spread in found.spreads
        ]
        # The curve of a group that hardly varies is a spike, which must not flatten the rest.
        peaks = np.clip([0 if curve is None else curve[1].max() for curve in curves], tallest, 1.5 * tallest)
        self._floors = np.arange(count)[::-1] - _FLOOR if apart else np.zeros(count)
        self._scales = _ROW_HEIGHT / np.where(peaks > 0, peaks, 1) if apart else np.ones(count)
        for place, (spread, curve) in enumerate(zip(found.spreads, curves, strict=True)):
            colour = groups.entries[spread.code].colour
            looks = {"brush": translucent(colour, 0.4), "pen": translucent(colour, 0.7)}
            chart.addItem(self._bars(place, found.heights[place], **looks))
            if curve is not None:
                heights = (
                    self._floors[place]
                    + np.minimum(curve[1], peaks[place] if apart else np.inf) * self._scales[place]
                )
                chart.plot(curve[0], heights, pen=pg.mkPen(colour, width=2), antialias=True).setZValue(1)
        self.name_axes(found.spreads)
        if not apart:
            weighted = self.data.is_weighted
            chart.up.describe(tr("Weight") if weighted else tr("Instances"), is_whole=not weighted)
        up = (-0.55, count - 0.45) if apart else (0, 1.05 * peaks.max() or 1)
        chart.set_home(*padded(found.edges[0], found.edges[-1], 0.08), *up)
        key = [] if apart else [groups.keyed("s")[spread.code] for spread in found.spreads]
        curve_key = [Entry(tr("normal curve"), class_colour(-1), "line")] if any(curves) else []
        self.legend.set_entries(key + curve_key)
        self.set_caption(
            tr(
                "Bars count each group's instances, and its curve is the bell with the same mean and deviation. "
                "Where the bars stray far from it, methods that assume a bell, such as naive Bayes, may do "
                "better after Discretize."
            )
            + (" " + tr("Each row has its own scale.") if apart else "")
            + self.missing_remark(found.spreads)
        )

    def describe(self, x: float, y: float) -> str:
        if (bar := self._bar_at(x)) is None:
            return ""
        found = self.figures[2]
        places = sorted(self._places_at(y), key=lambda place: -found.heights[place, bar])[:_MOST_LISTED]
        low, high = map(self.value_text, found.edges[bar : bar + 2])
        title = tr("{low} up to {high}", low=low, high=high)
        return "\n".join([title, *(self._line(found.spreads[n], found.heights[n, bar]) for n in places)])

    def rows_at(self, x: float, y: float) -> Array | list[int]:
        if (bar := self._bar_at(x)) is None:
            return []
        _, groups, found = self.figures
        tops = self._floors + found.heights[:, bar] * self._scales + 6 * self.canvas.pixel_size()[1]
        codes = [found.spreads[place].code for place in self._places_at(y) if y <= tops[place]]
        return (found.bars == bar) & np.isin(groups.codes, codes)

    def marks_for(self, picked: Array) -> list[pg.GraphicsObject]:
        found, pen, marks = self.figures[2], pg.mkPen(colours().text, width=2), []
        for place, spread in enumerate(found.spreads):
            if len(rows := spread.rows[picked[spread.rows]]):
                heights = np.bincount(found.bars[rows], self.data.weights[rows], len(found.edges) - 1)
                marks.append(self._bars(place, heights, brush=pg.mkBrush(None), pen=pen))
        return marks

    def _bars(self, place: int, heights: Array, **looks: object) -> pg.BarGraphItem:
        edges, bars = self.figures[2].edges, np.flatnonzero(heights) if heights.any() else np.arange(1)
        sides = {"x0": edges[bars], "x1": edges[bars + 1], "y0": self._floors[place]}
        return pg.BarGraphItem(**sides, height=heights[bars] * self._scales[place], **looks)

    def _line(self, spread: Spread, height: float) -> str:
        index, groups, _ = self.figures
        line = trn(
            "{name}: {n} instance", "{name}: {n} instances", height, name=groups.entries[spread.code].text
        )
        if self.data.schema[index].kind is Kind.DATE:
            return line
        return tr(
            "{line} (mean {mean}, deviation {deviation})",
            line=line,
            mean=roughly(spread.mean, 10 * spread.deviation),
            deviation=roughly(spread.deviation),
        )

    def _bar_at(self, x: float) -> int | None:
        edges = self.figures[2].edges
        return int(np.digitize(x, edges)) - 1 if edges[0] <= x < edges[-1] else None

    def _places_at(self, y: float) -> list[int]:
        """The groups that are drawn at this height."""
        reach = 1 if self._apart.isChecked() else np.inf
        return np.flatnonzero((self._floors <= y) & (y < self._floors + reach)).tolist()
