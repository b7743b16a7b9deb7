"""BIC over the number of states."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from PySide6.QtWidgets import QWidget

from workbench.analyses.sequences.decoding import MOST_COUNTS, Decoded, StateCounts, score_state_counts
from workbench.analyses.sequences.reading import counts_sentence
from workbench.analyses.sequences.views import counts_view
from workbench.jobs import WorkerPool
from workbench.language import tr, trn

from ..plots.curves import CurvesPlot
from ..tasks import Task
from ..widgets.busy import Busy
from ..widgets.layout import Holder, button, column, row
from ..widgets.notice import EmptyPane
from ..widgets.schemes.fields import whole_number_box
from ..widgets.text import label

# Pages are built anew when another result has been looked at, and the search is slow.
_found: WeakKeyDictionary[Decoded, StateCounts] = WeakKeyDictionary()


class CountsPage(QWidget):
    def __init__(self, result: Decoded, pool: WorkerPool, use_count: Callable[[int], None]) -> None:
        super().__init__()
        self._result, self._use_count = result, use_count
        self.up_to = whole_number_box(min(MOST_COUNTS, len(result.model.tables.states) + 2), 2, MOST_COUNTS)
        self.up_to.setAccessibleName(tr("Most states"))
        self._task = task = Task(pool, self)
        search = button(tr("Compare"), lambda: task.start(score_state_counts, result, self.up_to.value()))
        text = tr(
            "Press Compare to learn a model for each number of states, and see which is worth its size."
        )
        self.holder = Holder(EmptyPane(tr("How many states does the data need?"), text))
        controls = row(label(tr("From 1 state up to")), self.up_to, search, None)
        self.setLayout(column(controls, Busy(task, button(tr("Stop"), task.stop)), (self.holder, 1)))
        task.done.connect(self._show)
        task.failed.connect(lambda failure: self.holder.hold(EmptyPane(failure.message, failure.advice)))
        if result in _found:
            self._show(_found[result])

    def _show(self, counts: StateCounts) -> None:
        _found[self._result] = counts
        use = button(
            trn("Run with {n} state", "Run with {n} states", counts.best),
            lambda: self._use_count(counts.best),
        )
        self.holder.hold(
            CurvesPlot(counts_view(counts), label(counts_sentence(counts), "heading"), use, None)
        )
