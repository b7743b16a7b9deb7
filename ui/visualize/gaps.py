"""A map of the missing values."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from workbench.analyses.explore.gaps import Gaps, band_shares, gaps_of
from workbench.data import Array
from workbench.data.arrays import is_missing
from workbench.language import localised, trn

from ..plots.chart import pg
from ..plots.groups import Groups, groups_of
from ..plots.hover import cells_text, instance_name
from ..plots.legend import Entry
from ..plots.linked import LinkedChart
from ..plots.pictures import inked, picture_item
from ..theme import colours
from ..widgets.text import shortened
from .scene import Scene, named, on_change, tr


class GapsPage(LinkedChart):
    """Its `figures` are the groups and the gaps. The emptiest attribute is on top, under a strip of the groups."""

    hint = tr("Click a row to pick the instances that lack that attribute.")
    picked_shape = "s"

    def __init__(self, scene: Scene) -> None:
        self._order = scene.attribute_box("gaps order", tr("Group by"), None, none=tr("(the table's order)"))
        super().__init__(tr("Missing values"), scene.data, scene.link, *named(self._order), None)
        on_change(self._redraw, self._order)
        self._redraw()

    def _redraw(self) -> None:
        data, by = self.data, self._order.currentData()

        def work() -> tuple[Groups | None, Gaps]:
            groups = None if by is None else groups_of(data, by)
            return groups, gaps_of(data, None if groups is None else groups.codes)

        self.work_out(work, len(data.schema))

    def draw(self) -> None:
        (groups, gaps), data, chart = self.figures, self.data, self.canvas
        count, ink = len(gaps.indices), QColor(colours().text)
        chart.addItem(self._strips(gaps.shares[::-1], ink, -0.5, count))
        if count <= 60:
            chart.plot(
                np.tile([0.5, len(data) + 0.5], count + 1),
                np.repeat(np.arange(count + 1) - 0.5, 2),
                connect="pairs",
                pen=colours().line,
            )
        strip = count / 25
        if groups is not None:
            sizes = np.bincount(groups.codes, minlength=len(groups.entries))
            brushes = [entry.colour for entry in groups.entries]
            sides = {"x1": sizes.cumsum() + 0.5, "width": sizes, "y0": count - 0.5, "height": strip}
            chart.addItem(pg.BarGraphItem(**sides, brushes=brushes, pen=pg.mkPen(None)))
        names = [
            f"{shortened(data.schema.names[index], 24)}  {_percent(missing, len(data))}"
            for index, missing in zip(gaps.indices[::-1], gaps.counts[::-1], strict=True)
        ]
        chart.up.describe("", names)
        chart.across.describe(
            tr("Instances") if groups else tr("Instances, in the table's order"), is_whole=True
        )
        chart.set_home(0.5, len(data) + 0.5, -0.5, count - 0.5 + strip)
        self.legend.set_entries([Entry(tr("missing"), ink), *(groups.keyed("s") if groups else [])])
        self.set_caption(self._caption(gaps))

    def _caption(self, gaps: Gaps) -> str:
        data = self.data
        text = tr(
            "{share} of all values are missing, in {attributes_with_gaps:,} of {attributes:,} attributes "
            "and {rows_with_gaps:,} of {rows:,} instances. Marks that line up go missing together, and "
            "marks that crowd in one group are not missing by chance.",
            share=_percent(gaps.missing, len(data) * len(data.schema)),
            attributes_with_gaps=gaps.attributes_with_gaps,
            attributes=len(data.schema),
            rows_with_gaps=gaps.rows_with_gaps,
            rows=len(data),
        )
        if len(gaps.indices) < gaps.attributes_with_gaps:
            text += " " + tr("The emptiest {count:,} attributes are shown.", count=len(gaps.indices))
        if gaps.band > 1:
            text += " " + tr(
                "Each mark stands for {band:,} instances, and is stronger where more lack it.", band=gaps.band
            )
        return text

    def describe(self, x: float, y: float) -> str:
        gaps, place = self.figures[1], round(x) - 1
        if (line := self._line_at(y)) is None or not 0 <= place < len(self.data):
            return ""
        index, row = gaps.indices[line], gaps.order[place]
        title = trn(
            "{name} is missing in {n} instance",
            "{name} is missing in {n} instances",
            gaps.counts[line],
            name=self.data.schema.names[index],
        )
        if gaps.band > 1:
            return "\n".join(
                [title, tr("Around here, in {share:.0%}", share=gaps.shares[line, place // gaps.band])]
            )
        return f"{title}\n{instance_name(self.data.row_ids[row])}\n{cells_text(self.data, row, [index])}"

    def rows_at(self, x: float, y: float) -> Array | list[int]:
        line = self._line_at(y)
        return [] if line is None else is_missing(self.data.column(self.figures[1].indices[line]))

    def picked_colour(self) -> QColor:
        return QColor(colours().accent)

    def marks_for(self, picked: Array) -> list[pg.GraphicsObject]:
        gaps = self.figures[1]
        shares = band_shares(picked[gaps.order], gaps.band)[None]
        strips = self._strips(shares, self.picked_colour(), -0.5, len(gaps.indices))
        strips.setOpacity(0.45)
        return [strips]

    def _strips(self, shares: Array, colour: QColor, bottom: float, height: float) -> pg.ImageItem:
        # Even one among a band's many instances must show.
        pixels = inked(colour, np.where(shares > 0, 50 + 150 * shares, 0))
        return picture_item(pixels, QRectF(0.5, bottom, shares.shape[1] * self.figures[1].band, height))

    def _line_at(self, y: float) -> int | None:
        count = len(self.figures[1].indices)
        return count - 1 - round(y) if 0 <= round(y) < count else None


def _percent(part: int, whole: int) -> str:
    return localised("<0.1%" if part / whole < 0.001 else f"{part / whole:.1%}")
