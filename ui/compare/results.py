"""An experiment's views, under the choices that judge it."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QComboBox, QWidget

from workbench.analyses.compare import tables
from workbench.analyses.compare.comparison import Comparison
from workbench.analyses.compare.reading import read_comparison
from workbench.analyses.compare.text import comparison_report
from workbench.analyses.compare.words import level_text
from workbench.language import tr
from workbench.plugins import BarsView
from workbench.project.experiment_setup import LEVELS
from workbench.views.boxes import BoxPlotsView

from ..plots.bars import BarsPlot
from ..plots.fold_boxes import FoldBoxes
from ..tasks import Background
from ..widgets.layout import Holder, column, combo, row
from ..widgets.live_table import LiveTable
from ..widgets.notice import EmptyPane
from ..widgets.tabs import Tabs
from ..widgets.text import label, shortened, tip
from ..widgets.text_page import TextPage
from .bench import Bench
from .overview import Overview

_MILLISECONDS_BETWEEN_UPDATES = 400


class Results(QWidget):
    """Only the view in sight is worked out. The long ones wait for the runs to end, so that they hold still."""

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self.metric_box, self.baseline = combo(tr("Metric"), 18), combo(tr("Baseline"), 14)
        self.level, self.data_box = combo(tr("Significance"), 4), combo(tr("Data set"), 24)
        self.baseline.setToolTip(tip(tr("The algorithm that the others are tested against.")))
        hint = tr(
            "How often you accept being fooled by chance. Choose it and the metric before you look: "
            "trying several until a mark appears is a way to fool yourself."
        )
        self.level.setToolTip(tip(hint))
        self.overview, self.differences, self.folds = Overview(bench.pick), LiveTable(), LiveTable()
        self.boxes, self.ranks, self.report = Holder(), Holder(), Holder()
        self.tabs = Tabs()
        self._views: list[tuple[Callable[[Comparison], Any], Callable[[Any], None]]] = []
        self._add(
            self.overview, tr("Table"), _with_reading, lambda pair: self.overview.show_comparison(*pair)
        )
        self._add(self.differences, tr("Differences"), tables.differences, self.differences.show_view)
        self._add(self.boxes, tr("Box plots"), self._box_plots, self._show_boxes)
        self._add(self.ranks, tr("Ranks"), tables.average_ranks, self._show_ranks)
        self._add(self.folds, tr("Every fold"), tables.every_fold, self.folds.show_view)
        self._add(self.report, tr("Report"), comparison_report, self._show_report)
        choices = [
            (label(box.accessibleName()), (box, stretch))
            for box, stretch in ((self.metric_box, 1), (self.baseline, 1), (self.level, 0))
        ]
        self.setLayout(column(row(*(part for pair in choices for part in pair)), (self.tabs, 1)))
        self.data_box.setParent(self)
        self.data_box.hide()

        self._data_row = 0
        self._background = Background(self)
        self._background.failed.connect(bench.failed)
        self._pause = QTimer(self, singleShot=True, interval=_MILLISECONDS_BETWEEN_UPDATES)
        self._pause.timeout.connect(self._catch_up)
        self.metric_box.activated.connect(lambda n: bench.choose(metric=bench.setup.measures()[n].name))
        self.baseline.activated.connect(lambda n: bench.choose(baseline=bench.setup.schemes[n]))
        self.level.activated.connect(lambda n: bench.choose(significance=LEVELS[n]))
        for signal in (self.tabs.currentChanged, self.data_box.activated, bench.task.running_changed):
            signal.connect(self._update)
        bench.changed.connect(self._refresh)
        bench.advanced.connect(self._update_soon)
        self._refresh()

    def _add(
        self, page: QWidget, title: str, work: Callable[[Comparison], Any], show: Callable[[Any], None]
    ) -> None:
        page.setContentsMargins(0, 8, 0, 0)
        self.tabs.addTab(page, title)
        self._views.append((work, show))

    def _refresh(self) -> None:
        setup, comparison = self._bench.setup, self._bench.comparison
        measures, titles = setup.measures(), comparison.experiment.titles
        chosen = measures.index(comparison.measure) if comparison.measure in measures else 0
        _offer(self.metric_box, [comparison.as_shown(each).title for each in measures], chosen)
        self.metric_box.setToolTip(tip(f"{comparison.measure.title}: {comparison.measure.meaning}."))
        _offer(self.baseline, comparison.experiment.names, comparison.baseline)
        _offer(self.level, [*map(level_text, LEVELS)], LEVELS.index(setup.significance))
        _offer(self.data_box, titles, min(max(0, self.data_box.currentIndex()), len(titles) - 1))
        self._update()

    def _update(self, *_: object) -> None:
        comparison, (work, show) = self._bench.comparison, self._views[self.tabs.currentIndex()]
        self._data_row = self.data_box.currentIndex()
        if comparison.experiment.keys:
            self._background.run(lambda: work(comparison), show)

    def _update_soon(self) -> None:
        if not self._pause.isActive() and self.tabs.currentWidget() not in (self.folds, self.report):
            self._pause.start()

    def _catch_up(self) -> None:
        if self._background.running:
            self._pause.start()
        elif self._bench.task.running:
            self._update()

    def _box_plots(self, comparison: Comparison) -> BoxPlotsView:
        return tables.box_plots(comparison, min(self._data_row, len(comparison.experiment.subjects) - 1))

    def _show_boxes(self, view: BoxPlotsView) -> None:
        if isinstance(plot := self.boxes.content, FoldBoxes):
            plot.show_view(view)
        else:
            self.boxes.hold(FoldBoxes(view, label(tr("Data set")), self.data_box, None))
            self.data_box.show()

    def _show_ranks(self, view: BarsView | None) -> None:
        need = tr("Ranks need figures for two algorithms on the same data set.")
        self.ranks.hold(EmptyPane(tr("No ranks yet"), need) if view is None else BarsPlot(view))

    def _show_report(self, text: str) -> None:
        self.report.hold(TextPage(text, tr("Report")))


def _with_reading(comparison: Comparison) -> tuple[Comparison, Any]:
    return comparison, read_comparison(comparison).as_switched()


def _offer(box: QComboBox, names: Sequence[str], current: int) -> None:
    box.clear()
    box.addItems([shortened(name, 120) for name in names])
    box.setCurrentIndex(current)
