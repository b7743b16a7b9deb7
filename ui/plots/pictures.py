"""Arrays as pictures."""

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage

from workbench.data import Array

from .chart import pg


def inked(colour: QColor, opacities: Array) -> Array:
    """RGBA bytes of one colour. `opacities` run from 0 to 255."""
    pixels = np.full((*opacities.shape, 4), colour.getRgb(), np.uint8)
    pixels[..., 3] = opacities
    return pixels


def picture_item(pixels: Array, box: QRectF) -> pg.ImageItem:
    """`pixels` are RGBA bytes, with the first row at the box's least y."""
    item = pg.ImageItem(axisOrder="row-major")
    item.setImage(pixels, autoLevels=False)
    item.setRect(box)
    return item


def photo(light: Array) -> QImage:
    """From 0 for dark to 255 for light, whatever the theme. A third axis holds red, green and blue."""
    height, width = light.shape[:2]
    pixels = (
        np.broadcast_to(light.reshape(height, width, -1), (height, width, 3)).clip(0, 255).astype(np.uint8)
    )
    return QImage(pixels.tobytes(), width, height, 3 * width, QImage.Format.Format_RGB888).copy()
