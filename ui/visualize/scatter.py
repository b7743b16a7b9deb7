"""Two attributes in a large plot, with up to three more as colour, shape and size."""

import numpy as np

from workbench.analyses.explore.plane import span_of, unit_scaled
from workbench.analyses.explore.relevance import plottable
from workbench.data import Array, Dataset

from ..plots.attribute_scatter import jittered
from ..plots.colours import class_colour, class_shape
from ..plots.groups import Groups, groups_of
from ..plots.histogram import edge_text
from ..plots.hover import cells_text
from ..plots.large_scatter import LargeScatter
from ..plots.legend import Entry
from ..tasks import Background
from ..widgets.layout import button
from ..widgets.text import shortened
from .scene import Scene, named, on_change, tr

_SHAPES = 7


class ScatterPage(LargeScatter):
    hint = tr("Press Select or Lasso and drag to pick some.")

    def __init__(self, scene: Scene) -> None:
        data, schema, indices = scene.data, scene.data.schema, plottable(scene.data)
        # Of the first attributes, those with more than two values make the better picture to start with.
        inputs = sorted(
            indices[:30], key=lambda j: (j not in schema.inputs, len(np.unique(data.column(j)[:500])) <= 2)
        )
        nominal, numeric = ([j for j in indices if schema[j].is_nominal is kind] for kind in (True, False))
        self._boxes = x, y, colour, shape, size = (
            scene.attribute_box("scatter x", tr("X"), inputs[0]),
            scene.attribute_box("scatter y", tr("Y"), inputs[:2][-1]),
            scene.colour_box("colour"),
            scene.attribute_box("shape", tr("Shape"), None, nominal, tr("(as colour)")),
            scene.attribute_box("size", tr("Size"), None, numeric, tr("(all alike)")),
        )
        self._jitter = scene.jitter()
        super().__init__(
            data.name,
            scene.link,
            button(tr("← All pairs"), lambda: scene.open_view("matrix", False)),
            *named(x, y),
            second_row=named(colour, shape, size, self._jitter),
            caption=tr("Each point is an instance."),
        )
        self._data, self._axes = data, (-1, -1)
        self._background = Background(self)
        self.describe_row = lambda row: cells_text(data, row, [box.currentData() for box in self._boxes])
        on_change(self._redraw, *self._boxes, self._jitter)
        self._redraw()

    def _redraw(self) -> None:
        data, amount = self._data, self._jitter.value() / 100
        x, y, colour, shape, size = (box.currentData() for box in self._boxes)

        def work() -> tuple[Array, Array, Groups, Array | None, Array | None, list[Entry]]:
            groups = groups_of(data, colour)
            shapes, key = (None, list(groups.entries)) if shape is None else _shapes(data, shape, groups)
            sizes = None if size is None else unit_scaled(data.column(size))
            key += [] if size is None else [_size_key(data, size)]
            return jittered(data, x, amount, 1), jittered(data, y, amount, 2), groups, shapes, sizes, key

        def draw(points: tuple[Array, Array, Groups, Array | None, Array | None, list[Entry]]) -> None:
            across, up, groups, self.shapes, self.sizes, key = points
            self.canvas.label_axis(self.canvas.across, data.schema[x])
            self.canvas.label_axis(self.canvas.up, data.schema[y])
            self.show_points(across, up, groups, data.row_ids, keep_view=self._axes == (x, y))
            self.legend.set_entries(key)
            self._axes = (x, y)

        self._background.run(work, draw, len(data))


def _shapes(data: Dataset, index: int, colours: Groups) -> tuple[Array, list[Entry]]:
    """Each point's symbol, and the key. Labels past the last shape share a cross with the missing ones."""
    attribute, codes = data.schema[index], data.column(index)
    count = min(len(attribute.labels), _SHAPES)
    codes = np.where(codes < count, codes, -1)
    names = [*attribute.labels[:count], tr("(missing)") if count == len(attribute.labels) else tr("(others)")]
    key = [
        Entry(f"{shortened(attribute.name, 16)}: {names[code]}", class_colour(-1), class_shape(code))
        for code in [*range(count), *([-1] if (codes < 0).any() else [])]
    ]
    symbols = np.array([class_shape(code) for code in [*range(count), -1]], dtype=object)
    return symbols[codes], [*colours.keyed("s"), *key]


def _size_key(data: Dataset, index: int) -> Entry:
    low, high = (edge_text(data.schema[index], end) for end in span_of(data.column(index)))
    text = tr(
        "size: {low} to {high} ({name})", low=low, high=high, name=shortened(data.schema.names[index], 16)
    )
    return Entry(text, class_colour(-1), "ring")
