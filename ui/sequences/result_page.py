"""The sub-tabs of a sequence model's result."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from workbench.analyses.sequences import views
from workbench.analyses.sequences.classes import Classified
from workbench.analyses.sequences.decoding import Decoded
from workbench.analyses.sequences.tracks import TRELLIS_STATES, board_of
from workbench.plugins.markov_tables import MarkovTables
from workbench.plugins.sequences import FittedSequenceModel
from workbench.project.runs import Run

from ..files import Files
from ..plots.views import widget_for
from ..widgets.data_table import DataTablePanel
from ..widgets.layout import Holder, button, column, combo, panel, row
from ..widgets.summary import Summary
from ..widgets.tabs import SubTabs
from ..widgets.text import label, shortened
from ..widgets.text_page import TextPage
from ..workspace import Workspace
from .board import BoardPlot
from .counts import CountsPage
from .diagram import state_diagram
from .tracks import TracksPlot
from .trellis import TrellisPlot
from .using import UsePage


@dataclass(frozen=True)
class Actions:
    add_column: Callable[[Decoded], None]
    use_count: Callable[[int], None]
    edit_copy: Callable[[MarkovTables], None]


class SequencePage(SubTabs):
    def __init__(self, run: Run, workspace: Workspace, files: Files, actions: Actions) -> None:
        super().__init__()
        self._run, self._workspace, self._files, self._actions = run, workspace, files, actions
        self._link = workspace.link(run.origin_key)
        self._view = partial(widget_for, link=self._link, pool=workspace.pool)
        if isinstance(run.result, Decoded):
            self._add_decoded(run.result)
        else:
            self._add_classified(run.result)
        self.add(self.tr("Text report"), partial(TextPage, run.report, self.tr("Text report")), "text report")

    def _add_decoded(self, result: Decoded) -> None:
        tables, has_steps, board = (
            result.model.tables,
            len(result.sequences) > 0,
            board_of(result.model.tables.states),
        )
        tracks: Callable[[], QWidget] = partial(TracksPlot, result, self._link)
        picture = partial(BoardPlot, result, board) if board else tracks
        self.add(
            self.tr("Summary"),
            lambda: Summary(self._run, picture() if has_steps else state_diagram(tables)),
            "summary",
        )
        if has_steps:
            self.add(self.tr("Along the sequence"), tracks, "along the sequence")
            if len(tables.states) <= TRELLIS_STATES:
                self.add(self.tr("Trellis"), partial(TrellisPlot, result), "trellis")
            link = self._workspace.link(self._run.key) if result.source.has_row_per_sequence else self._link
            self.add(
                self.tr("Steps"),
                lambda: DataTablePanel(views.steps_table(result), link, self.tr("Steps"), None),
                "steps",
            )
        self.add(self.tr("Model"), partial(self._model_tabs, result.model), "model")
        if result.scheme.build().count_option:
            self.add(
                self.tr("How many?"),
                partial(CountsPage, result, self._workspace.pool, self._actions.use_count),
                "how many?",
            )
        self.add(self.tr("Use"), partial(self._use_page, result.model), "use")
        if has_steps and self._run.result.request.typed is None:
            hint = self.tr("Add the likeliest path to the data, as the step AddDecodedState in the recipe")
            self._add_button = button(
                self.tr("Add as column"), partial(self._actions.add_column, result), hint
            )
            self.setCornerWidget(self._add_button)

    def _add_classified(self, result: Classified) -> None:
        self.add(
            self.tr("Summary"),
            lambda: Summary(self._run, self._view(views.confusion_view(result))),
            "summary",
        )
        self.add(self.tr("Predictions"), lambda: self._view(views.predictions_view(result)), "predictions")
        self.add(self.tr("Models"), partial(self._by_class, result, self._model_tabs), "models")
        self.add(self.tr("Use"), partial(self._by_class, result, self._use_page), "use")

    def _by_class(self, result: Classified, build: Callable[[FittedSequenceModel], QWidget]) -> QWidget:
        models, box = [*result.models.values()], combo(self.tr("Class"), 20)
        box.addItems([shortened(result.target.labels[code], 60) for code in result.models])
        holder = Holder(build(models[0]))

        def show(position: int) -> None:
            before, page = holder.content, build(models[position])
            if isinstance(before, SubTabs) and isinstance(page, SubTabs):
                page.setCurrentIndex(before.currentIndex())
            holder.hold(page)

        box.currentIndexChanged.connect(show)
        return panel(column(row(label(self.tr("The model of the class")), box, None), (holder, 1)))

    def _model_tabs(self, model: FittedSequenceModel) -> SubTabs:
        tabs = SubTabs(inner=True)
        tabs.add(self.tr("State diagram"), partial(state_diagram, model.tables))
        for view in (
            *views.table_views(model.tables),
            *([views.learning_view(model)] if model.histories else []),
        ):
            tabs.add(view.title, partial(self._view, view))
        return tabs

    def _use_page(self, model: FittedSequenceModel) -> QWidget:
        return UsePage(model, self._workspace, self._files, self._actions.edit_copy)
