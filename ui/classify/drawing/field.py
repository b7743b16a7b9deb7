"""The field of an option that holds a drawn tree."""

from typing import Any

from PySide6.QtWidgets import QWidget

from workbench.errors import WorkbenchError
from workbench.language import tr, trn
from workbench.plugins import Option
from workbench.plugins.drawn_tree import DrawnTree
from workbench.project.drawing import Drawing

from ...widgets.layout import button, column, panel, row
from ...widgets.notice import Notice
from ...widgets.schemes.fields import Context, Field
from ...widgets.text import ElidedLabel
from ...workspace import Workspace


class DrawingField(Field):
    wide = True

    def __init__(self, workspace: Workspace, option: Option[Any], value: DrawnTree, context: Context) -> None:
        super().__init__(option, value, context)
        self._workspace = workspace

    def build(self, value: DrawnTree) -> QWidget:
        self._size, self._notice = ElidedLabel(role="muted"), Notice(stacked=True)
        self.put(value)
        return panel(column(row(button(tr("Draw the tree…"), self._open), (self._size, 1)), self._notice))

    def value(self) -> DrawnTree:
        return self._tree

    def put(self, value: DrawnTree) -> None:
        self._tree, count = value, len(value.regions)
        self._size.setText(trn("{n} region", "{n} regions", count) if count else tr("Nothing is drawn yet"))
        self.announce()

    def _open(self, afresh: bool = False) -> None:
        from .dialog import DrawingDialog

        if (state := self._workspace.state) is None:
            return
        try:
            drawing = Drawing(state.data, DrawnTree() if afresh else self._tree)
        except WorkbenchError as fault:
            again = (
                [(tr("Draw a new tree"), lambda: self._open(True))]
                if self._tree.regions and not afresh
                else []
            )
            self._notice.say(str(fault), "warning", again)
            return
        self._notice.hide()
        dialog = DrawingDialog(drawing, self)
        dialog.changed.connect(lambda: self.put(drawing.tree))
        dialog.open()
