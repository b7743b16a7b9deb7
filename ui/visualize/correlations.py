"""The correlation of each pair of numeric attributes, as a heat map."""

from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from workbench.analyses.explore.correlations import Correlations, correlations
from workbench.language import localised, trn
from workbench.plugins import HeatMapView
from workbench.wording import quoted

from ..plots.heat_map import NEGATIVE, POSITIVE, HeatMapPlot
from ..plots.legend import Entry
from ..tasks import Background
from ..widgets.layout import Holder, column, row
from ..widgets.notice import EmptyPane
from .scene import Scene, named, on_change, tr


class CorrelationsPage(QWidget):
    def __init__(self, scene: Scene) -> None:
        numeric = scene.numeric(2)
        super().__init__()
        self._scene, self._numeric = scene, numeric
        methods = [(tr("Pearson (straight lines)"), False), (tr("Spearman (ranks)"), True)]
        self._by_rank = scene.option_box("correlation method", tr("Method"), methods)
        self._count = scene.count_box("correlations", len(numeric), 24, 300)
        hint = tr("Order the attributes so that those which move together are neighbours.")
        self._grouped = scene.switch("correlations grouped", tr("Group related ones"), hint)
        self.page = Holder(EmptyPane(tr("Working…")))
        controls = row(*named(self._by_rank, self._count, stretch=0), self._grouped, None, gap=6)
        self.setLayout(column(controls, (self.page, 1), gap=6))
        self._background = Background(self)
        on_change(self._redraw, self._by_rank, self._count, self._grouped)
        self._redraw()

    def _redraw(self) -> None:
        data, settings = (
            self._scene.data,
            (self._count.value(), self._by_rank.currentData(), self._grouped.isChecked()),
        )
        work = partial(correlations, data, self._numeric, *settings)
        self._background.run(work, self._show, max(len(data), 500) * len(self._numeric))

    def _show(self, found: Correlations) -> None:
        self.found = found
        names = [self._scene.data.schema.names[index] for index in found.indices]
        view = HeatMapView(
            tr("Correlations"), "", "", names, names, found.values, caption=self._caption(names)
        )
        plot = HeatMapPlot(view, shades=found.values)
        plot.legend.set_entries(
            [
                Entry(tr("towards 1: they rise together"), POSITIVE),
                Entry(tr("towards -1: one falls"), NEGATIVE),
            ]
        )
        plot.canvas.cell_text = lambda row, column: _figure(found.values[row, column])
        plot.canvas.cell_tip = lambda row, column: "\n".join(
            [
                names[row],
                names[column],
                trn(
                    "Correlation {value}, from {n} instance",
                    "Correlation {value}, from {n} instances",
                    found.shared.item(row, column),
                    value=_figure(found.values[row, column]),
                ),
            ]
        )
        plot.canvas.clicked.connect(self._open)
        plot.hint = tr("Click a cell to see its points.")
        plot.set_caption(plot.caption_text)
        self._canvas = plot.canvas
        self.page.hold(plot)

    def _open(self, point: QPointF) -> None:
        if (cell := self._canvas.cell_at(point)) is not None:
            self._scene.open_pair(self.found.indices[cell[1]], self.found.indices[cell[0]])

    def _caption(self, names: list[str]) -> str:
        found, data = self.found, self._scene.data
        text = tr(
            "Near 1 or -1, one attribute nearly gives the other; near 0 there is no steady trend. "
            "A correlation does not show a cause."
        )
        if (cell := found.strongest()) is not None:
            pair = (quoted(names[place], 30) for place in cell)
            first, second = pair
            text += " " + tr(
                "The strongest is {first} with {second} ({value}).",
                first=first,
                second=second,
                value=_figure(found.values[cell]),
            )
        if np.isnan(found.values).any():
            text += " " + tr("A ? marks values that do not vary.")
        if found.rows < len(data):
            text += " " + tr(
                "The figures are from a random {rows:,} of {count:,} instances.",
                rows=found.rows,
                count=len(data),
            )
        return text + self._scene.chosen_remark(len(names), len(self._numeric))


def _figure(value: Any) -> str:
    return "?" if np.isnan(value) else localised(f"{round(value, 2) + 0:.2f}")
