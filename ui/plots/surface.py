"""A model's answer at every place of a plane, under the instances."""

from dataclasses import replace

import numpy as np
from PySide6.QtCore import QRectF

from workbench.data import Array
from workbench.data.cells import cell_text
from workbench.language import tr
from workbench.views.kinds import SurfaceView
from workbench.wording import shown_number

from ..selection import Link
from ..theme import colours
from ..widgets.layout import Part
from ..widgets.text import shortened
from .attribute_scatter import jittered
from .chart import pg
from .colours import class_colour
from .groups import groups_of, scale_of
from .scatter import ScatterPlot

_PALEST, _STRONGEST = 0.12, 0.42
_MOST_OUTLINED = 2_000


class SurfacePlot(ScatterPlot):
    """`show_view` draws another surface in place, as a slider needs."""

    def __init__(self, view: SurfaceView, link: Link, *controls: Part) -> None:
        super().__init__(view.title, link, *(controls or [None]), caption=view.caption)
        self.describe_row = self._describe_point
        self.canvas.describe_at = lambda x, y: self._describe(x, y) or self._describe_place(x, y)
        self.canvas.restyled.connect(self._outline_points)
        self.show_view(view)

    def show_view(self, view: SurfaceView, keep_view: bool = False) -> None:
        self.view, self._caption = view, view.caption
        points, chart = view.points, self.canvas
        chart.label_axis(chart.across, points.schema[0])
        chart.label_axis(chart.up, replace(points.schema[1], name=shortened(points.schema.names[1], 40)))
        x, y = (jittered(points, axis, 0, seed=axis) for axis in (0, 1))
        self.show_points(x, y, groups_of(points, 2), points.row_ids, keep_view=True)
        self.background, self._area = image_over(surface_pixels(view), view.x, view.y)
        self.background.setZValue(-1)
        chart.addItem(self.background)
        self._outline_points()
        if not keep_view:
            chart.set_home(self._area.left(), self._area.right(), self._area.top(), self._area.bottom())

    def _outline_points(self) -> None:
        """Or they would fade into a region of their own colour."""
        if len(self.drawn) <= _MOST_OUTLINED:
            for item in self.canvas.plotItem.items:
                if isinstance(item, pg.ScatterPlotItem) and item is not self._picked:
                    item.setPen(pg.mkPen(colours().surface, width=0.8))

    def _describe_point(self, row: int) -> str:
        points = self.view.points
        return "\n".join(
            f"{a.name}: {self._text(j, points.numbers(j)[row])}" for j, a in enumerate(points.schema)
        )

    def _describe_place(self, x: float, y: float) -> str:
        if not self._area.contains(x, y):
            return ""
        view = self.view
        across, up = np.abs(view.x - x).argmin(), np.abs(view.y - y).argmin()
        answer = tr("The model answers {text}", text=self._text(2, view.answers[up, across]))
        if view.sureness is not None:
            answer += f" ({view.sureness[up, across]:.0%})"
        names = view.points.schema.names
        return (
            f"{names[0]}: {self._text(0, view.x[across])}\n{names[1]}: {self._text(1, view.y[up])}\n{answer}"
        )

    def _text(self, index: int, value: float) -> str:
        attribute = self.view.points.schema[index]
        return shown_number(value) if attribute.kind == "numeric" else cell_text(attribute, value)


def image_over(pixels: Array, x: Array, y: Array) -> tuple[pg.ImageItem, QRectF]:
    """An image whose pixels have their centres at these values, and the area that it covers."""
    (left, right), (bottom, top) = _ends(x), _ends(y)
    image = pg.ImageItem(pixels, axisOrder="row-major", levels=(0, 255))
    image.setRect(area := QRectF(left, bottom, right - left, top - bottom))
    return image, area


def _ends(centres: Array) -> tuple[float, float]:
    half = (centres[1] - centres[0]) / 2 if len(centres) > 1 else 0.5
    return centres[0] - half, centres[-1] + half


def surface_pixels(view: SurfaceView) -> Array:
    """Translucent, so that it suits a light and a dark ground. Numbers take the steps of the points' legend."""
    target, answers = view.points.schema[2], np.nan_to_num(view.answers)
    if target.is_nominal:
        palette, codes = [*map(class_colour, range(len(target.labels)))], answers.astype(np.intp)
    else:
        actual = view.points.numbers(2)
        cuts, entries = scale_of(target, actual[~np.isnan(actual)])
        palette, codes = [entry.colour for entry in entries], np.searchsorted(cuts, answers, side="right")
    pixels = np.array([colour.getRgb() for colour in palette], dtype=np.uint8)[codes]
    chance = 1 / max(2, len(target.labels))
    strength = 1.0 if view.sureness is None else np.clip((view.sureness - chance) / (1 - chance), 0, 1)
    pixels[..., 3] = np.where(np.isnan(view.answers), 0, 255 * (_PALEST + (_STRONGEST - _PALEST) * strength))
    return pixels
