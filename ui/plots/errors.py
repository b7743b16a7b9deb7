"""Where the mistakes lie, on any two attributes."""

import numpy as np

from workbench.data.cells import cell_text
from workbench.views.mistakes import ErrorsView, Look

from ..selection import Link
from .attribute_scatter import AttributeScatter
from .colours import class_colour, class_shape, mixed
from .groups import Groups
from .heat_map import NEGATIVE, POSITIVE
from .legend import Entry

# With so few values on both axes, points would hide each other without jitter.
_FEW_VALUES, _ROWS_LOOKED_AT = 5, 5_000


class ErrorsPlot(AttributeScatter):
    def __init__(self, view: ErrorsView, link: Link) -> None:
        rows, groups = view.rows, Groups(view.codes, [_entry(*group) for group in view.groups])
        super().__init__(rows, link, view.pair, groups=groups, caption=view.caption)
        attributes = self.describe_row
        self.describe_row = lambda row: "\n".join(
            [
                attributes(row),
                *(f"{rows.schema.names[j]}: {cell_text(rows.schema[j], rows.cell(row, j))}" for j in (0, 1)),
            ]
        )
        if all(len(np.unique(rows.column(index)[:_ROWS_LOOKED_AT])) <= _FEW_VALUES for index in view.pair):
            self.jitter.setValue(self.jitter.maximum())
        else:
            self.redraw()


def _entry(name: str, look: Look) -> Entry:
    if isinstance(look, int):
        return Entry(name, class_colour(look), class_shape(look))
    # English on purpose: keys.
    looks = {
        "right": (class_colour(-1), "o"),
        "unscored": (class_colour(-1), "x"),
        "far too low": (POSITIVE, "t"),
        "too low": (mixed(POSITIVE, "white", 0.4), "t"),
        "too high": (class_colour(1), "t1"),
        "far too high": (NEGATIVE, "t1"),
    }
    return Entry(name, *looks[look])
