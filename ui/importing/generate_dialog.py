"""Make up a data set with a known shape."""

from PySide6.QtWidgets import QWidget

from workbench.language import tr
from workbench.plugins import Scheme
from workbench.plugins.registry import registry
from workbench.project import opening
from workbench.project.document import State

from ..plots.attribute_scatter import AttributeScatter
from ..selection import Link, Selection
from ..widgets.layout import column, panel
from ..widgets.preview_dialog import PreviewDialog
from ..widgets.schemes.editor import SchemeEditor
from ..workspace import Workspace
from ..zoom import scaled


class GenerateDialog(PreviewDialog):
    def __init__(self, workspace: Workspace, parent: QWidget) -> None:
        super().__init__(workspace, tr("Generate data"), tr("Open"), parent)
        self.editor = SchemeEditor("generator", Scheme(registry().plugins("generator")[0].name), lambda: None)
        settings = panel(column(self.editor, None))
        settings.setFixedWidth(scaled(290))
        self.lay_out(settings)
        self.editor.changed.connect(self._ask)
        self._ask()

    def show_preview(self, outcome: State) -> None:
        self.offer(outcome)
        plot = AttributeScatter(outcome.data, Link(Selection(self), ""), (0, 1))
        plot.select_button.hide()
        plot.redraw()
        self.preview.hold(plot)

    def _ask(self) -> None:
        if (scheme := self.editor.valid_scheme()) is None:
            self.task.stop()
            self.offer(None)
        else:
            self.request(opening.from_generator, scheme)
