"""An assignment's Markdown, and pictures that fit the panel."""

from collections.abc import Mapping

from PySide6.QtCore import QSize, Qt, QUrl
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent, QTextDocument
from PySide6.QtWidgets import QSizePolicy, QWidget

from workbench.assignments.publishing import keeping_dollars
from workbench.data import Array

from ..learn.prose import Prose

_TALLEST = 440


def image_of(png: Array) -> QImage:
    return QImage.fromData(png.tobytes(), "PNG")  # type: ignore[arg-type]


class TaskText(Prose):
    """It shows only the assignment's own pictures, and never a file that the text names."""

    def __init__(self, markdown: str, pictures: Mapping[str, Array], name: str) -> None:
        super().__init__(keeping_dollars(markdown))
        self._pictures, self._fitted_to = pictures, 0
        self.setAccessibleName(name)
        self._typesetter.failed.connect(self._show_formulas_as_typed)

    def loadResource(self, kind: int, name: QUrl | str) -> QImage:
        address = QUrl(name)
        png = self._pictures.get(address.path()) if address.scheme() == "picture" else None
        if png is None or (image := image_of(png)).isNull():
            # Given nothing, Qt would look on the disk.
            image = QImage(1, 1, QImage.Format.Format_ARGB32)
            image.fill(Qt.GlobalColor.transparent)
            return image
        ratio = self.devicePixelRatioF()
        width = min(image.width(), self.viewport().width() - 4)
        image = image.scaledToWidth(round(max(1, width) * ratio), Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        return image

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._pictures and self._fitted_to != self.viewport().width():
            self._fitted_to, document = self.viewport().width(), self.document()
            for name in self._pictures:
                address, kind = QUrl(f"picture:{name}"), QTextDocument.ResourceType.ImageResource
                document.addResource(kind, address, self.loadResource(0, address))
            document.markContentsDirty(0, document.characterCount())

    def _show_formulas_as_typed(self) -> None:
        self._markdown = self._markdown.replace("$", "&#36;")
        self._write([])


class PictureView(QWidget):
    """As wide as there is room, up to its own size."""

    def __init__(self, png: Array, name: str) -> None:
        super().__init__()
        self._image = image_of(png)
        self.setAccessibleName(name)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)

    def heightForWidth(self, width: int) -> int:
        return self._size_within(width).height()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        size = self._size_within(self.width()) * ratio
        image = self._image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
        image.setDevicePixelRatio(ratio)
        with QPainter(self) as painter:
            painter.drawImage(0, 0, image)

    def _size_within(self, width: int) -> QSize:
        size = self._image.size()
        return size.scaled(
            min(width, size.width()), min(size.height(), _TALLEST), Qt.AspectRatioMode.KeepAspectRatio
        )
