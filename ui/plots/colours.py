"""A class keeps its colour and its marker shape everywhere, by its position among the labels."""

from PySide6.QtGui import QColor

# Okabe and Ito's colour-blind-safe set, then some of Paul Tol's, all visible on light and on dark.
_PALETTE = (
    "#2b83c6", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#b5ab1e",
    "#7b68d0", "#a8466f", "#44aa99", "#997700", "#ee8866", "#5f9a3c",
)  # fmt: skip
_SHAPES = ("o", "s", "t1", "d", "t", "+", "star")
_SCALE = ("#5a4fa8", "#3e6fb0", "#2a8fa8", "#22a884", "#6cbf4f", "#c0c52c", "#f2b01e")
NEUTRAL = "#8b939e"
PLAIN_BAR = "#6f86ab"
"""For bars that stand for no class."""
SCALE_STEPS = len(_SCALE)


def class_colour(code: int) -> QColor:
    """Past the palette's end its colours come again, first lighter and then darker."""
    if code < 0:
        return QColor(NEUTRAL)
    lap, place = divmod(int(code), len(_PALETTE))
    return mixed(_PALETTE[place], *(("white", 0.0), ("white", 0.5), ("black", 0.35))[lap % 3])


def class_shape(code: int) -> str:
    """One of pyqtgraph's symbols."""
    return _SHAPES[code % len(_SHAPES)] if code >= 0 else "x"


def scale_colour(step: int) -> QColor:
    """For numbers, from low to high."""
    return QColor(_SCALE[step])


def mixed(first: QColor | str, second: QColor | str, share: float) -> QColor:
    """`share` of the way from the first colour to the second."""
    start, end = QColor(first).getRgb(), QColor(second).getRgb()
    return QColor(*(round(a + (b - a) * share) for a, b in zip(start, end, strict=True)))  # type: ignore[call-overload]


def translucent(colour: QColor | str, opacity: float) -> QColor:
    made = QColor(colour)
    made.setAlphaF(opacity)
    return made
