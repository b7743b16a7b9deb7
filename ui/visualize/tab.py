"""Look at the data: a list of views, the chosen one, and what to do with the picked instances."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from workbench.analyses.explore.relevance import opening_view, plottable
from workbench.data import Dataset
from workbench.errors import WorkbenchError
from workbench.export.data_plot import DataPlot
from workbench.language import tr
from workbench.project.runs import used_data
from workbench.project.saved.project import VIEW

from ..files import Files
from ..theme import GAP
from ..widgets.layout import Stack, column, row
from ..widgets.notice import EmptyPane
from ..widgets.tabs import LazyPage
from ..workspace import Workspace
from .catalogue import Offer, OfferList, offers
from .picked import PickedBar
from .scene import Scene


class VisualizeTab(QWidget):
    def __init__(self, workspace: Workspace, files: Files) -> None:
        super().__init__()
        self._workspace = workspace
        self._data: Dataset | None = None
        self._choices: dict[str, Any] = {}
        self._pages = {offer.key: LazyPage(partial(self._build, offer)) for offer in offers()}
        self.list = OfferList(offers())
        self._stack = Stack()
        for page in self._pages.values():
            self._stack.addWidget(page)
        self.picked = PickedBar(workspace, files)
        self.setLayout(
            row(self.list, (column((self._stack, 1), self.picked, gap=4), 1), margin=GAP + 2, gap=12)
        )
        self.list.currentRowChanged.connect(self._stack.setCurrentIndex)
        self._key = ""
        workspace.changed.connect(self._follow_data)

    @property
    def shown(self) -> Any:
        page = self._stack.currentWidget()
        return page.content if isinstance(page, LazyPage) else None

    def open_view(self, key: str, afresh: bool = False) -> None:
        if afresh:
            self._pages[key].invalidate()
        self.list.setCurrentRow(list(self._pages).index(key))

    def opened_plots(self) -> list[DataPlot]:
        """Those that have been looked at with this data, as they are set."""
        from ..plots.frame import plot_frame_in

        if (state := self._workspace.state) is None:
            return []
        source, choices = used_data(state.origin, state.prepared), dict(self._choices)
        return [
            DataPlot(offer.key, offer.title, source, choices)
            for offer in offers()
            if plot_frame_in(self._pages[offer.key]) is not None
        ]

    def plot_in_view(self, plots: Sequence[DataPlot]) -> DataPlot | None:
        return next((plot for plot in plots if self._pages[plot.key].isVisible()), None)

    def keep(self) -> dict[str, Any]:
        return {
            VIEW: {"shown": list(self._pages)[self._stack.currentIndex()], "choices": dict(self._choices)}
        }

    def restore(self, kept: Mapping[str, Any]) -> None:
        view, state = kept.get(VIEW, {}), self._workspace.state
        self._data, self._key = (state.data, state.origin.key) if state else (None, "")
        self._choices = dict(view.get("choices", {}))
        shown = view.get("shown")
        self._start_over(list(self._pages).index(shown) if shown in self._pages else self._first_view())

    def _follow_data(self) -> None:
        state = self._workspace.state
        if state is None or state.data is self._data:
            return
        is_new, self._data, self._key = state.origin.key != self._key, state.data, state.origin.key
        if is_new:
            self._choices.clear()
        self._start_over(self._first_view() if is_new else self._stack.currentIndex())

    def _first_view(self) -> int:
        return list(self._pages).index("matrix" if self._data is None else opening_view(self._data))

    def _start_over(self, shown: int) -> None:
        # Hidden, so that no view is built that is about to be left.
        self._stack.hide()
        for page in self._pages.values():
            # Dropping the old view also stops its job and lets its data go.
            page.hold(None)
            page.invalidate()
        self.list.setCurrentRow(shown)
        self._stack.show()

    def _build(self, offer: Offer) -> QWidget:
        state, workspace = self._workspace.state, self._workspace
        if state is None or not len(state.data) or not plottable(state.data):
            return EmptyPane(
                tr("Nothing to plot"),
                tr(
                    "Plots need instances with numbers, dates or labels. "
                    "Open other data, or convert text on the Preprocess tab."
                ),
            )
        try:
            return offer.build(
                Scene(state.prepared, workspace.link(), workspace.pool, self._choices, self.open_view)
            )
        except WorkbenchError as fault:
            return EmptyPane(fault.message, fault.advice)
