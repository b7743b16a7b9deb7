"""Weka's figures for an experiment on a click, and the way back."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from workbench.analyses.compare.how_tested import differs_from_weka, outlook
from workbench.language import tr

from ..tasks import Background
from ..widgets.layout import button, column, row
from ..widgets.text import label
from .bench import Bench


class BesideWeka(QWidget):
    """What the tests will really be, with a link to the other figures. Finished runs of both kinds are kept."""

    def __init__(self, bench: Bench, start: Callable[[], None]) -> None:
        super().__init__()
        self._bench, self._start = bench, start
        self.line = label(role="muted", wrap=True)
        self.line.setContentsMargins(0, 4, 0, 0)
        self.link = button("", self._turn, role="link")
        self.setLayout(column(self.line, row(self.link, None), gap=2))
        self._background = Background(self)
        bench.changed.connect(self._refresh)
        bench.task.running_changed.connect(lambda _: self._refresh())
        self._refresh()

    def _refresh(self) -> None:
        experiment = self._bench.comparison.experiment
        cells = sum(len(each.prepared.data) * len(each.prepared.data.schema) for each in experiment.subjects)
        self._background.run(lambda: (outlook(experiment), differs_from_weka(experiment)), self._show, cells)

    def _show(self, found: tuple[str, bool]) -> None:
        (text, differs), bench = found, self._bench
        is_weka = bench.setup.as_weka
        self.line.setText(text)
        self.line.setVisible(bool(text))
        self.link.setText(tr("Show the honest figures") if is_weka else tr("Show Weka's figures"))
        self.link.setVisible(differs and bool(bench.outcomes or is_weka != bench.workspace.as_weka))

    def _turn(self) -> None:
        self._bench.choose(as_weka=not self._bench.setup.as_weka)
        if self._bench.comparison.missing:
            self._start()
