"""The editor of a drawn tree: the instances at a node on the left, and the tree on the right."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from workbench.data import Array
from workbench.errors import WorkbenchError
from workbench.jobs import Failure
from workbench.language import tr
from workbench.plugins import Scheme
from workbench.plugins.drawn_tree import Region
from workbench.project.drawing import Drawing

from ...plots.tree.canvas import TreeCanvas
from ...theme import GAP
from ...widgets.dialog import Dialog
from ...widgets.layout import Holder, button, column, panel, row
from ...widgets.notice import Notice
from ...widgets.schemes.chooser import Chooser
from ...widgets.text import label
from .plot import NodePlot


class DrawingDialog(Dialog):
    """Each change is told at once, so that closing it loses nothing."""

    changed = Signal()

    def __init__(self, drawing: Drawing, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Draw the tree"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._drawing, self._fault = drawing, Notice()
        self.plot, self._tree = NodePlot(drawing), Holder()
        self.plot.pen.drawn.connect(self._draw)
        self._reading = label(role="heading", wrap=True)
        self._undo = button(tr("Undo"), partial(self._do, drawing.undo))
        self._redo = button(tr("Redo"), partial(self._do, drawing.redo))
        self._undo.setShortcut(QKeySequence.StandardKey.Undo)
        self._redo.setShortcut(QKeySequence.StandardKey.Redo)
        self._prune = button(tr("Remove this split"), partial(self._do, drawing.make_leaf))
        self._learns = QCheckBox(tr("Put a learner at this leaf"))
        self._learns.clicked.connect(self._toggle_learner)
        self._chooser, self._scheme = Chooser("classifier", lambda: drawing.data.schema), QLineEdit()
        self._scheme.setAccessibleName(tr("The leaf's learner"))
        self._chooser.chosen.connect(self._put_learner)
        self._scheme.editingFinished.connect(self._read_learner)
        self._learner = panel(row((self._chooser, 1), (self._scheme, 1)))
        tree_side = column(
            row(self._undo, self._redo, self._prune, None),
            (panel(column(self._tree, margin=4), "card"), 1),
            label(tr("Click a node to see its instances and to draw there."), "muted", wrap=True),
            self._learns,
            self._learner,
            gap=6,
        )
        fair = label(
            tr("You can see the answers here, so only a supplied test set is a fair test."),
            "muted",
            wrap=True,
        )
        done = button(tr("Done"), self.accept, role="primary")
        below = row((column(self._reading, fair, gap=0), 1), done)
        self.setLayout(
            column((row((self.plot, 3), (tree_side, 2), gap=2 * GAP), 1), self._fault, below, margin=GAP + 4)
        )
        self.resize(1000, 640)
        self._show()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        pen = self.plot.pen
        if pen.corners and event.key() == Qt.Key.Key_Escape:
            pen.cancel()
        elif event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            pen.finish()
        else:
            super().keyPressEvent(event)

    def _draw(self, corners: Array) -> None:
        self._do(partial(self._drawing.draw, *self.plot.axes(), corners, self.plot.canvas.pixel_size()))

    def _toggle_learner(self, is_wanted: bool) -> None:
        if is_wanted:
            self._put_learner("J48" if self._drawing.counts.target.is_nominal else "LinearRegression")
        else:
            self._do(self._drawing.make_leaf)

    def _read_learner(self) -> None:
        if self._scheme.isModified():
            self._put_learner(self._scheme.text())

    def _put_learner(self, text: str) -> None:
        self._do(lambda: self._drawing.make_leaf(Scheme.parse(text, "classifier")))

    def _do(self, change: Callable[[], None]) -> None:
        self._fault.hide()
        try:
            change()
        except WorkbenchError as fault:
            self._fault.fail(Failure.of(fault))
        self._show()
        self.changed.emit()

    def _pick(self, node: int) -> None:
        if node >= 0:
            self._drawing.node = node
            self._show_node()

    def _show(self) -> None:
        drawing = self._drawing
        self.tree = TreeCanvas(drawing.counts.view())
        self.tree.setAccessibleName(tr("Tree"))
        self.tree.set_all_open(True)
        self.tree.picked.connect(self._pick)
        self._tree.hold(self.tree)
        self._reading.setText(drawing.reading())
        self._undo.setEnabled(drawing.can_undo)
        self._redo.setEnabled(drawing.can_redo)
        self._show_node()

    def _show_node(self) -> None:
        node = self._drawing.tree.nodes[self._drawing.node]
        self.tree.chosen = self._drawing.node
        self.tree.update()
        self.plot.show_node()
        self._prune.setEnabled(isinstance(node, Region))
        self._learns.setEnabled(not isinstance(node, Region))
        self._learns.setChecked(isinstance(node, Scheme))
        self._scheme.setText(str(node) if isinstance(node, Scheme) else "")
        self._learner.setVisible(isinstance(node, Scheme))
        if isinstance(node, Scheme):
            self._chooser.show_plugin(node.plugin)
