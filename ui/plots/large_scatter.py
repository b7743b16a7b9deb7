"""A scatter plot of every instance however many there are, with a lasso, shapes and sizes."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from PySide6.QtCore import QTimer
from PySide6.QtGui import QShowEvent

from workbench.analyses.explore.plane import Grid
from workbench.data import Array
from workbench.data.outlines import inside_outline
from workbench.language import tr

from ..selection import Link
from ..tasks import Background
from ..widgets.layout import Part, button
from .density import Density
from .lasso import Lasso
from .legend import Entry
from .scatter import ScatterPlot

MOST_POINTS = 10_000
_CELL_PIXELS = 3
_SETTLING_MILLISECONDS = 60


class LargeScatter(ScatterPlot):
    """Before `show_points`, `shapes` may be set to a symbol for each point, and `sizes` to figures from 0 to 1.

    Past a limit of points in view it shows their `density`, which is worked out again as the view moves.
    """

    def __init__(
        self, name: str, link: Link, *controls: Part, second_row: Sequence[Part] = (), caption: str = ""
    ) -> None:
        self.lasso_button = button(
            tr("Lasso"), self._toggle_lasso, tr("Draw a line round instances to pick them")
        )
        super().__init__(name, link, *controls, self.lasso_button, caption=caption)
        self.lasso_button.setCheckable(True)
        if second_row:
            self.add_controls(*second_row)
        self.shapes: Array | None = None
        self.sizes: Array | None = None
        self.density: Density | None = None
        self._known, self._is_crowded, self._is_behind = 0, False, False
        self._lasso = Lasso(self.canvas)
        self._lasso.closed.connect(self._pick_outline)
        self._counting = Background(self)
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MILLISECONDS)
        self._settling.timeout.connect(self._count)
        self.canvas.box.sigRangeChanged.connect(self._view_moved)
        self.canvas.box.sigResized.connect(self._view_moved)
        link.selection.changed.connect(self._count)

    def showEvent(self, event: QShowEvent) -> None:
        if self._is_behind:
            self._count()

    def _show_known(self, known: Array) -> None:
        self._known, self._is_crowded, self.density = len(known), len(known) > MOST_POINTS, None
        self._draw_points(known[:0] if self._is_crowded else known)
        if self._is_crowded:
            # One caption for both pictures, since a change in its height would move the view again.
            remark = tr(
                "Where over {limit:,} instances are in view, the picture shows how thickly they lie: "
                "stronger means more, the commonest group gives the colour, and grey is an even mix. Zoom in "
                "to see single points.",
                limit=MOST_POINTS,
            )
            self._remark(self._known, remark)
            self._count()
        else:
            self._remark(self._known)

    def _view_moved(self, *_: object) -> None:
        if self._is_crowded:
            self._settling.start()

    def _count(self) -> None:
        self._settling.stop()
        self._is_behind = self._is_crowded and not self.isVisible()
        if self._is_behind or not self._is_crowded:
            return
        box, x, y, groups = self.canvas.box, self.x_values, self.y_values, self.groups
        link, row_ids = self._link, self._row_ids
        across, up = box.viewRange()
        columns, rows = (max(1, int(length / _CELL_PIXELS)) for length in (box.width(), box.height()))
        grid = Grid(tuple(across), tuple(up), columns, rows)

        def work() -> Array | Density:
            if len(seen := grid.inside(x, y)) <= MOST_POINTS:
                return seen
            picked = None if link.is_empty else link.mask(row_ids[seen])
            return Density.of(grid, grid.cells(x[seen], y[seen]), groups.codes[seen], groups, picked)

        self._counting.run(work, self._show_counted)

    def _show_counted(self, seen: Array | Density) -> None:
        if not self._is_crowded:
            return
        self.canvas.clear()
        self.density = seen if isinstance(seen, Density) else None
        if self.density is not None:
            self.canvas.addItem(self.density.item())
        self._draw_points(self.drawn[:0] if isinstance(seen, Density) else seen)

    def _looks(self, rows: Array, entry: Entry) -> dict[str, Any]:
        looks = super()._looks(rows, entry)
        if self.shapes is not None:
            looks["symbol"] = self.shapes[rows]
        if self.sizes is not None:
            # Whole pixels, since each different size is drawn and kept apart.
            areas = 0.25 + 6 * np.nan_to_num(self.sizes[rows])
            looks["size"] = np.round(self.point_size * np.sqrt(areas))
        return looks

    def _describe(self, x: float, y: float) -> str:
        return super()._describe(x, y) if self.density is None else self.density.describe(x, y)

    def _toggle_selecting(self) -> None:
        self.lasso_button.setChecked(False)
        self._lasso.active = False
        super()._toggle_selecting()

    def _toggle_lasso(self) -> None:
        self.select_button.setChecked(False)
        self._lasso.active, self.canvas.box.selecting = self.lasso_button.isChecked(), False

    def _pick_outline(self, corners: Array) -> None:
        self._link.pick(self._row_ids[inside_outline(self.x_values, self.y_values, corners)])
