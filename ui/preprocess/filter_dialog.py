"""Choose a filter, set it up, and see the data before and after it."""

from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from workbench.errors import WorkbenchError
from workbench.jobs import Failure
from workbench.language import tr
from workbench.plugins import Scheme
from workbench.plugins.reshaping import Reshaper
from workbench.project import editing
from workbench.project.previews import StepPreview, preview_step

from ..selection import Link, Selection
from ..views.widgets import widget_for
from ..widgets.layout import Holder, column, panel, scrolling
from ..widgets.notice import EmptyPane, notices
from ..widgets.preview_dialog import PreviewDialog
from ..widgets.schemes.chooser import PluginList, display_name
from ..widgets.schemes.editor import SchemeEditor
from ..widgets.tabs import SubTabs
from ..widgets.text import label
from ..workspace import Workspace
from ..zoom import scaled
from .before_after import Histograms, Tables


class FilterDialog(PreviewDialog):
    """Adds a step, or with `position` edits the one there."""

    def __init__(self, workspace: Workspace, position: int | None, parent: QWidget) -> None:
        title = tr("Add a filter") if position is None else tr("Edit a step")
        super().__init__(workspace, title, tr("Apply"), parent)
        assert workspace.state is not None
        self._base, self._position = workspace.state, position
        self._schema = (
            self._base.prepared if position is None else editing.before_step(self._base, position)
        ).data.schema
        self.filters = PluginList("filter", self._schema)
        self.filters.setFixedWidth(scaled(235))
        self.editor: SchemeEditor | None = None
        self._first_need = ""
        self.tabs: SubTabs | None = None
        self._settings = Holder()
        self._settings.setFixedWidth(scaled(280))
        self._typing = QTimer(self, singleShot=True, interval=150)
        self._typing.timeout.connect(self._ask)
        self.lay_out(self.filters, self._settings)
        self._show_nothing()
        if position is not None:
            scheme = self._base.prepared.recipe.steps[position].scheme
            self.filters.go_to(display_name(scheme.plugin))
            self._edit(scheme)
        self.filters.current.connect(lambda name: self._edit(self.filters.found.pasted or Scheme(name)))
        self.filters.search.textChanged.connect(self._searched)

    def show_preview(self, outcome: StepPreview) -> None:
        self.offer(outcome.state)
        before, self.tabs = self.tabs and self.tabs.current_name, SubTabs()
        self.tabs.add(tr("Histograms"), partial(Histograms, outcome))
        self.tabs.add(tr("Tables"), partial(Tables, outcome))
        unshared = Link(Selection(self.tabs), "")
        for view in outcome.views:
            self.tabs.add(view.title, partial(widget_for, view, unshared, self.workspace.pool))
        self.tabs.open(before or (tr("Tables") if outcome.reshapes else ""))
        self.summary = label(outcome.summary, "heading", wrap=True)
        self.preview.hold(panel(column(self.summary, *notices(outcome.notes), (self.tabs, 1))))

    def show_failure(self, failure: Failure) -> None:
        self.tabs = None
        super().show_failure(failure)
        scheme = self.editor and self.editor.valid_scheme()
        if scheme and not scheme.changed and not failure.details:
            self._first_need = failure.message
        # What a filter needs from the start is nobody's mistake.
        if failure.message == self._first_need:
            self.fault.hide()
            self.preview.hold(EmptyPane(failure.message, failure.advice))

    def _searched(self) -> None:
        if not self.filters.items() or self.filters.found.remark:
            self._show_nothing()

    def _show_nothing(self) -> None:
        self._typing.stop()
        self.task.stop()
        self.offer(None)
        self.fault.hide()
        self.editor = self.tabs = None
        self._settings.hold(None)
        self.preview.hold(
            EmptyPane(
                tr("Pick a filter on the left"), tr("You will see what it does before anything changes.")
            )
        )

    def _edit(self, scheme: Scheme) -> None:
        if scheme.plugin.group == Reshaper.group:
            # Its preview opens on the tables, whichever page the filter before it showed.
            self.tabs = None
        self.editor = SchemeEditor("filter", scheme, lambda: self._schema)
        self.editor.form.chooser.hide()
        self.editor.form.point_out(self.filters.options_sought(scheme.name))
        self._title = label(role="heading", wrap=True)
        self.editor.changed.connect(self._changed)
        self._settings.hold(scrolling(panel(column(self._title, self.editor, None))))
        self._changed()

    def _changed(self) -> None:
        # A form that was put away still tells of losing the focus.
        if self.editor is None:
            return
        self._title.setText(self.editor.form.chooser.currentText())
        self.offer(None)
        self.task.discard()
        self._typing.start()

    def _ask(self) -> None:
        assert self.editor is not None
        try:
            self.request(preview_step, self._base, self._position, self.editor.scheme())
        except WorkbenchError as fault:
            self.show_failure(Failure.of(fault))
