"""Scores against the number of clusters."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from workbench.analyses.cluster.count_reading import best_count, count_curve, score_name
from workbench.analyses.cluster.counts import MOST_COUNT, CountScores, score_counts
from workbench.analyses.cluster.result import Clustering
from workbench.jobs import WorkerPool
from workbench.language import tr

from ..tasks import Task
from ..widgets.busy import Busy
from ..widgets.layout import Holder, button, column, combo, row
from ..widgets.notice import EmptyPane, Notice
from ..widgets.schemes.fields import whole_number_box
from ..widgets.text import label


class CountSearch(QObject):
    """It outlives its page, so that the user can look at other results meanwhile."""

    changed = Signal()

    def __init__(self, pool: WorkerPool, parent: QObject) -> None:
        super().__init__(parent)
        self.found: CountScores | None = None
        self.task = Task(pool, self)
        self.task.done.connect(self._keep)

    def _keep(self, found: CountScores) -> None:
        self.found = found
        self.changed.emit()


class CountsPage(QWidget):
    def __init__(self, result: Clustering, search: CountSearch, use_count: Callable[[int], None]) -> None:
        super().__init__()
        self._result, self._search, self._use_count, task = result, search, use_count, search.task
        self.most_box = whole_number_box(min(MOST_COUNT, max(10, result.cluster_count + 3)), 2, MOST_COUNT)
        self.most_box.setAccessibleName(tr("Most clusters to try"))
        self.run_button = button(tr("Try them"), self._start, tr("Cluster again for each number"), "primary")
        self.score_box, self.fault = combo(tr("Score"), 12), Notice()
        self.use_button = button("", self._use_best, tr("Make a new result with the best number"))
        invitation = tr("Press “Try them” to cluster again for each number, and see how the scores change.")
        self.holder = Holder(EmptyPane(tr("How many clusters are there?"), invitation))
        busy = Busy(task, button(tr("Stop"), task.stop, tr("Stop trying")))
        controls = row(
            label(tr("From 1 to")), self.most_box, self.run_button, None, self.score_box, self.use_button
        )
        self.setLayout(column(controls, busy, self.fault, (self.holder, 1)))
        busy.setVisible(task.running)
        self.run_button.setDisabled(task.running)
        task.running_changed.connect(self.run_button.setDisabled)
        task.failed.connect(self.fault.fail)
        search.changed.connect(self._list_scores)
        self.score_box.currentIndexChanged.connect(self._show_score)
        self._best: int | None = None
        self.use_button.hide()
        self._list_scores()

    def _start(self) -> None:
        self.fault.hide()
        self._search.task.start(score_counts, self._result, self.most_box.value())

    def _list_scores(self) -> None:
        found = self._search.found
        self.score_box.clear()
        for key in found.scores if found else ():
            self.score_box.addItem(score_name(key), key)
        self.score_box.setVisible(found is not None)

    def _show_score(self) -> None:
        from ..plots.curves import CurvesPlot

        found, key, present = self._search.found, self.score_box.currentData(), self._result.cluster_count
        if found is not None and key is not None:
            self.holder.hold(CurvesPlot(count_curve(found, key, present, len(self._result.data))))
            self._best = best_count(found, key)
            self.use_button.setText(tr("Use {best}", best=self._best))
            self.use_button.setVisible(self._best not in (None, present))

    def _use_best(self) -> None:
        assert self._best is not None
        self._use_count(self._best)
