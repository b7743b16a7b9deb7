"""The widget for each kind of view."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QAbstractItemView, QWidget

from workbench.bayesnets.network import BayesNetView
from workbench.jobs import Failure, WorkerPool
from workbench.plugins import (
    BarsView,
    ChoiceView,
    CurvesView,
    HeatMapView,
    NetworkView,
    ScatterView,
    TableView,
    TextView,
    TreeView,
    View,
)
from workbench.project.runs import make_view
from workbench.views.kinds import SurfaceView

from ..networks.opening import learned_network
from ..selection import Link
from ..tasks import Task
from ..widgets.busy import Busy
from ..widgets.layout import Holder, column, combo, row
from ..widgets.notice import EmptyPane
from ..widgets.schemes.fields import whole_number_box
from ..widgets.table import RowsModel, Table, TablePanel
from ..widgets.tabs import SubTabs
from ..widgets.text import label, shortened, translator
from ..widgets.text_page import TextPage
from .bars import BarsPlot
from .curves import CurvesPlot
from .heat_map import HeatMapPlot
from .network import NetworkPlot
from .scatter import scatter_of
from .surface import SurfacePlot
from .tree.viewer import TreeViewer

tr = translator("views")


def widget_for(view: View, link: Link, pool: WorkerPool) -> QWidget:
    match view:
        case TreeView():
            return TreeViewer(view, link)
        case TableView():
            return _table(view, link)
        case TextView():
            return TextPage(view.text, view.title, (label(view.caption, "muted", wrap=True), 1))
        case CurvesView():
            return CurvesPlot(view)
        case BarsView():
            return BarsPlot(view)
        case HeatMapView():
            return HeatMapPlot(view)
        case ScatterView():
            return scatter_of(view, link)
        case SurfaceView():
            return SurfacePlot(view, link)
        case NetworkView():
            return NetworkPlot(view)
        case BayesNetView():
            return learned_network(view, pool)
        case ChoiceView():
            return ChoicePage(view, link, pool)
    return EmptyPane(tr("This version cannot draw this view"), view.caption)


def add_views(
    tabs: SubTabs, views: Sequence[View], link: Link, pool: WorkerPool, group: str, name: str
) -> None:
    """One view gets a tab of its own. Several share one called `group`, so that the tabs always fit."""

    def inner_tabs() -> SubTabs:
        inner = SubTabs(inner=True)
        for view in views:
            inner.add(view.title, partial(widget_for, view, link, pool))
        return inner

    if len(views) == 1:
        tabs.add(views[0].title, partial(widget_for, views[0], link, pool), name)
    elif views:
        tabs.add(group, inner_tabs, name)


def _table(view: TableView, link: Link) -> TablePanel:
    table = Table(RowsModel(view.headers, view.rows, view.hints), view.title, widest=560)
    table.wrap_long_cells()
    if (row_ids := view.row_ids) is not None:
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.selectionModel().selectionChanged.connect(lambda: link.pick(row_ids[table.selected_rows()]))
    return TablePanel(table, (label(view.caption, "muted", wrap=True), 1))


class ChoicePage(QWidget):
    """Asks a worker for the one view that is picked."""

    def __init__(self, view: ChoiceView, link: Link, pool: WorkerPool) -> None:
        super().__init__()
        self._view, self._link, self._pool = view, link, pool
        self.holder = Holder()
        self._task = Task(pool, self)
        self._task.done.connect(self._show)
        self._task.failed.connect(self._fail)
        if isinstance(view.choices, int):
            self.picker = number = whole_number_box(1, 1, view.choices)
            number.setSuffix(self.tr(" of {:,}").format(view.choices))
            number.setAccessibleName(view.prompt)
            number.valueChanged.connect(lambda value: self._ask(value - 1))
        else:
            self.picker = names = combo(view.prompt, 22)  # type: ignore[assignment]
            names.addItems([shortened(name, 70) for name in view.choices])
            names.currentIndexChanged.connect(self._ask)
        self._caption = label(view.caption, "muted", wrap=True)
        controls = row(label(view.prompt), self.picker, (self._caption, 1))
        self.setLayout(column(controls, Busy(self._task), (self.holder, 1)))
        if view.choices:
            self._ask(0)

    def _ask(self, position: int) -> None:
        self._task.update(make_view, self._view.make, position)

    def _show(self, view: View) -> None:
        if view.caption == self._view.caption:
            self._caption.clear()
        self.holder.hold(widget_for(view, self._link, self._pool))

    def _fail(self, failure: Failure) -> None:
        self.holder.hold(EmptyPane(failure.message, failure.advice))
