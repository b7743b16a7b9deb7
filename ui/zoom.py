"""How large the window draws. Text follows the application's font, and the rest asks here."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QFont
from PySide6.QtWidgets import QApplication, QHeaderView, QSplitter, QWidget

STEPS = (80, 90, 100, 110, 125, 150, 175, 200)
_NO_LIMIT = 2**24 - 1
_TEXT_SIZE = re.compile(r"(?<=font-size: )[\d.]+(?=pt)")

_zoom, _is_suspended = 1.0, False


def zoom() -> float:
    return _zoom


def scaled(pixels: float) -> int:
    """For a size that is given in pixels, and holds text."""
    return round(pixels * _zoom)


def set_zoom(factor: float) -> None:
    """Widgets that exist have the sizes that they were given changed in step."""
    global _zoom
    if factor == _zoom:
        return
    ratio, _zoom = factor / _zoom, factor
    widgets, font = QApplication.allWidgets(), QApplication.font()
    # Before the font, so that a widget that measures itself anew has the last word.
    for widget in widgets:
        _rescale(widget, ratio)
    font.setPointSizeF(round(font.pointSizeF() * ratio, 4))
    QApplication.setFont(font)
    for widget in [each for each in widgets if "font-size" in each.styleSheet()]:
        widget.setStyleSheet(_TEXT_SIZE.sub(lambda size: f"{float(size[0]) * ratio:g}", widget.styleSheet()))


def enlarge(widget: QWidget, factor: float) -> None:
    """This widget's text and pictures, beyond the zoom. A factor of 1 ends it."""
    points = widget.font().pointSizeF() * factor
    widget.setProperty("enlargement", None if factor == 1 else factor)
    widget.setStyleSheet("" if factor == 1 else f"QWidget {{ font-size: {points:g}pt; }}")


def magnification(widget: QWidget | None) -> float:
    """How much larger than usual a picture in this place is drawn."""
    if _is_suspended:
        return 1.0
    while widget is not None:
        if factor := widget.property("enlargement"):
            return _zoom * float(factor)
        widget = widget.parentWidget()
    return _zoom


def usual_font(widget: QWidget) -> QFont:
    """What the widget's font would be with no magnification."""
    font = QWidget.font(widget)
    # Set at any zoom, since a font that names no size takes that of whatever it is drawn on.
    font.setPointSizeF(round(font.pointSizeF() / magnification(widget), 2))
    return font


@contextmanager
def unmagnified(picture: QWidget) -> Iterator[None]:
    """For a figure that is saved, which is the same at any zoom. No event may be handled meanwhile."""
    global _is_suspended
    if magnification(picture) == 1:
        yield
        return
    sheet, points = picture.styleSheet(), usual_font(picture).pointSizeF()
    _is_suspended = True
    picture.setStyleSheet(f"QWidget {{ font-size: {points:g}pt; }}")
    try:
        yield
    finally:
        _is_suspended = False
        picture.setStyleSheet(sheet)


def _rescale(widget: QWidget, ratio: float) -> None:
    if isinstance(widget, QHeaderView):
        _rescale_sections(widget, ratio)
    elif isinstance(widget, QSplitter) and _has_a_side_pane(widget):
        first, second = widget.sizes()
        widget.setSizes([round(first * ratio), max(1, first + second - round(first * ratio))])
    # A window's limits are its layout's.
    if widget.isWindow() and widget.layout() is not None:
        return
    least, most = widget.minimumSize(), widget.maximumSize()
    if least.isNull() and most == QSize(_NO_LIMIT, _NO_LIMIT):
        return
    limits = _times(widget, "limits", (least.width(), least.height(), most.width(), most.height()), ratio)
    widget.setMinimumSize(*limits[:2])
    widget.setMaximumSize(*limits[2:])


def _times(widget: QWidget, name: str, sizes: Sequence[int], ratio: float) -> list[int]:
    """The widget keeps them unrounded, so that going back to a zoom gives the same sizes."""
    exact = [
        (kept if round(kept) == size else size) * (ratio if 1 < size < _NO_LIMIT // 4 else 1)
        for kept, size in zip(widget.property(f"exact_{name}") or sizes, sizes, strict=True)
    ]
    widget.setProperty(f"exact_{name}", exact)
    return [round(size) for size in exact]


def _has_a_side_pane(splitter: QSplitter) -> bool:
    """One that keeps its width as the window grows."""
    first = splitter.widget(0)
    is_a_pair = splitter.count() == 2 and splitter.orientation() == Qt.Orientation.Horizontal
    return is_a_pair and first is not None and not first.sizePolicy().horizontalStretch()


def _rescale_sections(header: QHeaderView, ratio: float) -> None:
    """Only the first thousand can have sizes of their own, and there may be a million."""
    usual = header.defaultSectionSize()
    sizes = [header.sectionSize(section) for section in range(min(header.count(), 1000))]
    least, wanted = _times(header, "sections", (header.minimumSectionSize(), usual), ratio)
    header.setMinimumSectionSize(0)
    header.setDefaultSectionSize(wanted)
    for section, size in enumerate(sizes):
        if size not in (0, usual):
            header.resizeSection(section, round(size * ratio))
    header.setMinimumSectionSize(min(least, wanted))
