"""Half a number at the edge of a table that scrolls would read as another number."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QTableView

_PADDING, _ALIGNMENT = 4, Qt.ItemDataRole.TextAlignmentRole
_MOST_LETTERS = 8
"""With more it is a sentence that starts with a figure, and shows by itself where it is cut."""


def veil_cut_figures(table: QTableView) -> None:
    """Paints “…” over each figure that is partly out of view."""
    view, model, palette = table.viewport().rect(), table.model(), table.palette()
    if (first := table.rowAt(0)) < 0:
        return
    last = table.rowAt(view.bottom())
    with QPainter(table.viewport()) as painter:
        for column in {table.columnAt(0), table.columnAt(view.right())} - {-1}:
            for row in range(first, model.rowCount() if last < 0 else last + 1):
                cell = table.visualRect(index := model.index(row, column))
                if view.left() <= cell.left() and cell.right() <= view.right():
                    break
                text = str(index.data() or "")
                if not text.lstrip("-−+±<> ")[:1].isdigit() or sum(map(str.isalpha, text)) > _MOST_LETTERS:
                    continue
                width, alignment = table.fontMetrics().horizontalAdvance(text), index.data(_ALIGNMENT)
                is_right = bool(alignment and alignment & Qt.AlignmentFlag.AlignRight)
                left = cell.right() - _PADDING - width if is_right else cell.left() + _PADDING
                if left < view.left() < left + width or left < view.right() < left + width:
                    is_chosen = table.selectionModel().isSelected(index)
                    plain = palette.alternateBase() if row % 2 else palette.base()
                    shown = cell.intersected(view)
                    painter.fillRect(shown, palette.highlight() if is_chosen else plain)
                    painter.setPen((palette.highlightedText() if is_chosen else palette.text()).color())
                    painter.drawText(shown, Qt.AlignmentFlag.AlignCenter, "…")
