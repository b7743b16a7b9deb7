"""A network that answers as evidence is clicked."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from workbench.bayesnets.network import BayesianNetwork, Evidence
from workbench.bayesnets.query import DEFAULT_SAMPLES, Answer, convergence, query
from workbench.bayesnets.sampling import MAX_ROWS
from workbench.jobs import Failure, WorkerPool
from workbench.language import tr, trc

from ..plots.curves import CurvesPlot
from ..plots.frame import PlotFrame
from ..tasks import Task
from ..theme import GAP
from ..widgets.busy import Busy
from ..widgets.layout import Holder, Part, button, column, combo, panel, row
from ..widgets.notice import Notice
from ..widgets.schemes.fields import whole_number_box
from ..widgets.text import ElidedLabel, tip
from .canvas import NetworkCanvas
from .tables import table_panel


class NetworkViewer(QWidget):
    """A click on a heading opens the node's table below, unless `with_tables` is off."""

    node_picked = Signal(int)

    def __init__(
        self, pool: WorkerPool, *controls: Part, hint: str, caption: str = "", with_tables: bool = True
    ) -> None:
        super().__init__()
        self.canvas, self.notice, self.status = NetworkCanvas(), Notice(), ElidedLabel(role="muted")
        self.answer: Answer | None = None
        self.picks_only_nodes, self._with_tables = False, with_tables
        self.task = Task(pool, self)
        self.task.done.connect(self._show)
        self.task.failed.connect(self._fail)
        self.method = combo(tr("Inference"), 11)
        self.method.addItems([tr("Exact"), tr("Gibbs sampling")])
        self.method.setToolTip(
            tip(tr("Exact answers come from variable elimination. Sampling estimates them."))
        )
        self.method.currentIndexChanged.connect(self._ask)
        self.samples = whole_number_box(DEFAULT_SAMPLES, 100, MAX_ROWS)
        self.samples.setAccessibleName(tr("Samples"))
        self.samples.setSuffix(" " + trc("after their number", "samples"))
        self.samples.setSingleStep(10_000)
        self.samples.setKeyboardTracking(False)
        self.samples.valueChanged.connect(self._ask)
        self.samples.hide()
        self.clear_button = button(tr("Clear evidence"), self.clear_evidence)
        tools = (self.method, self.samples, self.clear_button, None, *controls)
        self.frame = PlotFrame(self.canvas, tr("Bayesian network"), *tools, caption=caption, hint=hint)
        self.table, self.plot = Holder(), Holder()
        self._below = panel(row((self.table, 1), (self.plot, 1)))
        split = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=GAP)
        for part in (self.frame, self._below):
            split.addWidget(part)
        split.setSizes([550, 450])
        busy = Busy(self.task, button(tr("Stop"), self._stop))
        # A line that came and went would move the cards under the pointer.
        footer = row((self.status, 1), busy)
        footer.addStrut(self.clear_button.sizeHint().height())
        self.setLayout(column(self.notice, (split, 1), footer, gap=2))
        self.canvas.picked.connect(self._pick)
        self._show_below()

    @property
    def network(self) -> BayesianNetwork:
        return self.canvas.network

    def show_network(self, network: BayesianNetwork, chosen: int = -1) -> None:
        """Evidence stays where its node and value still exist."""
        values = {node.name: node.values for node in network.nodes}
        self.canvas.evidence = {n: v for n, v in self.canvas.evidence.items() if v in values.get(n, ())}
        self.answer, self.canvas.chosen = None, chosen
        self.canvas.show_network(network)
        self.choose(chosen)
        self._ask()

    def choose(self, node: int) -> None:
        self.canvas.chosen = node
        self.canvas.update()
        self.table.hold(table_panel(self.network, node) if node >= 0 and self._with_tables else None)
        self._show_below()

    def clear_evidence(self) -> None:
        self.set_evidence({})

    def set_evidence(self, evidence: Evidence) -> None:
        self.canvas.evidence = dict(evidence)
        self._ask()

    def _pick(self, node: int, value: int) -> None:
        if value < 0 or self.picks_only_nodes:
            self.choose(-1 if node == self.canvas.chosen and self._with_tables else node)
            self.node_picked.emit(node)
            return
        name, wanted = self.network.names[node], self.network.nodes[node].values[value]
        if self.canvas.evidence.pop(name, None) != wanted:
            self.canvas.evidence[name] = wanted
        self._ask()

    def _ask(self, *_: object) -> None:
        evidence, sampled = dict(self.canvas.evidence), self.method.currentIndex() == 1
        self.clear_button.setEnabled(bool(evidence))
        self.canvas.update()
        if self.network.nodes:
            self.task.update(query, self.network, evidence, sampled, self.samples.value(), 1)
        else:
            self.task.stop()
            self._show(None)

    def _show(self, answer: Answer | None) -> None:
        self.answer, notes = answer, answer.notes if answer else ()
        self.canvas.probabilities = answer.probabilities if answer else None
        self.canvas.update()
        self.notice.say(
            " ".join(n.text for n in notes), "warning" if any(n.warning for n in notes) else "note"
        )
        words = [answer.method] if answer else []
        if answer and answer.chance and self.canvas.evidence:
            words.append(tr("The evidence has a probability of {chance:.3g}.", chance=answer.chance))
        self.status.setText(" ".join(words))
        self.samples.setVisible(self.method.currentIndex() == 1 or bool(answer and answer.trace))
        self._show_below()

    def _fail(self, failure: Failure) -> None:
        self._show(None)
        self.notice.fail(failure)

    def _stop(self) -> None:
        self.task.stop()
        self._show(None)
        self.notice.say(tr("Stopped, so there are no bars."), actions=[(tr("Try again"), self._ask)])

    def _show_below(self) -> None:
        plot = None
        if self.answer is not None and self.answer.trace is not None:
            unknown = (i for i, name in enumerate(self.network.names) if name not in self.canvas.evidence)
            node = self.canvas.chosen if self.canvas.chosen >= 0 else next(unknown, 0)
            plot = CurvesPlot(convergence(self.network, self.answer.trace, self.answer.exact, node))
        self.plot.hold(plot)
        for holder in (self.table, self.plot):
            holder.setVisible(holder.content is not None)
        self._below.setVisible(plot is not None or self.table.content is not None)
