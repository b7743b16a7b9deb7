"""Instances as lines across a run of columns, for parallel coordinates and series."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from workbench.analyses.explore.lines import Lines
from workbench.data import Array, Dataset
from workbench.data.sampling import some_rows
from workbench.language import tr

from ..selection import Link
from ..theme import colours
from ..widgets.layout import Part, button
from .chart import pg
from .colours import translucent
from .groups import Groups
from .hover import instance_name
from .linked import LinkedChart

_NEAR_PIXELS, _MOST_LAYERS = 8, 24
# Past this, steps are about a pixel apart, and smooth or thick lines take a second to paint and look no better.
_MOST_SMOOTH_STEPS = 600


@dataclass(frozen=True, eq=False)
class Sheaf:
    """`heights` are those of the instances that are `drawn`. `shown` masks all that could be."""

    lines: Lines
    groups: Groups
    shown: Array
    drawn: Array
    heights: Array
    means: Array | None

    @classmethod
    def of(cls, lines: Lines, groups: Groups, only: int | None = None, means: bool = False) -> "Sheaf":
        shown = np.ones(len(groups.codes), dtype=bool) if only is None else groups.codes == only
        drawn = np.flatnonzero(shown)[some_rows(int(shown.sum()), lines.most_drawn)]
        averages = lines.means(groups.codes, len(groups.entries)) if means else None
        return cls(lines, groups, shown, drawn, lines.heights(drawn), averages)


class LinesPlot(LinkedChart):
    """Its `figures` are a `Sheaf`. A subclass adds the axes in `draw`, and gives `describe_step`."""

    figures: Sheaf
    first_step = 0
    picked_shape = ""

    def __init__(self, name: str, data: Dataset, link: Link, *controls: Part) -> None:
        self.select_button = button(
            tr("Select"), self._toggle_selecting, tr("Drag a box to pick the lines that pass through it")
        )
        super().__init__(name, data, link, *controls, self.select_button)
        self.select_button.setCheckable(True)
        self.canvas.box.boxed.connect(self._pick_box)

    def describe_step(self, row: int, step: int) -> str:
        raise NotImplementedError

    def draw(self) -> None:
        sheaf = self.figures
        opacity = _opacity(len(sheaf.drawn))
        for item in self._lines(sheaf.drawn, sheaf.heights, opacity / (1 if sheaf.means is None else 1.5)):
            self.canvas.addItem(item)
        for code in () if sheaf.means is None else np.unique(sheaf.groups.codes[sheaf.shown]):
            for colour, width in ((QColor(colours().surface), 5), (sheaf.groups.entries[code].colour, 3)):
                self.canvas.addItem(self._curve(sheaf.means[[code]], colour, width))  # type: ignore[index]
        self.legend.set_entries(sheaf.groups.keyed("line"))

    def sample_remark(self) -> str:
        drawn, shown = len(self.figures.drawn), int(self.figures.shown.sum())
        remark = tr(
            "A random {drawn:,} of {shown:,} lines are drawn, but Select picks from all.",
            drawn=drawn,
            shown=shown,
        )
        return f" {remark}" if drawn < shown else ""

    def marks_for(self, picked: Array) -> list[pg.GraphicsObject]:
        sheaf, rows = self.figures, np.flatnonzero(picked & self.figures.shown)
        rows = rows[some_rows(len(rows), sheaf.lines.most_drawn)]
        veil = pg.LinearRegionItem(
            (self.first_step - 1, self.first_step + sheaf.lines.steps),
            brush=translucent(colours().surface, 0.75),
            pen=pg.mkPen(None),
            movable=False,
        )
        return [
            veil,
            *self._lines(
                rows, sheaf.lines.heights(rows), _opacity(len(rows) / 3), 2 if len(rows) <= 20 else 1
            ),
        ]

    def describe(self, x: float, y: float) -> str:
        step = int(np.clip(round(x - self.first_step), 0, self.figures.lines.steps - 1))
        return "".join(
            f"{instance_name(self.data.row_ids[row])}\n{self.describe_step(row, step)}"
            for row in self.rows_at(x, y)
        )

    def rows_at(self, x: float, y: float) -> list[int]:
        sheaf, (width, height), last = self.figures, self.canvas.pixel_size(), self.figures.lines.steps - 1
        place = float(np.clip(x - self.first_step, 0, last))
        step = min(int(place), last - 1)
        start, rise = sheaf.heights[:, step], sheaf.heights[:, step + 1] - sheaf.heights[:, step]
        across_line = np.abs(start + rise * (place - step) - y) / height / np.hypot(1, rise * width / height)
        # A line's last point before a gap has no stretch after it to be near to.
        to_point = np.hypot((sheaf.heights[:, round(place)] - y) / height, (place - round(place)) / width)
        beyond_ends = (x - self.first_step - place) / width
        distances = np.nan_to_num(np.hypot(np.fmin(across_line, to_point), beyond_ends), nan=np.inf)
        return [int(sheaf.drawn[distances.argmin()])] if distances.min(initial=np.inf) < _NEAR_PIXELS else []

    def _lines(self, rows: Array, heights: Array, opacity: float, width: int = 1) -> list[pg.GraphicsObject]:
        entries, codes = self.figures.groups.entries, self.figures.groups.codes[rows]
        # In several layers, or the last group would hide the others.
        layers = np.arange(len(rows)) % max(1, _MOST_LAYERS // len(entries)) * len(entries) + codes
        return [
            self._curve(heights[layers == n], translucent(entries[n % len(entries)].colour, opacity), width)
            for n in np.unique(layers)
        ]

    def _curve(self, heights: Array, colour: QColor, width: int) -> pg.GraphicsObject:
        # A gap after each line lets one item draw them all.
        y = np.pad(heights, ((0, 0), (0, 1)), constant_values=np.nan)
        x = np.tile(np.arange(y.shape[1], dtype=float) + self.first_step, len(y))
        is_smooth = heights.shape[1] <= _MOST_SMOOTH_STEPS
        pen = pg.mkPen(colour, width=width if is_smooth else 1)
        curve = pg.PlotCurveItem(x, y.ravel(), connect="finite", pen=pen, antialias=is_smooth)
        curve.setSegmentedLineMode("on")
        return curve

    def _toggle_selecting(self) -> None:
        self.canvas.box.selecting = self.select_button.isChecked()

    def _pick_box(self, box: QRectF) -> None:
        if self.figures is not None:
            across = box.left() - self.first_step, box.right() - self.first_step
            crossing = self.figures.lines.crossing(across, (box.top(), box.bottom()))
            self.link.pick(self.data.row_ids[crossing & self.figures.shown])


def _opacity(lines: float) -> float:
    return float(np.clip(6 / np.sqrt(lines + 1), 0.2, 0.9))
