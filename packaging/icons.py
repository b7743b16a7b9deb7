"""The application's icon, in each system's format."""

import struct
from pathlib import Path

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

from workbench.locations import resource

SOURCE = resource("icons", "workbench.svg")


def write_ico(file: Path) -> Path:
    """Qt writes only one size to a file, and Windows scales badly."""
    images = {size: _png(size) for size in (16, 24, 32, 48, 64, 256)}
    directory, place = struct.pack("<3H", 0, 1, len(images)), 6 + 16 * len(images)
    for size, image in images.items():
        directory += struct.pack("<4B2H2I", size % 256, size % 256, 0, 0, 1, 32, len(image), place)
        place += len(image)
    file.write_bytes(directory + b"".join(images.values()))
    return file


def write_icns(file: Path) -> Path:
    images = {b"ic07": _png(128), b"ic08": _png(256), b"ic09": _png(512), b"ic10": _png(1024)}
    content = b"".join(kind + struct.pack(">I", len(image) + 8) + image for kind, image in images.items())
    file.write_bytes(b"icns" + struct.pack(">I", len(content) + 8) + content)
    return file


def _png(size: int) -> bytes:
    image, buffer = QImage(size, size, QImage.Format.Format_ARGB32), QBuffer()
    image.fill(0)
    with QPainter(image) as painter:
        QSvgRenderer(str(SOURCE)).render(painter)
    image.save(buffer, "PNG")
    return bytes(buffer.data().data())
