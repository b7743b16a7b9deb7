"""A lesson's Markdown, with its formulas typeset and its terms explained on hover."""

import itertools
import math
from collections.abc import Iterator
from functools import partial

from PySide6.QtCore import QByteArray, QEvent, QRectF, QSize, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QCursor,
    QImage,
    QPainter,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QWheelEvent,
)
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QFrame, QSizePolicy, QTextBrowser, QToolTip

from workbench.language import tr
from workbench.language.catalogues import FORMULA
from workbench.lessons.formulas import typeset
from workbench.lessons.glossary import look_up

from ..tasks import Background
from ..theme import colours
from ..widgets.text import tip

# The formulas' typeface looks smaller than the text's at the same size.
_FORMULA_SIZE = 1.15
_SHARPNESS = 2
_SCROLL_BAR_ROOM = 40
"""Formulas do not grow into so little, or a scroll bar could come and go for ever."""


class Prose(QTextBrowser):
    """As tall as its text. A link such as [folds](#fold) names a term of the glossary."""

    def __init__(self, markdown: str) -> None:
        super().__init__(openLinks=False)
        self._markdown, self._look = markdown, object()
        self._drawings, self._room = list[str](), 0
        self._typesetter = Background(self)
        self.setAccessibleName(tr("Text"))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.viewport().setAutoFillBackground(False)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.document().setDocumentMargin(0)
        self.document().documentLayout().documentSizeChanged.connect(self.updateGeometry)
        self.highlighted.connect(self._explain)
        self.anchorClicked.connect(self._explain)

    def sizeHint(self) -> QSize:
        return QSize(100, math.ceil(self.document().size().height()))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._drawings and not self._room <= self.viewport().width() <= self._room + _SCROLL_BAR_ROOM:
            self._fit_formulas()

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()

    def event(self, event: QEvent) -> bool:
        handled = super().event(event)
        if event.type() in (QEvent.Type.Show, QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self._renew()
        return handled

    def _renew(self) -> None:
        if self.isVisible() and self._look != (
            look := (self.fontInfo().pixelSize() * _FORMULA_SIZE, colours().text)
        ):
            self._look = look
            if FORMULA.search(self._markdown):
                self._typesetter.run(partial(typeset, self._markdown, *look), self._write)
            else:
                self._write([])

    def _write(self, drawings: list[str]) -> None:
        document, numbers, features = self.document(), itertools.count(), QTextDocument.MarkdownFeature
        markdown = FORMULA.sub(lambda _: f"![formula](formula:{next(numbers)})", self._markdown)
        document.setMarkdown(markdown, features.MarkdownDialectGitHub | features.MarkdownNoHTML)
        self._drawings = drawings
        self._fit_formulas()
        for block in _blocks(document):
            self._dress(block)

    def _fit_formulas(self) -> None:
        document, self._room = self.document(), self.viewport().width()
        for number, drawing in enumerate(self._drawings):
            kind = QTextDocument.ResourceType.ImageResource
            document.addResource(kind, QUrl(f"formula:{number}"), self._image(drawing))
        document.markContentsDirty(0, document.characterCount())

    def _dress(self, block: QTextBlock) -> None:
        cursor, form = QTextCursor(block), block.blockFormat()
        form.setTopMargin(0)
        form.setBottomMargin(0.55 * self.fontMetrics().height())
        if block.text() == "\ufffc":
            form.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        cursor.setBlockFormat(form)
        for run in block.textFormats():
            extra = QTextCharFormat()
            if run.format.isImageFormat():
                extra.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignBaseline)
            elif run.format.isAnchor():
                extra.setForeground(QColor(colours().accent))
            cursor.setPosition(block.position() + run.start)
            cursor.setPosition(block.position() + run.start + run.length, QTextCursor.MoveMode.KeepAnchor)
            cursor.mergeCharFormat(extra)

    def _image(self, drawing: str) -> QImage:
        """Qt puts its bottom level with that of the text's descenders, so it is padded to meet the baseline."""
        renderer = QSvgRenderer(QByteArray(drawing.encode()))
        box = renderer.viewBoxF()
        above = math.ceil(-box.top())
        height = above + max(self.fontMetrics().descent(), math.floor(box.bottom()))
        shrink = min(1.0, (self.viewport().width() - 4) / box.width())
        ratio = _SHARPNESS * self.devicePixelRatioF()
        size = QSize(math.ceil(box.width() * shrink * ratio), math.ceil(height * shrink * ratio))
        image = QImage(size, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.scale(shrink * ratio, shrink * ratio)
            renderer.render(painter, QRectF(0, above + box.top(), box.width(), box.height()))
        sharp = image.scaled(size / _SHARPNESS, mode=Qt.TransformationMode.SmoothTransformation)
        sharp.setDevicePixelRatio(self.devicePixelRatioF())
        return sharp

    def _explain(self, link: QUrl) -> None:
        term = look_up(link.fragment())
        QToolTip.showText(QCursor.pos(), tip(f"{term.title}\n{term.meaning}") if term else "", self)


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    return (document.findBlockByNumber(number) for number in range(document.blockCount()))
