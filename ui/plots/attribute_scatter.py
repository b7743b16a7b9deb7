"""A scatter plot of a data set on any two attributes, with colour and jitter."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QSlider

from workbench.analyses.explore.relevance import plottable
from workbench.data import Array, Dataset
from workbench.language import tr

from ..selection import Link
from ..tasks import Background
from ..widgets.layout import Part
from ..widgets.long_box import LongBox
from ..widgets.text import label, shortened, tip
from ..zoom import scaled
from .groups import Groups, groups_of
from .hover import cells_text
from .scatter import ScatterPlot

_LABEL_SPREAD = 0.22


def attribute_box(
    name: str, data: Dataset, chosen: int | None, among: Sequence[int] | None = None, none: str = ""
) -> QComboBox:
    """Items hold the attributes' positions. `none` words a first item that holds None."""
    indices: list[int | None] = [*([None] if none else []), *(plottable(data) if among is None else among)]
    names = data.schema.names
    box = LongBox(name, 6, [none if j is None else shortened(names[j], 60) for j in indices], indices)
    box.setCurrentIndex(indices.index(chosen) if chosen in indices else 0)
    return box


def jitter_slider() -> QSlider:
    slider = QSlider(Qt.Orientation.Horizontal)
    slider.setMaximum(100)
    slider.setFixedWidth(scaled(70))
    slider.setAccessibleName(tr("Jitter"))
    slider.setToolTip(tip(tr("Shake the points a little, to see those that lie on top of each other.")))
    return slider


def jittered(data: Dataset, index: int, amount: float, seed: int) -> Array:
    """Labels are always spread a little, or all their points would be one."""
    values = data.numbers(index)
    if data.schema[index].is_nominal:
        spread = _LABEL_SPREAD + 0.2 * amount
    else:
        spread = (
            0.06 * amount * (np.fmax.reduce(values, initial=-np.inf) - np.fmin.reduce(values, initial=np.inf))
            if amount
            else 0
        )
    return values + np.random.default_rng(seed).uniform(-1, 1, len(values)) * spread if spread > 0 else values


class AttributeScatter(ScatterPlot):
    """Points are coloured by `groups`, or without them by an attribute of the user's choice.

    `decorate` may add to the plot each time that it is drawn.
    """

    def __init__(
        self,
        data: Dataset,
        link: Link,
        pair: tuple[int, int],
        *leading: Part,
        groups: Groups | None = None,
        caption: str = "",
    ) -> None:
        self.x_box, self.y_box = (
            attribute_box(tr("X axis"), data, pair[0]),
            attribute_box(tr("Y axis"), data, pair[1]),
        )
        self.jitter = jitter_slider()
        controls: list[Part] = [label(tr("X")), (self.x_box, 1), label(tr("Y")), (self.y_box, 1)]
        self.colour_box = (
            attribute_box(tr("Colour"), data, data.schema.class_index) if groups is None else None
        )
        if self.colour_box is not None:
            controls += [label(tr("Colour")), (self.colour_box, 1)]
        super().__init__(
            data.name, link, *leading, *controls, label(tr("Jitter")), self.jitter, caption=caption
        )
        self.decorate: Callable[[int, int], None] = lambda x, y: None
        self._data, self._groups = data, groups
        self._background = Background(self)
        self.describe_row = self._describe_row
        for box in filter(None, (self.x_box, self.y_box, self.colour_box)):
            box.currentIndexChanged.connect(lambda _: self.redraw())
        self.jitter.valueChanged.connect(lambda _: self.redraw())

    def redraw(self) -> None:
        data, x, y, amount = (
            self._data,
            self.x_box.currentData(),
            self.y_box.currentData(),
            self.jitter.value() / 100,
        )
        colour, given = None if self.colour_box is None else self.colour_box.currentData(), self._groups

        def work() -> tuple[Array, Array, Groups]:
            return (
                jittered(data, x, amount, 1),
                jittered(data, y, amount, 2),
                given or groups_of(data, colour),
            )

        def draw(points: tuple[Array, Array, Groups]) -> None:
            self.canvas.label_axis(self.canvas.across, data.schema[x])
            self.canvas.label_axis(self.canvas.up, data.schema[y])
            self.show_points(*points, data.row_ids)
            self.decorate(x, y)

        self._background.run(work, draw, len(data))

    def _describe_row(self, row: int) -> str:
        chosen = [box.currentData() for box in filter(None, (self.x_box, self.y_box, self.colour_box))]
        group = [self._groups.entries[self._groups.codes[row]].text] if self._groups else []
        return "\n".join([cells_text(self._data, row, chosen), *group])
