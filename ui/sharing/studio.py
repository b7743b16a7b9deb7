"""Draws the window's plots off screen, for a report."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import Any, cast

from PySide6.QtCore import QBuffer, QCoreApplication, QEvent, QIODevice, Qt, QTimer
from PySide6.QtWidgets import QApplication, QWidget

from workbench.export.blocks import PICTURE_WIDTH, Block, Paragraph, Picture
from workbench.export.data_plot import DataPlot
from workbench.jobs import Failure, Listener, WorkerPool
from workbench.language import tr
from workbench.plugins import View
from workbench.plugins.progress import SILENT

from ..plots.bars import BarsPlot
from ..plots.canvas import Canvas
from ..plots.chart import Chart
from ..plots.frame import PlotFrame, plot_frame_in
from ..plots.heat_map import HeatMapCanvas
from ..plots.tiles import Tiles
from ..plots.tree.canvas import TreeCanvas
from ..qt_language import prepare_for_language
from ..selection import Link, Selection
from ..tasks import Background, Task
from ..theme import apply_theme
from ..views.widgets import widget_for
from ..visualize.catalogue import offers
from ..visualize.job_page import JobPage
from ..visualize.scene import Scene

SHARPNESS = 3
_USUAL_HEIGHT, _DIAGRAM_HEIGHT, _TALLEST = 340, 480, 700


@cache
def start_qt() -> QCoreApplication:
    """For a process without a window, such as a worker."""
    if (application := QApplication.instance()) is None:
        # Markers and dense scatter plots are drawn at the screen's density, whatever the picture's.
        os.environ |= {"QT_SCALE_FACTOR": str(SHARPNESS), "QT_ENABLE_HIGHDPI_SCALING": "0"}
        # On Windows the platform without a screen has no fonts.
        application = QApplication(["workbench", *["-platform", "offscreen"] * (sys.platform != "win32")])
        prepare_for_language(application)
    apply_theme("light")
    return application


class _AtOnce:
    """Takes the place of the workers, since this process is one."""

    def submit(
        self, function: Callable[..., Any], arguments: tuple[Any, ...], listener: Listener
    ) -> "_AtOnce":
        try:
            listener.done(function(*arguments, progress=SILENT))
        except Exception as fault:
            listener.failed(Failure.of(fault))
        return self

    def stop(self) -> None:
        """Its work is over by the time that anyone could ask."""


class Studio:
    def __init__(self) -> None:
        start_qt()
        self._link = Link(Selection(), "report")

    def of_view(self, view: View) -> Iterator[Block]:
        yield _taken(view.title, partial(widget_for, view, self._link, cast(WorkerPool, _AtOnce())))

    def of_data(self, plot: DataPlot) -> Block:
        pool = cast(WorkerPool, _AtOnce())
        scene = Scene(plot.source.prepared, self._link, pool, dict(plot.choices), lambda key, afresh: None)

        def build() -> QWidget:
            page = next(offer for offer in offers() if offer.key == plot.key).build(scene)
            if isinstance(page, JobPage) and not page.task.running:
                page.start()
            return page

        return _taken(plot.title, build)


def _taken(title: str, build: Callable[[], QWidget]) -> Block:
    # A widget that is a window by itself has Qt complain about its size hints.
    stage, widget = QWidget(), build()
    stage.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
    widget.setParent(stage)
    try:
        # Some pages have no plot until a job has ended.
        if plot_frame_in(widget) is None:
            _settle(widget)
        if (frame := plot_frame_in(widget)) is None:
            return Paragraph(tr("“{title}” is left out, since it is not a picture.", title=title), "muted")
        _pose(widget, frame, _height_for(frame))
        canvas = frame.canvas
        remark = _open_tree(canvas) if isinstance(canvas, TreeCanvas) else ""
        if isinstance(canvas, Tiles):
            remark = _remark_on(canvas)
        elif isinstance(canvas, Canvas) and not isinstance(canvas, HeatMapCanvas):
            needed = round(canvas.bounds().height() * min(1.0, canvas.vertical_scale())) + 20
            _pose(widget, frame, max(120, min(canvas.height(), needed)))
        image, content = frame.image(SHARPNESS), QBuffer()
        content.open(QIODevice.OpenModeFlag.WriteOnly)
        image.save(content, "PNG")  # type: ignore[call-overload]
        caption = f"{frame.caption_text} {remark}".strip()
        return Picture(
            title, caption, bytes(content.data().data()), PICTURE_WIDTH, image.height() // SHARPNESS
        )
    finally:
        stage.deleteLater()
        QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def _pose(widget: QWidget, frame: PlotFrame, height: int) -> None:
    frame.canvas.setFixedSize(PICTURE_WIDTH, height)
    frame.legend.setFixedWidth(PICTURE_WIDTH)
    widget.resize(PICTURE_WIDTH + 40, height + 200)
    _settle(widget)


def _settle(widget: QWidget) -> None:
    widget.window().show()
    workers: list[Task | Background] = [*widget.findChildren(Task), *widget.findChildren(Background)]
    calm_turns = 0
    # Layout, and drawing that a timer puts off, each take a turn or two.
    while calm_turns < 4:
        QCoreApplication.processEvents()
        waits = any(timer.isSingleShot() and timer.isActive() for timer in widget.findChildren(QTimer))
        calm_turns = 0 if waits or any(worker.running for worker in workers) else calm_turns + 1
        time.sleep(0.002)


def _height_for(frame: PlotFrame) -> int:
    if isinstance(frame.canvas, TreeCanvas | Tiles):
        return _TALLEST
    if isinstance(frame.canvas, HeatMapCanvas):
        rows = len(frame.canvas.view.row_names)
        return min(_TALLEST, max(min(70 + 44 * rows, _USUAL_HEIGHT), 130 + 19 * rows))
    if isinstance(frame, BarsPlot):
        return 70 + 20 * min(25, max(4, len(frame.view.names)))
    if isinstance(frame.canvas, Chart):
        title = round(frame.canvas.up.label.boundingRect().width())
        return min(_TALLEST, max(_USUAL_HEIGHT, title + 70))
    return _DIAGRAM_HEIGHT


def _remark_on(tiles: Tiles) -> str:
    is_cut = tiles.horizontalScrollBar().maximum() or tiles.verticalScrollBar().maximum()
    return tr("Only the first tiles fit on the page.") if is_cut else ""


def _open_tree(canvas: TreeCanvas) -> str:
    """All of it where that can be read, or else the part that the window opens at first."""
    readable = canvas.is_open.copy()
    canvas.set_all_open(len(readable) <= 200)
    if len(readable) > 200 or canvas.scale < 0.62:
        canvas.show_open(readable)
    if len(canvas.nodes) == len(readable):
        return ""
    return tr(
        "The top {shown:,} of its {count:,} nodes are shown. A ⊕ marks a branch that is left out.",
        shown=len(canvas.nodes),
        count=len(readable),
    )
