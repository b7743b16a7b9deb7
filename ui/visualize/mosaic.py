"""Two nominal attributes as a mosaic of tiles."""

import numpy as np
from PySide6.QtCore import Signal

from workbench.analyses.explore.crosstab import Crosstab
from workbench.analyses.explore.differences import verdict_on
from workbench.analyses.explore.relevance import opening_choice
from workbench.data import Array
from workbench.errors import WorkbenchError
from workbench.language import trc, trn
from workbench.wording import quoted, rounded

from ..plots.chart import pg
from ..plots.colours import translucent
from ..plots.groups import MOST_GROUPS, Groups, groups_of
from ..plots.linked import LinkedChart
from ..theme import colours
from ..widgets.text import label_text
from .scene import Scene, named, on_change, tr

_GAPS = 4.0
_NARROWEST_NAMED = 26


class Mosaic(LinkedChart):
    """Its `figures` are the groups across, the groups up, and their counts. Both axes run from 0 to 100."""

    hint = tr("Click a tile to pick its instances.")
    counted = Signal()
    picked_shape = "line"

    def __init__(self, scene: Scene) -> None:
        schema = scene.data.schema
        nominal = [index for index, attribute in enumerate(schema) if attribute.is_nominal]
        if len(nominal) < 2:
            raise WorkbenchError(
                tr("A mosaic needs two attributes with labels."),
                tr(
                    "Turn numbers into ranges with the Discretize filter on the Preprocess tab, or use the box plots."
                ),
            )
        second = schema.class_index if schema.class_index in nominal else nominal[-1]
        others = sorted((j for j in nominal if j != second), key=lambda j: len(schema[j].labels) < 2)
        first = opening_choice(scene.data, others)
        self.boxes = (
            scene.attribute_box("mosaic x", tr("X"), first, nominal),
            scene.attribute_box("mosaic y", tr("Y"), second, nominal),
        )
        super().__init__(tr("Mosaic"), scene.data, scene.link, *named(*self.boxes))
        self._scene = scene
        self._columns: list[tuple[float, str, float]] = []
        on_change(self.redraw, *self.boxes)
        self.canvas.box.sigXRangeChanged.connect(self._name_columns)
        self.canvas.box.sigResized.connect(self._name_columns)

    @property
    def names(self) -> list[str]:
        return [self.data.schema.names[box.currentData()] for box in self.boxes]

    def redraw(self) -> None:
        scene, data, indices = self._scene, self.data, [box.currentData() for box in self.boxes]

        def work() -> tuple[Groups, Groups, Crosstab, str]:
            across, up = (groups_of(data, index) for index in indices)
            table = Crosstab.of(across.codes, up.codes, (len(across.entries), len(up.entries)), data.weights)
            return (
                across,
                up,
                table,
                verdict_on(scene.cases(up.codes.astype(float), across.codes, True), True),
            )

        # The first verdict imports scipy, which takes too long for the window's thread however small the data.
        self.work_out(work, is_slow=True)

    def draw(self) -> None:
        across, up, table, verdict = self.figures
        totals = table.counts.sum(axis=1)
        gap = _GAPS / max(4, table.used[0] - 1)
        self._widths = totals / (totals.sum() or 1) * (100 - gap * (table.used[0] - 1))
        self._lefts = np.cumsum(self._widths + gap * (totals > 0)) - self._widths - gap * (totals > 0)
        self._columns = [*zip(self._lefts + self._widths / 2, across.names, self._widths, strict=True)]
        self._heights = np.nan_to_num(table.figures("given row")[:-1, :-1])
        self._bottoms = self._heights.cumsum(axis=1) - self._heights
        for code, entry in enumerate(up.entries):
            if (cells := (self._heights > 0) & (np.arange(len(up.entries)) == code)).any():
                self.canvas.addItem(
                    self._tiles(cells, self._heights, brush=entry.colour, pen=colours().surface)
                )
        across_name, up_name = self.names
        self.canvas.across.describe(across_name)
        self.canvas.up.describe(tr("{up_name} (% of the column)", up_name=label_text(up_name, 30)))
        self.canvas.set_home(-1, 101, 0, 100)
        self._name_columns()
        self.legend.set_entries(up.keyed("s"))
        is_cut = any(len(self.data.schema[name].labels) > MOST_GROUPS for name in self.names)
        self.set_caption(
            f"{verdict} ".lstrip()
            + tr(
                "A tile's area is its share of the instances. If the attributes were "
                "unrelated, every column would be split alike."
            )
            + (
                " " + tr("Labels past the first {most_groups} are counted together.", most_groups=MOST_GROUPS)
                if is_cut
                else ""
            )
        )
        self.counted.emit()

    def describe(self, x: float, y: float) -> str:
        if (cell := self._cell_at(x, y)) is None:
            return ""
        *sides, table, _ = self.figures
        first, second = (side.entries[code].text for side, code in zip(sides, cell, strict=True))
        # English on purpose: keys.
        shares = (table.figures(reading)[cell] for reading in ("joint", "given row", "given column"))
        wholes = trc("instances", "all"), quoted(first), quoted(second)
        return "\n".join(
            [
                f"{self.names[0]}: {first}\n{self.names[1]}: {second}",
                trn(
                    "{n} instance, where chance would give {expected}",
                    "{n} instances, where chance would give {expected}",
                    table.counts[cell],
                    expected=rounded(table.expected[cell], 1),
                ),
                *(
                    tr("{share:.1f}% of {whole}", share=share, whole=whole)
                    for share, whole in zip(shares, wholes, strict=True)
                ),
            ]
        )

    def rows_at(self, x: float, y: float) -> Array | list[int]:
        cell, (across, up, *_) = self._cell_at(x, y), self.figures
        return [] if cell is None else (across.codes == cell[0]) & (up.codes == cell[1])

    def marks_for(self, picked: Array) -> list[pg.GraphicsObject]:
        across, up, table, _ = self.figures
        part = Crosstab.of(
            across.codes[picked], up.codes[picked], table.counts.shape, self.data.weights[picked]
        )
        heights = self._heights * part.counts / np.where(table.counts > 0, table.counts, 1)
        looks = {"brush": translucent(colours().text, 0.35), "pen": pg.mkPen(colours().text, width=2)}
        return [self._tiles(heights > 0, heights, **looks)] if heights.any() else []

    def _tiles(self, cells: Array, heights: Array, **looks: object) -> pg.BarGraphItem:
        columns = np.nonzero(cells)[0]
        sides = {"x0": self._lefts[columns], "width": self._widths[columns], "y0": self._bottoms[cells]}
        return pg.BarGraphItem(**sides, height=heights[cells], **looks)

    def _cell_at(self, x: float, y: float) -> tuple[int, int] | None:
        within = ((self._lefts <= x) & (x < self._lefts + self._widths))[:, None]
        hits = np.argwhere(within & (self._bottoms <= y) & (y < self._bottoms + self._heights))
        return (int(hits[0, 0]), int(hits[0, 1])) if len(hits) else None

    def _name_columns(self, *_: object) -> None:
        """Those that are wide enough, at this zoom."""
        scale = self.canvas.box.width() / self.canvas.box.viewRect().width()
        ticks = [
            (middle, label_text(name, max(4, int(width * scale / 7))))
            for middle, name, width in self._columns
            if width * scale >= min(_NARROWEST_NAMED, 9 * len(name) + 1)
        ]
        self.canvas.across.setTicks([ticks])
