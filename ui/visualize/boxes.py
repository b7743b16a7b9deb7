"""A box plot of one number for each class."""

import numpy as np

from workbench.analyses.explore.differences import verdict_on
from workbench.analyses.explore.plane import span_of
from workbench.analyses.explore.spreads import spreads_of
from workbench.data import Array
from workbench.data.sampling import some_rows
from workbench.language import translatable, trn
from workbench.views.boxes import Spread

from ..plots.boxes import HALF_HEIGHT, box_entries, draw_boxes
from ..plots.chart import padded, pg
from ..plots.hover import cells_text, instance_name
from ..plots.plot_area import Markers
from ..theme import colours
from .by_group import ByGroup
from .scene import Scene, tr

_MOST_DOTS = 4_000
_NEAR_PIXELS = 7


class BoxesPage(ByGroup):
    is_slow = True
    hint = tr("Click a box, a whisker or a dot to pick its instances.")

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene, translatable("Box plots"))
        self._scene = scene
        self.redraw()

    def measure(self, index: int, codes: Array) -> tuple[list[Spread], str]:
        spreads = spreads_of(self.data, index, codes)
        return spreads, verdict_on(self._scene.cases(self.data.numbers(index), codes)) if len(
            spreads
        ) > 1 else ""

    def draw(self) -> None:
        index, groups, (spreads, verdict) = self.figures
        chart, upwards = self.canvas, spreads[::-1]
        inks = [groups.entries[spread.code].colour for spread in upwards]
        thinned = draw_boxes(chart, upwards, inks, _MOST_DOTS // max(1, len(spreads)))
        self.name_axes(spreads)
        air = max(0.6, (4 - len(spreads)) / 2)
        chart.set_home(*padded(*span_of(self.data.column(index))), -air, len(spreads) - 1 + air)
        self.legend.set_entries(box_entries())
        self.set_caption(
            f"{verdict} ".lstrip()
            + tr(
                "A box holds the middle half of its group. Whiskers reach the furthest values within 1.5 box "
                "lengths, and dots lie beyond."
            )
            + self.missing_remark(spreads)
            + (" " + tr("Only a sample of the outliers is drawn.") if thinned else "")
            + (" " + tr("Weights count only in the means.") if self.data.is_weighted else "")
        )

    def describe(self, x: float, y: float) -> str:
        if (spread := self._spread_at(y)) is None:
            return ""
        if len(rows := self._dot_at(spread, x)):
            name = instance_name(self.data.row_ids[rows[0]])
            title = (
                trn("{name} and {n} more", "{name} and {n} more", len(rows) - 1, name=name)
                if len(rows) > 1
                else name
            )
            return f"{title}\n{cells_text(self.data, rows[0], [self.figures[0]])}"
        names = (
            tr("Lower whisker"),
            tr("Lower quartile"),
            tr("Median"),
            tr("Upper quartile"),
            tr("Upper whisker"),
        )
        figures = [*zip(names, spread.marks, strict=True), (tr("Mean"), spread.mean)]
        title = trn(
            "{name}: {n} instance",
            "{name}: {n} instances",
            len(spread.rows),
            name=self.figures[1].entries[spread.code].text,
        )
        lines = [f"{name}: {self.value_text(value)}" for name, value in figures]
        return "\n".join([title, *lines, trn("{n} outlier", "{n} outliers", len(spread.outliers))])

    def rows_at(self, x: float, y: float) -> Array | list[int]:
        if (spread := self._spread_at(y)) is None:
            return []
        (low, lower, _, upper, high), values = spread.marks, spread.values
        if not low <= x <= high:
            return self._dot_at(spread, x)
        side = np.digitize(values, [low, lower, np.nextafter(upper, np.inf), np.nextafter(high, np.inf)])
        return spread.rows[side == (1 if x < lower else 2 if x <= upper else 3)]

    def marks_for(self, picked: Array) -> list[pg.GraphicsObject]:
        spreads, marks = self.figures[2][0], []
        for y, spread in enumerate(reversed(spreads)):
            values = spread.values[picked[spread.rows]]
            if len(values := values[some_rows(len(values), _MOST_DOTS // len(spreads))]):
                heights = np.full(len(values), y - HALF_HEIGHT - 0.1)
                marks.append(Markers(values, heights, size=7, pen=colours().text, brush=None))
        return marks

    def _spread_at(self, y: float) -> Spread | None:
        spreads = self.figures[2][0]
        return spreads[-1 - round(y)] if 0 <= round(y) < len(spreads) and abs(y - round(y)) < 0.4 else None

    def _dot_at(self, spread: Spread, x: float) -> Array:
        """The outliers that have the nearest value, if it is near."""
        outliers = spread.outliers
        distances = np.abs(spread.values[outliers] - x) / self.canvas.pixel_size()[0]
        return spread.rows[outliers[distances <= distances.min(initial=_NEAR_PIXELS)]]
