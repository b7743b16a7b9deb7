"""A report on pages."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from PySide6.QtCore import QBuffer, QIODevice, QLocale, QMarginsF
from PySide6.QtGui import QImage, QPageLayout, QPageSize, QPainter, QPdfWriter

from workbench.export.blocks import Block, Heading, Paragraph
from workbench.language import tr
from workbench.locations import APPLICATION
from workbench.plugins import Progress

from ..widgets.text import shortened
from .strips import DOTS_PER_INCH, MUTED, Strip, Typesetter

_FOOT = 300
_ON_LETTER_PAPER = (QLocale.Country.UnitedStates, QLocale.Country.Canada, QLocale.Country.Mexico)


def pdf_document(blocks: Sequence[Block], progress: Progress) -> bytes:
    content = QBuffer()
    content.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(content)
    writer.setPageLayout(_paper())
    writer.setResolution(DOTS_PER_INCH)
    writer.setTitle(_title(blocks))
    writer.setCreator(APPLICATION)
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        pages = _pages(blocks, painter)
        for number, page in enumerate(pages, 1):
            progress(
                number / len(pages), tr("Writing page {number} of {count}", number=number, count=len(pages))
            )
            if number > 1:
                writer.newPage()
            for top, strip in page:
                strip.draw(top)
    return bytes(content.data().data())


def page_pictures(blocks: Sequence[Block], width: int, most: int) -> tuple[list[QImage], int]:
    """The first pages as they will be printed, and how many there are in all."""
    whole, inside = _paper().fullRectPixels(DOTS_PER_INCH), _paper().paintRectPixels(DOTS_PER_INCH)
    sheet, pictures = QImage(width, width * whole.height() // whole.width(), QImage.Format.Format_RGB32), []
    # So that the text is measured as on paper, and breaks at the same places.
    sheet.setDotsPerMeterX(per_metre := round(DOTS_PER_INCH / 0.0254))
    sheet.setDotsPerMeterY(per_metre)
    with QPainter(sheet) as painter:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.scale(scale := width / whole.width(), scale)
        painter.translate(inside.topLeft())
        pages = _pages(blocks, painter)
        for page in pages[:most]:
            painter.fillRect(whole.translated(-inside.topLeft()), "white")
            for top, strip in page:
                strip.draw(top)
            pictures.append(sheet.copy())
    return pictures, len(pages)


def _paper() -> QPageLayout:
    sizes = QPageSize.PageSizeId
    size = QPageSize(sizes.Letter if QLocale.system().territory() in _ON_LETTER_PAPER else sizes.A4)
    return QPageLayout(
        size, QPageLayout.Orientation.Portrait, QMarginsF(19, 18, 19, 12), QPageLayout.Unit.Millimeter
    )


def _title(blocks: Sequence[Block]) -> str:
    return next(block.text for block in blocks if isinstance(block, Heading))


def _pages(blocks: Sequence[Block], painter: QPainter) -> list[list[tuple[float, Strip]]]:
    """Each with its foot."""
    room = _paper().paintRectPixels(DOTS_PER_INCH)
    setter = Typesetter(painter, room.width())
    strips = [setter.strips(block) for block in blocks]
    for before, block in zip(strips, blocks[1:], strict=False):
        # A note alone on a page would not say what it is about.
        if before and isinstance(block, Paragraph) and block.style in ("note", "warning"):
            before[-1] = replace(before[-1], keeps_next=True)
    pages = paginate(strips, room.height() - _FOOT)
    for number, page in enumerate(pages, 1):
        texts = [
            shortened(_title(blocks), 70),
            tr("Page {number} of {count}", number=number, count=len(pages)),
        ]
        foot = setter.row(texts, [0.8, 0.2], [MUTED, replace(MUTED, right=True)])
        page.append((room.height() - foot.height, foot))
    return pages


def paginate(blocks: Sequence[Sequence[Strip]], room: float) -> list[list[tuple[float, Strip]]]:
    """Each page's strips, with their tops."""
    pages: list[list[tuple[float, Strip]]] = [[]]
    used = 0.0
    for group in _unbroken(blocks, room):
        for position, strip in enumerate(group):
            needed = _height(group) if position == 0 and _height(group) <= room else _height([strip])
            if pages[-1] and used + needed > room:
                pages.append([(0, strip.header)] if strip.header else [])
                used = strip.header.height if strip.header else 0
            top = used + strip.gap if pages[-1] else 0
            pages[-1].append((top, strip))
            used = top + strip.height
    return pages


def _unbroken(blocks: Sequence[Sequence[Strip]], room: float) -> Iterator[list[Strip]]:
    group: list[Strip] = []
    for strips in blocks:
        is_short = _height(strips) <= room
        for number, strip in enumerate(strips, 1):
            group.append(strip)
            # Only what is longer than a page breaks, with at least a few rows on either side.
            may_break = number == len(strips) or (not is_short and 5 <= number <= len(strips) - 3)
            if may_break and not strip.keeps_next:
                yield group
                group = []
    yield group


def _height(strips: Sequence[Strip]) -> float:
    return sum(strip.gap + strip.height for strip in strips)
