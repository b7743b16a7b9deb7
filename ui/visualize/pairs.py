"""The pairs of attributes that tell most about the class, ranked, beside the plot of the chosen one."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QWidget

from workbench.analyses.explore.pairs import TellingPairs, pair_candidates, telling_pairs
from workbench.data.arrays import is_missing

from ..plots.attribute_scatter import jittered
from ..plots.groups import groups_of
from ..plots.hover import cells_text
from ..plots.large_scatter import LargeScatter
from ..widgets.layout import button, column, side_by_side
from ..widgets.table import RowsModel, Table, TablePanel
from ..widgets.text import label
from .job_page import JobPage
from .scene import Scene, tr

_PAIR = "telling pair"  # English on purpose: it is saved.


class PairsPage(JobPage):
    def __init__(self, scene: Scene) -> None:
        pair_candidates(scene.data)
        invitation = tr("Each pair of attributes is scored by how well its plot keeps the classes apart.")
        super().__init__(scene, tr("Find telling pairs"), invitation)
        self.start()

    def job(self) -> tuple[Callable[..., Any], *tuple[Any, ...]]:
        return telling_pairs, self.scene.data

    def page_for(self, outcome: TellingPairs) -> QWidget:
        return Ranking(self.scene, outcome)


class Ranking(QWidget):
    def __init__(self, scene: Scene, found: TellingPairs) -> None:
        super().__init__()
        data, names = scene.data, scene.data.schema.names
        self._scene, self._found = scene, found
        self._groups = groups_of(data, data.schema.class_index)
        rows = [(names[x], names[y], round(score, 1)) for x, y, score in found.scores]
        self.table = Table(RowsModel([tr("X"), tr("Y"), tr("Score")], rows), tr("Telling pairs"))
        self.table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
        for side in (0, 1):
            self.table.horizontalHeader().setSectionResizeMode(side, QHeaderView.ResizeMode.Stretch)
        larger = button(tr("Open as scatter plot"), lambda: scene.open_pair(*self.pair))
        self.plot = LargeScatter(tr("Telling pair"), scene.link, larger, None)
        self.plot.describe_row = lambda row: cells_text(data, row, self.pair)
        halves = side_by_side(
            TablePanel(self.table, label(tr("The best first"), "muted"), None), self.plot, 330
        )
        self.setLayout(column((halves, 1), label(self._caption(), "muted", wrap=True), gap=2))
        self.table.selectionModel().currentRowChanged.connect(self._show_pair)
        kept = scene.choices.get(_PAIR)
        self.table.selectRow(next((place for place, row in enumerate(rows) if row[:2] == kept), 0))

    def _show_pair(self) -> None:
        if (place := self.table.currentIndex().row()) < 0:
            return
        data, chart = self._scene.data, self.plot.canvas
        self.pair = x, y = self._found.scores[self.table.source.order[place]][:2]
        if self.isVisible():
            self._scene.choices[_PAIR] = (data.schema.names[x], data.schema.names[y])
        chart.label_axis(chart.across, data.schema[x])
        chart.label_axis(chart.up, data.schema[y])
        self.plot.show_points(jittered(data, x, 0, 1), jittered(data, y, 0, 2), self._groups, data.row_ids)

    def _caption(self) -> str:
        found, data = self._found, self._scene.data
        if data.schema.class_attribute.is_nominal:
            text = tr(
                "The score is the percentage of instances whose neighbours in the plot give away their "
                "class. Always guessing the commonest class scores {baseline:.1f}.",
                baseline=found.baseline,
            )
        else:
            text = tr(
                "The score is the percentage of the class's variance that an instance's neighbours in the "
                "plot explain. Always guessing the mean scores 0."
            )
        text += " " + tr("The best of many pairs owes something to luck, so expect less on new data.")
        if found.tried < found.candidates:
            text += " " + tr(
                "Only the {tried:,} of {candidates:,} attributes that go most with the class were paired.",
                tried=found.tried,
                candidates=found.candidates,
            )
        labelled = len(data) - int(is_missing(data.class_values).sum())
        if labelled < len(data):
            text += " " + tr("Instances without a class took no part.")
        if found.rows < labelled:
            text += " " + tr(
                "Scores are from a sample of {rows:,} of the {labelled:,} instances.",
                rows=found.rows,
                labelled=labelled,
            )
        return text
