"""The mosaic, beside the joint and conditional tables of its two attributes."""

from PySide6.QtWidgets import QWidget

from workbench.language import translatable, translated, trc
from workbench.wording import quoted

from ..widgets.layout import Holder, column, panel, row, side_by_side
from ..widgets.table import RowsModel, Table, TablePanel
from ..widgets.text import label
from .mosaic import Mosaic
from .scene import Scene, named, on_change, tr


class MosaicPage(QWidget):
    def __init__(self, scene: Scene) -> None:
        mosaic = Mosaic(scene)
        super().__init__()
        self.mosaic = mosaic
        self._hints = {  # English on purpose: the keys.
            "counts": translatable("How many instances have each {x} (rows) and each {y} (columns)."),
            "joint": translatable("The chance of each {x} and {y} together. All cells add up to 100."),
            "given row": translatable("The chance of each {y} once {x} is known. Each row adds up to 100."),
            "given column": translatable(
                "The chance of each {x} once {y} is known. Each column adds up to 100."
            ),
            "expected": translatable("The counts to expect if {x} and {y} were unrelated."),
        }
        titles = (
            tr("Counts"),
            tr("Joint: % of all"),
            tr("Y given X: % of the row"),
            tr("X given Y: % of the column"),
            tr("Counts if unrelated"),
        )
        self._reading = scene.option_box(
            "mosaic table", tr("Table"), list(zip(titles, self._hints, strict=True))
        )
        self._table = Holder()
        right = panel(column(row(*named(self._reading)), (self._table, 1), gap=6))
        halves = side_by_side(mosaic, right, 600)
        halves.setStretchFactor(0, 1)
        halves.setSizes([620, 400])
        self.setLayout(column(halves))
        on_change(self._show_table, self._reading)
        mosaic.counted.connect(self._show_table)
        mosaic.redraw()

    def _show_table(self) -> None:
        if self.mosaic.figures is None:
            return
        across, up, table, _ = self.mosaic.figures
        names, reading = self.mosaic.names, self._reading.currentData()
        model = RowsModel(
            [names[0], *up.names, trc("a table's total", "All")],
            table.rows(reading, [*across.names, trc("a table's total", "All")]),
        )
        x, y = (quoted(name, 30) for name in names)
        hint = label(translated(self._hints[reading]).format(x=x, y=y), "muted", wrap=True)
        self._table.hold(TablePanel(Table(model, " × ".join(names), widest=150), (hint, 1)))
