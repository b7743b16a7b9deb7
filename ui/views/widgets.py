"""The widget for each kind of view. Import `widget_for` from here, so that all are registered."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QAbstractItemView, QWidget

from workbench.views import kinds
from workbench.views.bayes_net import BayesNetView
from workbench.views.boxes import BoxPlotsView
from workbench.views.clusters import ClassMatchView, ClusterMapView, DendrogramView, SilhouetteView
from workbench.views.leaderboard import LeaderboardView
from workbench.views.mistakes import ConfusionView, ErrorsView
from workbench.views.nested import LazyView, ViewGroup
from workbench.views.rules import RulesView
from workbench.views.sequences import StateDiagramView, TracksView
from workbench.views.sketch import ImagesView, SketchView
from workbench.views.thumbnails import ThumbnailsView
from workbench.views.time_steps import TimeStepsView

from ..networks.opening import learned_network
from ..plots.bars import BarsPlot
from ..plots.class_match import ClassesPlot
from ..plots.cluster_map import ClusterPlot
from ..plots.confusion import ConfusionPlot
from ..plots.curves import CurvesPlot
from ..plots.dendrogram import DendrogramPlot
from ..plots.errors import ErrorsPlot
from ..plots.fold_boxes import FoldBoxes
from ..plots.heat_map import HeatMapPlot
from ..plots.network import NetworkPlot
from ..plots.rules import RulePlot
from ..plots.scatter import scatter_of
from ..plots.silhouettes import SilhouettePlot
from ..plots.sketch import SketchPlot
from ..plots.state_diagram import state_diagram
from ..plots.strips import StripsPlot
from ..plots.surface import SurfacePlot
from ..plots.thumbnails import ThumbnailsPlot
from ..plots.time_steps import TimeStepsPlot
from ..plots.tracks import TracksPlot
from ..plots.tree.viewer import TreeViewer
from ..selection import Link, Selection
from ..widgets.table import RowsModel, Table, TablePanel
from ..widgets.text import label
from ..widgets.text_page import TextPage
from .nested import ChoicePage, inner_tabs, lazy_page
from .registry import widget_for as widget_for


def _table(view: kinds.TableView, link: Link) -> TablePanel:
    table = Table(RowsModel(view.headers, view.rows, view.hints), view.title, widest=560)
    table.wrap_long_cells()
    if (row_ids := view.row_ids) is not None:
        table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        table.selectionModel().selectionChanged.connect(lambda: link.pick(row_ids[table.selected_rows()]))
    return TablePanel(table, (label(view.caption, "muted", wrap=True), 1))


def _text(view: kinds.TextView) -> TextPage:
    return TextPage(view.text, view.title, (label(view.caption, "muted", wrap=True), 1))


def _rules(view: RulesView) -> RulePlot:
    """Its points are no instances, so what is picked stays its own."""
    picked = Selection()
    plot = RulePlot(view, Link(picked, "rules"))
    picked.setParent(plot)
    return plot


def _register(kind: type[kinds.View], build: Callable[[Any], QWidget]) -> None:
    widget_for.register(kind, lambda view, link, pool: build(view))


def _register_linked(kind: type[kinds.View], build: Callable[[Any, Link], QWidget]) -> None:
    """For a widget that shows instances, and shares the selection."""
    widget_for.register(kind, lambda view, link, pool: build(view, link))


_register(kinds.TextView, _text)
_register(kinds.CurvesView, CurvesPlot)
_register(kinds.BarsView, BarsPlot)
_register(kinds.SidedBarsView, BarsPlot)
_register(kinds.HeatMapView, HeatMapPlot)
_register(kinds.NetworkView, NetworkPlot)
_register(BoxPlotsView, FoldBoxes)
_register(ConfusionView, ConfusionPlot)
_register(ImagesView, StripsPlot)
_register(RulesView, _rules)
_register(SketchView, SketchPlot)
_register(StateDiagramView, state_diagram)
_register(TimeStepsView, TimeStepsPlot)
_register_linked(kinds.TableView, _table)
_register_linked(LeaderboardView, _table)
_register_linked(kinds.TreeView, TreeViewer)
_register_linked(kinds.ScatterView, scatter_of)
_register_linked(kinds.SurfaceView, SurfacePlot)
_register_linked(ClassMatchView, ClassesPlot)
_register_linked(ClusterMapView, ClusterPlot)
_register_linked(DendrogramView, DendrogramPlot)
_register_linked(ErrorsView, ErrorsPlot)
_register_linked(SilhouetteView, SilhouettePlot)
_register_linked(ThumbnailsView, ThumbnailsPlot)
_register_linked(TracksView, TracksPlot)
widget_for.register(BayesNetView, lambda view, link, pool: learned_network(view, pool))
widget_for.register(kinds.ChoiceView, ChoicePage)
widget_for.register(LazyView, lazy_page)
widget_for.register(ViewGroup, inner_tabs)
