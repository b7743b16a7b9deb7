"""A report's blocks as strips across a page, between which a page may end. Lengths are in tenths of a point."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QImage, QPainter, QPen, QTextOption

from workbench.export.blocks import Block, Cards, Facts, Grid, Heading, Listing, Paragraph, Picture
from workbench.export.bounding import showable
from workbench.language import tr

from ..theme import LIGHT

DOTS_PER_INCH = 720
_PAD, _CORNER = 45, 40
_MOST_CARDS = 5


@dataclass(frozen=True)
class Style:
    points: float
    bold: bool = False
    colour: str = LIGHT.text
    right: bool = False
    fixed: bool = False


BODY, SMALL, MUTED = Style(9.5), Style(8.5), Style(8.5, colour=LIGHT.muted)
_HEADINGS = {1: Style(20, True), 2: Style(14, True), 3: Style(9.5, True)}
_PARAGRAPHS = {"plain": BODY, "lead": Style(11, True), "muted": replace(BODY, colour=LIGHT.muted)}
_CELL, _CODE = Style(7.5), Style(6.8, fixed=True)


@dataclass(frozen=True)
class Strip:
    """`draw` takes its top. `gap` is the room above it, and a table's row has its `header` for a new page."""

    height: float
    draw: Callable[[float], None]
    gap: float = 0
    keeps_next: bool = False
    header: "Strip | None" = None


class Typesetter:
    def __init__(self, painter: QPainter, width: float) -> None:
        self._painter, self._width = painter, width

    def strips(self, block: Block) -> list[Strip]:
        match block:
            case Heading():
                return [*self._heading(block)]
            case Paragraph(style="note" | "warning"):
                fill, mark = (
                    getattr(LIGHT, block.style),
                    tr("Warning.") + " " if block.style == "warning" else "",
                )
                return [replace(self.row([mark + block.text], [1], [SMALL], 70, 55, fill), gap=50)]
            case Paragraph():
                strip, is_lead = (
                    self.row([block.text], [1], [_PARAGRAPHS[block.style]]),
                    block.style == "lead",
                )
                return [replace(strip, gap=110 if is_lead else 50, keeps_next=is_lead)]
            case Facts():
                rows = (
                    self.row([title, "", text], [0.22, 0.02, 0.76], [MUTED, MUTED, SMALL])
                    for title, text in block.pairs
                )
                return [replace(strip, gap=35) for strip in rows]
            case Cards():
                lines = -(-len(block.figures) // _MOST_CARDS)
                size = -(-len(block.figures) // lines)
                return [self._cards(block, start, size) for start in range(0, len(block.figures), size)]
        content = [*self._content(block)]
        if block.caption:
            content[-1] = replace(content[-1], keeps_next=True)
            content.append(replace(self.row([block.caption], [1], [MUTED]), gap=45))
        return [*self._heading(Heading(3, block.title)), replace(content[0], gap=50), *content[1:]]

    def row(
        self,
        texts: Sequence[str],
        shares: Sequence[float],
        styles: Sequence[Style],
        across: float = 0,
        up: float = 0,
        fill: str = "",
        rule: str = "",
    ) -> Strip:
        """Texts side by side, padded by `across` and `up`, on a `fill` and over a `rule`."""
        lefts = [self._width * sum(shares[:number]) + across for number in range(len(shares))]
        cells = [
            *zip(texts, styles, lefts, (self._width * share - 2 * across for share in shares), strict=True)
        ]
        height = max(self._height(text, style, width) for text, style, _, width in cells) + 2 * up

        def draw(top: float) -> None:
            if fill:
                self._painter.fillRect(QRectF(0, top, self._width, height), QColor(fill))
            if rule:
                self._painter.fillRect(QRectF(0, top + height - 5, self._width, 5), QColor(rule))
            for text, style, left, width in cells:
                self._write(text, style, QRectF(left, top + up, width, height))

        return Strip(height, draw)

    def _heading(self, heading: Heading) -> Iterator[Strip]:
        if heading.level == 2:
            line = QColor(LIGHT.accent)
            yield Strip(
                12, lambda top: self._painter.fillRect(QRectF(0, top, self._width, 12), line), 280, True
            )
            above = self.row([heading.above.upper()], [1], [Style(7.5, True, LIGHT.accent)])
            yield replace(above, gap=80, keeps_next=True)
        strip = self.row([heading.text], [1], [_HEADINGS[heading.level]])
        yield replace(strip, gap=150 if heading.level == 3 else 20, keeps_next=True)

    def _cards(self, cards: Cards, start: int, count: int) -> Strip:
        width, styles = (
            (self._width + 60) / count - 60,
            (Style(8, colour=LIGHT.muted), Style(13, True), Style(8, colour=LIGHT.muted)),
        )
        texts = [
            (each.title, each.value, cards.beside(each)) for each in cards.figures[start : start + count]
        ]
        heights = [
            max(self._height(card[line], style, width - 140) * bool(card[line]) for card in texts)
            for line, style in enumerate(styles)
        ]

        def draw(top: float) -> None:
            for number, card in enumerate(texts):
                left = number * (width + 60)
                self._outline(QRectF(left, top, width, sum(heights) + 120))
                for line, (text, style) in enumerate(zip(card, styles, strict=True)):
                    self._write(
                        text,
                        style,
                        QRectF(left + 70, top + 60 + sum(heights[:line]), width - 140, heights[line]),
                    )

        return Strip(sum(heights) + 120, draw, 60 if start else 110)

    def _content(self, block: Grid | Picture | Listing) -> Iterator[Strip]:
        if isinstance(block, Picture):
            height = self._width * block.height / block.width

            def draw(top: float) -> None:
                box = QRectF(0, top, self._width, height)
                self._painter.drawImage(box, QImage.fromData(block.png))
                self._outline(box)

            yield Strip(height, draw)
        elif isinstance(block, Listing):
            yield from (
                self.row([line], [1], [_CODE], 70, 4, LIGHT.stripe) for line in block.text.split("\n")
            )
        else:
            styles = [replace(_CELL, right=right) for right in block.is_number]
            bold = [replace(style, bold=True) for style in styles]
            header = self.row(block.headers, block.shares, bold, _PAD, 28, rule=LIGHT.muted)
            yield replace(header, keeps_next=bool(block.rows))
            for number, texts in enumerate(block.rows, 1):
                fill, rule = LIGHT.window * (number % 2 == 0), LIGHT.line * (number == len(block.rows))
                yield replace(self.row(texts, block.shares, styles, _PAD, 24, fill, rule), header=header)

    def _outline(self, box: QRectF) -> None:
        self._painter.setPen(QPen(QColor(LIGHT.line), 6))
        self._painter.drawRoundedRect(box, _CORNER, _CORNER)

    def _height(self, text: str, style: Style, width: float) -> float:
        return self._painter.boundingRect(
            QRectF(0, 0, width, 1e6), showable(text) or " ", self._use(style)
        ).height()

    def _write(self, text: str, style: Style, box: QRectF) -> None:
        self._painter.drawText(box, showable(text), self._use(style))

    def _use(self, style: Style) -> QTextOption:
        font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont) if style.fixed else QFont()
        font.setPointSizeF(style.points)
        font.setBold(style.bold)
        self._painter.setFont(font)
        self._painter.setPen(QColor(style.colour))
        option = QTextOption(Qt.AlignmentFlag.AlignRight if style.right else Qt.AlignmentFlag.AlignLeft)
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        option.setTextDirection(Qt.LayoutDirection.LeftToRight)
        return option
