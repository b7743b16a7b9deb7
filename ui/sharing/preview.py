"""A report's pages, as they will be saved."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QLabel, QWidget

from workbench.export.blocks import Block
from workbench.export.outline import Drawn, Outline
from workbench.export.parts import Reported
from workbench.export.plan import Plan
from workbench.jobs import Failure, WorkerPool
from workbench.language import tr, trn

from ..tasks import Background, Task
from ..widgets.busy import Busy
from ..widgets.layout import Holder, column, panel, row, scrolling
from ..widgets.notice import EmptyPane
from ..widgets.text import label
from .exporting import draw_missing
from .pdf import page_pictures

_WIDTH, _MOST_PAGES, _TYPING_MILLISECONDS = 540, 12, 200


class Preview(QWidget):
    """A worker draws each part once, so that typing and moving parts only set the pages again."""

    def __init__(self, pool: WorkerPool) -> None:
        super().__init__()
        self._items: Sequence[Reported] = ()
        self._plan = Plan()
        self._drawn: dict[str, Sequence[Block]] = {}
        self.task, self._setting = Task(pool, self), Background(self)
        self.task.done.connect(self._take)
        for work in (self.task, self._setting):
            work.failed.connect(self._fail)
        self._waiting = QTimer(self, singleShot=True, interval=_TYPING_MILLISECONDS)
        self._waiting.timeout.connect(self._draw)
        self._count, self._pages = label(role="muted"), Holder()
        area = scrolling(self._pages)
        area.setFixedWidth(_WIDTH + area.verticalScrollBar().sizeHint().width() + 6)
        self.setLayout(
            column(row(label(tr("Preview"), "heading"), self._count, None, Busy(self.task)), (area, 1))
        )

    def show_report(self, items: Sequence[Reported], plan: Plan, are_new: bool) -> None:
        """`are_new` says that the items are not what they were, so that nothing drawn can be kept."""
        if are_new or plan.is_short != self._plan.is_short:
            self._drawn.clear()
            self.task.discard()
        self._items, self._plan = items, plan
        self._waiting.start()

    def _draw(self) -> None:
        outline = Outline(self._items, self._plan)
        if any(part.key not in self._drawn for part in outline.to_draw):
            self._pages.setEnabled(False)
            self.task.update(draw_missing, self._items, self._plan, set(self._drawn))
            return
        blocks, width = [*outline.blocks(self._drawn)], round(2 * _WIDTH * self.devicePixelRatioF())
        self._setting.run(lambda: page_pictures(blocks, width, _MOST_PAGES), self._show)

    def _take(self, drawn: Drawn) -> None:
        self._drawn |= drawn
        self._draw()

    def _show(self, found: tuple[list[QImage], int]) -> None:
        (pictures, count), sheets = found, []
        for picture in pictures:
            half = picture.scaledToWidth(picture.width() // 2, Qt.TransformationMode.SmoothTransformation)
            half.setDevicePixelRatio(half.width() / _WIDTH)
            sheets.append(QLabel(pixmap=QPixmap.fromImage(half)))
        more = [label(tr("The later pages are not shown here."), "muted")] if count > len(pictures) else []
        self._count.setText(trn("{n} page", "{n} pages", count))
        self._pages.hold(panel(column(*sheets, *more, None)))
        self._pages.setEnabled(True)

    def _fail(self, failure: Failure) -> None:
        self._count.clear()
        self._pages.hold(EmptyPane(failure.message, failure.advice))
        self._pages.setEnabled(True)
