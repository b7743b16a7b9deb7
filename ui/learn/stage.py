"""A scene's pictures, side by side. Those that can are redrawn in place, so that nothing flickers."""

from typing import Any

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QRegion
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QWidget

from workbench.jobs import WorkerPool
from workbench.lessons.lesson import Gesture, Scene
from workbench.plugins import View

from ..plots.chart import Chart
from ..plots.frame import PlotFrame
from ..selection import Link, Selection
from ..views.widgets import widget_for
from ..widgets.layout import Holder, column, panel, row
from ..widgets.table import Table
from ..widgets.text import ElidedLabel, tip
from ..zoom import scaled

_REACH_PIXELS = 12
_LEAST_HEIGHT, _LEAST_OF_A_PANE = 230, 170
_PHASES: dict[QEvent.Type, Any] = {
    QEvent.Type.MouseButtonPress: "press",
    QEvent.Type.MouseButtonDblClick: "press",
    QEvent.Type.MouseMove: "move",
    QEvent.Type.MouseButtonRelease: "release",
}


class Pane(QWidget):
    """A picture under its title."""

    touched = Signal(object)

    def __init__(self, link: Link, pool: WorkerPool) -> None:
        super().__init__()
        self._link, self._pool = link, pool
        self.view: View | None = None
        self.title, self._holder = ElidedLabel("", "heading"), Holder()
        self.title.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.touchable = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setLayout(column(self.title, (self._holder, 1), gap=0))

    @property
    def picture(self) -> Any:
        return self._holder.content

    def show_view(self, view: View, touchable: bool) -> None:
        self.title.setText(view.title)
        self.title.setToolTip(tip(view.caption or view.title))
        if type(view) is type(self.view) and hasattr(self.picture, "show_view"):
            self.picture.show_view(view)
        else:
            self._holder.hold(self._build(view))
        self.view, self.touchable = view, touchable
        if isinstance(self.picture, PlotFrame):
            self.picture.show_picture_alone()
            if isinstance(chart := self.picture.canvas, Chart):
                chart.viewport().installEventFilter(self)
                chart.viewport().setCursor(
                    Qt.CursorShape.CrossCursor if touchable else Qt.CursorShape.ArrowCursor
                )

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not (self.touchable and isinstance(event, QMouseEvent) and event.type() in _PHASES):
            return False
        if Qt.MouseButton.LeftButton not in event.buttons() | event.button():
            return False
        chart = self.picture.canvas
        point = chart.box.mapSceneToView(chart.mapToScene(event.position().toPoint()))
        width, height = chart.pixel_size()
        reach = (_REACH_PIXELS * width, _REACH_PIXELS * height)
        self.touched.emit(Gesture(_PHASES[event.type()], point.x(), point.y(), reach))
        return True

    def _build(self, view: View) -> QWidget:
        made = widget_for(view, self._link, self._pool)
        if not isinstance(made, PlotFrame) and (table := made.findChild(Table)) is not None:
            # The lesson's frame has the caption and the buttons.
            made.deleteLater()
            _wrap_to_fit(table)
            return panel(column(table, margin=4))
        return made


def _wrap_to_fit(table: Table) -> None:
    """The widest column takes the room that is left, so that a long rule is read without scrolling."""
    header, modes = table.horizontalHeader(), QHeaderView.ResizeMode
    widest = max(range(header.count()), key=header.sectionSize)
    header.setSectionResizeMode(modes.ResizeToContents)
    header.setSectionResizeMode(widest, modes.Stretch)
    table.setWordWrap(True)
    table.verticalHeader().setSectionResizeMode(modes.ResizeToContents)


class Stage(Holder):
    """It serves as the canvas of a `PlotFrame`, which copies and saves all its pictures as one."""

    touched = Signal(object)

    def __init__(self, pool: WorkerPool) -> None:
        super().__init__()
        self._pool, self._link = pool, Link(Selection(self), "lesson")
        self._shape: object = None
        self.panes: list[Pane] = []

    def show_scene(self, scene: Scene) -> None:
        heights = [len(views) for views in scene.columns]
        if self._shape != (shape := (heights, list(scene.widths))):
            self._shape = shape
            self.setMinimumHeight(scaled(max(_LEAST_HEIGHT, _LEAST_OF_A_PANE * max(heights))))
            columns = [[Pane(self._link, self._pool) for _ in range(height)] for height in heights]
            self.panes = [pane for panes in columns for pane in panes]
            for pane in self.panes:
                pane.touched.connect(self.touched)
            stacks = [column(*((pane, 1) for pane in panes), gap=2) for panes in columns]
            self.hold(panel(row(*zip(stacks, scene.widths or [1] * len(stacks), strict=True), gap=2)))
        for pane, view in zip(self.panes, (view for views in scene.columns for view in views), strict=True):
            pane.show_view(view, view.title == scene.touchable)

    def reset_view(self) -> None:
        for pane in self.panes:
            if isinstance(pane.picture, PlotFrame):
                pane.picture.canvas.reset_view()

    def draw(self, painter: QPainter) -> None:
        self.render(painter, QPoint(), QRegion(), QWidget.RenderFlag.DrawChildren)
