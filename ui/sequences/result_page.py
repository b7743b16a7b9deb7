"""The sub-tabs of a sequence model's result."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtWidgets import QWidget

from workbench.analyses.sequences import views
from workbench.analyses.sequences.classes import Classified
from workbench.analyses.sequences.decoding import Decoded
from workbench.analyses.sequences.pictures import diagram_view, model_views, tracks_view
from workbench.analyses.sequences.tracks import TRELLIS_STATES, board_of
from workbench.language import tr, trc
from workbench.plugins.markov_tables import MarkovTables
from workbench.plugins.sequences import FittedSequenceModel
from workbench.project.runs import Run
from workbench.views.nested import made

from ..files import Files
from ..results.page import ResultPage
from ..widgets.data_table import DataTablePanel
from ..widgets.layout import Holder, button, column, combo, panel, row
from ..widgets.tabs import LazyPage, SubTabs
from ..widgets.text import label, shortened
from ..workspace import Workspace
from .board import BoardPlot
from .counts import CountsPage
from .trellis import TrellisPlot
from .using import UsePage


@dataclass(frozen=True)
class Actions:
    add_column: Callable[[Decoded], None]
    use_count: Callable[[int], None]
    edit_copy: Callable[[MarkovTables], None]


class SequencePage(ResultPage):
    def __init__(self, run: Run, workspace: Workspace, files: Files, actions: Actions) -> None:
        super().__init__(run, workspace)
        self._files, self._actions = files, actions
        if isinstance(run.result, Decoded):
            self._add_decoded(run.result)
        else:
            self._add_classified(run.result)
        self.add_text_report()

    def _add_decoded(self, result: Decoded) -> None:
        tables, has_steps = result.model.tables, len(result.sequences) > 0
        if not has_steps:
            self.add_summary(lambda: self.widget_of(diagram_view(tables)))
        elif board := board_of(tables.states):
            self.add_summary(partial(BoardPlot, result, board))
        else:
            self.add_summary(lambda: self.widget_of(tracks_view(result)))
        self.add_pictures(before="model")
        if has_steps:
            if len(tables.states) <= TRELLIS_STATES:
                self.add(tr("Trellis"), partial(TrellisPlot, result), "trellis")
            link = self.workspace.link(self.run.key) if result.source.has_row_per_sequence else self.link
            self.add(
                trc("of a sequence", "Steps"),
                lambda: DataTablePanel(views.steps_table(result), link, trc("of a sequence", "Steps"), None),
                "steps",
            )
        self.add_pictures()
        if result.scheme.build().count_option:
            self.add(
                tr("How many?"),
                partial(CountsPage, result, self.workspace.pool, self._actions.use_count),
                "how many?",
            )
        self.add(tr("Use"), partial(self._use_page, result.model), "use")
        if has_steps and self.run.result.request.typed is None:
            hint = tr("Add the likeliest path to the data, as the step AddDecodedState in the recipe")
            self._add_button = button(tr("Add as column"), partial(self._actions.add_column, result), hint)
            self.setCornerWidget(self._add_button)

    def _add_classified(self, result: Classified) -> None:
        # The confusion matrix, which is small enough to need no tab of its own.
        self.add_summary(partial(self.widget_of, made(self.pictures.pop(0))))
        self.add_pictures(pages={"models": LazyPage(partial(self._by_class, result, self._model_tabs))})
        self.add(tr("Use"), partial(self._by_class, result, self._use_page), "use")

    def _by_class(self, result: Classified, build: Callable[[FittedSequenceModel], QWidget]) -> QWidget:
        models, box = [*result.models.values()], combo(tr("Class"), 20)
        box.addItems([shortened(result.target.labels[code], 60) for code in result.models])
        holder = Holder(build(models[0]))

        def show(position: int) -> None:
            before, page = holder.content, build(models[position])
            if isinstance(before, SubTabs) and isinstance(page, SubTabs):
                page.setCurrentIndex(before.currentIndex())
            holder.hold(page)

        box.currentIndexChanged.connect(show)
        return panel(column(row(label(tr("The model of the class")), box, None), (holder, 1)))

    def _model_tabs(self, model: FittedSequenceModel) -> QWidget:
        return self.widget_of(model_views(model))

    def _use_page(self, model: FittedSequenceModel) -> QWidget:
        return UsePage(model, self.workspace, self._files, self._actions.edit_copy)
