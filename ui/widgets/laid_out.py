"""What a layout holds."""

from PySide6.QtWidgets import QLayout, QWidget


def laid_out(layout: QLayout) -> list[tuple[int, QWidget | QLayout]]:
    """Its widgets and inner layouts with their places, in order.

    Not by `itemAt`: PySide keeps what that gives after Qt has freed it, and later takes other objects for it.
    """
    holder = layout.parentWidget()
    parts: list[QWidget | QLayout] = [each for each in layout.children() if isinstance(each, QLayout)]
    parts += [each for each in (holder.children() if holder else ()) if isinstance(each, QWidget)]
    placed = [(layout.indexOf(part), part) for part in parts]
    return sorted((each for each in placed if each[0] >= 0), key=lambda each: each[0])
