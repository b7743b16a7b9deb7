"""How an attribute's values are spread, stacked by class."""

import numpy as np

from workbench.data import Array, Attribute, Dataset, Kind
from workbench.data.cells import cell_text
from workbench.data.statistics import Histogram, histogram
from workbench.language import tr, trn
from workbench.wording import shown_number

from ..selection import Link
from ..theme import colours
from .chart import Chart, padded, pg
from .colours import class_colour
from .frame import PlotFrame
from .legend import Entry, class_entries

_MOST_STACKED = 40
_MOST_LISTED = 12


def stackable_histogram(data: Dataset, index: int) -> Histogram | None:
    """With only the classes that get a layer, since thousands of bars by thousands of classes fill the memory."""
    return histogram(data, index, _MOST_STACKED)


def stacks(data: Dataset, histogram: Histogram) -> tuple[Array, list[Entry]]:
    """The layers of the bars with their key. An attribute's classes past a limit share one layer."""
    weights = histogram.weights
    if weights.shape[1] == 1:
        return weights, [Entry(tr("instances"), class_colour(0))]
    labels = data.schema.class_attribute.labels
    shown = min(len(labels), _MOST_STACKED)
    entries, rest = class_entries(labels[:shown], shaped=False), weights[:, shown:].sum(axis=1)
    if not rest.any():
        return weights[:, :shown], entries
    other = Entry(tr("(missing class)") if shown == len(labels) else tr("(others)"), class_colour(-1))
    return np.column_stack([weights[:, :shown], rest]), [*entries, other]


class HistogramPlot(PlotFrame):
    """A click on a bar picks its instances, and picked instances show as an outline."""

    def __init__(
        self, data: Dataset, index: int, histogram: Histogram, link: Link | None, caption: str = ""
    ) -> None:
        attribute = data.schema[index]
        super().__init__(Chart(), attribute.name, caption=caption)
        self._data, self._attribute, self._histogram, self._link = data, attribute, histogram, link
        self.layers, entries = stacks(data, histogram)
        chart, count = self.canvas, len(self.layers)
        self._edges = edges = np.arange(count + 1) - 0.5 if histogram.edges is None else histogram.edges
        gap = np.diff(edges) * (0.12 if histogram.edges is None else 0.03)
        self._sides = {"x0": edges[:-1] + gap, "x1": edges[1:] - gap}
        tops = self.layers.cumsum(axis=1)
        for layer, entry in enumerate(entries):
            if (filled := self.layers[:, layer] > 0).any():
                sides = {name: values[filled] for name, values in self._sides.items()}
                heights = {"y1": tops[filled, layer], "height": self.layers[filled, layer]}
                chart.addItem(pg.BarGraphItem(**sides, **heights, brush=entry.colour, pen=pg.mkPen(None)))
        self._outline: pg.BarGraphItem | None = None
        self.legend.set_entries(entries if len(entries) > 1 else [])
        self._entries = entries
        chart.label_axis(chart.across, attribute)
        chart.up.describe(
            tr("Weight") if data.is_weighted else tr("Instances"), is_whole=not data.is_weighted
        )
        chart.box.setMouseEnabled(y=False)
        chart.set_home(*padded(edges[0], edges[-1], 0.02), 0, 1.05 * tops.max(initial=0) or 1)
        chart.describe_at = self._describe
        if link is not None:
            chart.clicked.connect(self._pick)
            chart.restyled.connect(self._show_picked)
            link.selection.changed.connect(self._show_picked)
            self._show_picked()

    def _bar_at(self, x: float) -> int | None:
        bar = int(np.searchsorted(self._edges, x, side="right")) - 1
        return bar if 0 <= bar < len(self.layers) else None

    def _describe(self, x: float, y: float) -> str:
        if (bar := self._bar_at(x)) is None:
            return ""
        weights = self.layers[bar]
        name = bar_name(self._attribute, self._histogram, bar)
        lines = [trn("{name}: {n} instance", "{name}: {n} instances", weights.sum(), name=name)]
        largest = [layer for layer in np.argsort(-weights, kind="stable")[:_MOST_LISTED] if weights[layer]]
        return "\n".join(
            lines
            + [f"  {self._entries[j].text}: {shown_number(weights[j])}" for j in largest if len(weights) > 1]
        )

    def _pick(self, x: float, y: float) -> None:
        assert self._link is not None
        bar = self._bar_at(x)
        hit = bar is not None and y <= self.layers[bar].sum() + 12 * self.canvas.pixel_size()[1]
        self._link.pick(self._data.row_ids[(self._histogram.bars == bar) & hit])

    def _show_picked(self) -> None:
        assert self._link is not None
        if self._outline is not None:
            self.canvas.removeItem(self._outline)
        picked = self._link.mask(self._data.row_ids) & (self._histogram.bars >= 0)
        heights = np.bincount(self._histogram.bars[picked], self._data.weights[picked], len(self.layers))
        self._outline = None
        if (some := heights > 0).any():
            sides = {name: values[some] for name, values in self._sides.items()}
            self._outline = pg.BarGraphItem(
                **sides, height=heights[some], brush=pg.mkBrush(None), pen=pg.mkPen(colours().text, width=2)
            )
            self.canvas.addItem(self._outline)


def bar_name(attribute: Attribute, histogram: Histogram, bar: int) -> str:
    if histogram.edges is None:
        return attribute.labels[bar]
    low, high = (edge_text(attribute, edge) for edge in histogram.edges[bar : bar + 2])
    return tr("{low} up to {high}", low=low, high=high)


def edge_text(attribute: Attribute, edge: float) -> str:
    return shown_number(edge) if attribute.kind is Kind.NUMERIC else cell_text(attribute, edge)
