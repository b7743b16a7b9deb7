"""All the lessons by part, with a mark on those that are done."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtWidgets import QGridLayout, QWidget

from workbench.language import tr, translated
from workbench.lessons.texts import PARTS, course

from ..theme import GAP
from ..widgets.layout import column, panel, row, scrolling
from ..widgets.text import label
from ..widgets.tile import Tile

_COLUMNS = 3


class Contents(QWidget):
    def __init__(self, done: Collection[str], open_lesson: Callable[[str], object]) -> None:
        super().__init__()
        self.tiles: dict[str, Tile] = {}
        grid = QGridLayout()
        grid.setSpacing(4)
        grid.setContentsMargins(0, 0, 4, 0)
        for part in PARTS:
            top = grid.rowCount()
            name = label(translated(part), "heading")
            name.setContentsMargins(0, 0, GAP, 0)
            grid.addWidget(name, top, 0)
            for place, text in enumerate(text for text in course().values() if text.part == part):
                title = f"✓ {text.title}" if text.name in done else text.title
                lines = label(title, "heading", wrap=True), label(text.question, "muted", wrap=True)
                tile = self.tiles[text.name] = Tile(partial(open_lesson, text.name), text.title, *lines)
                tile.setAccessibleDescription(tr("Done") if text.name in done else "")
                grid.addWidget(tile, top + place // _COLUMNS, 1 + place % _COLUMNS)
                grid.setColumnStretch(1 + place % _COLUMNS, 1)
            grid.setRowMinimumHeight(grid.rowCount(), 2)
        box = column(grid, None, gap=0)
        self.setLayout(row(scrolling(panel(box))))
