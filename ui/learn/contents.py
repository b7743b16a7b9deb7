"""All the lessons by part, with a mark on those that are done."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from workbench.assignments.shipped import lesson_title, own_lessons, shipped
from workbench.language import tr
from workbench.lessons.texts import PARTS, course

from ..theme import GAP
from ..widgets.layout import column, panel, row, scrolling
from ..widgets.text import label
from ..widgets.tile import Tile, TileGrid

_COLUMNS = 3


class Contents(QWidget):
    """`open_practice` takes a shipped assignment's name, or the file of one that the user has added."""

    def __init__(
        self,
        done: Collection[str],
        open_lesson: Callable[[str], object],
        open_practice: Callable[[object], object],
    ) -> None:
        super().__init__()
        self.tiles: dict[str, Tile] = {}
        grid = QGridLayout()
        grid.setSpacing(4)
        grid.setContentsMargins(0, 0, 4, 0)
        for part, heading in PARTS.items():
            for text in (lessons := [text for text in course().values() if text.part == part]):
                title = f"✓ {text.title}" if text.name in done else text.title
                self.tiles[text.name] = _tile(
                    partial(open_lesson, text.name), text.title, title, text.question
                )
                self.tiles[text.name].setAccessibleDescription(tr("Done") if text.name in done else "")
            _add_part(grid, heading, [self.tiles[text.name] for text in lessons])
        practice: list[tuple[object, str, str]] = [
            (n, each.title, each.summary) for n, each in shipped().items()
        ]
        practice += [(path, lesson_title(path), tr("Added on this computer")) for path in own_lessons()]
        tiles = [
            _tile(partial(open_practice, source), title, title, about) for source, title, about in practice
        ]
        _add_part(grid, tr("Practice"), tiles)
        box = column(grid, None, gap=0)
        self.setLayout(row(scrolling(panel(box))))


def _tile(action: Callable[[], object], name: str, title: str, about: str) -> Tile:
    return Tile(action, name, label(title, "heading", wrap=True), label(about, "muted", wrap=True))


def _add_part(grid: QGridLayout, title: str, tiles: list[Tile]) -> None:
    top, name = grid.rowCount(), label(title, "heading")
    name.setContentsMargins(0, GAP - 2, GAP, 0)
    grid.addWidget(name, top, 0, Qt.AlignmentFlag.AlignTop)
    grid.addWidget(TileGrid(tiles, _COLUMNS, grid.spacing()), top, 1)
    grid.setColumnStretch(1, 1)
    grid.setRowMinimumHeight(grid.rowCount(), 2)
