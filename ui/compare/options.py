"""How often and how each algorithm is tested, and where."""

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QButtonGroup, QGridLayout, QLineEdit, QRadioButton, QSpinBox, QWidget

from workbench.analyses.compare.design import MAX_RUNS
from workbench.evaluation.folds import MAX_FOLDS
from workbench.models.refitting import REFIT_CHOICES
from workbench.plugins.progress import available_threads

from ..classify.test_options import refit_box
from ..widgets.layout import column, panel, row
from ..widgets.schemes.fields import whole_number_box
from ..widgets.text import label, tip
from .bench import Bench


class Options(QWidget):
    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        self.cross, self.split = self._radios(
            (
                self.tr("Cross-validation"),
                self.tr("Each run tests on every instance once. The usual choice."),
            ),
            (
                self.tr("Percentage split"),
                self.tr("Each run trains one model. Quicker on large data, but less exact."),
            ),
        )
        self.folds = self._box("folds", 2, MAX_FOLDS, self.tr("Folds"), self.tr(" folds"))
        self.percent = self._box("percent", 1, 99, self.tr("Share to train on"), self.tr("% to train"))
        self.runs = self._box("runs", 1, MAX_RUNS, self.tr("Runs"), "")
        self.runs.setToolTip(
            tip(self.tr("How often the test is repeated, with seeds 1, 2, 3 and so on. Ten are usual."))
        )
        self.refit_box = refit_box()
        self._refit_row = panel(row(label(self.refit_box.accessibleName()), (self.refit_box, 1)))
        self.here, self.cluster = self._radios(
            (
                self.tr("This machine"),
                self.tr("Cores that the runs are shared among: {}").format(available_threads()),
            ),
            (
                self.tr("A cluster"),
                self.tr("Other machines, on which Dask is running. It needs a network that you trust."),
            ),
        )
        self.address = QLineEdit(
            bench.workspace.settings.scheduler, placeholderText=self.tr("tcp://HOST:PORT")
        )
        self.address.setAccessibleName(self.tr("Scheduler's address"))
        self.address.setToolTip(tip(self.tr("The address that `dask scheduler` prints when it starts.")))
        self._warning = label(
            self.tr("Your data is sent there. Use only a cluster that you trust."), "muted", wrap=True
        )
        self._address_row = panel(
            column(row(label(self.tr("Scheduler")), (self.address, 1)), self._warning, gap=2)
        )

        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        for number, widget in enumerate((self.cross, self.folds, self.split, self.percent)):
            grid.addWidget(widget, *divmod(number, 2))
            grid.setColumnStretch(number % 2, 1)
        heading = row(label(self.tr("Test options"), "heading"), None, label(self.tr("Runs")), self.runs)
        where = row(label(self.tr("Run on"), "heading"), None, self.here, self.cluster)
        self.setLayout(column(heading, grid, self._refit_row, where, self._address_row, gap=4))

        self.here.setChecked(True)
        self._address_row.hide()
        self.cluster.toggled.connect(self._address_row.setVisible)
        for radio in (self.cross, self.split):
            radio.clicked.connect(lambda: bench.choose(is_split=self.split.isChecked()))
        self.refit_box.activated.connect(lambda position: bench.choose(refit=REFIT_CHOICES[position]))
        bench.changed.connect(self._refresh)
        self._refresh()

    def scheduler(self) -> str | None:
        """None for this machine. An address is remembered for the next time."""
        if not self.cluster.isChecked():
            return None
        self._bench.workspace.settings.scheduler = address = self.address.text().strip()
        return address

    def _radios(self, *choices: tuple[str, str]) -> list[QRadioButton]:
        group, radios = QButtonGroup(self), [QRadioButton(text) for text, _ in choices]
        for radio, (_, hint) in zip(radios, choices, strict=True):
            radio.setToolTip(tip(hint))
            group.addButton(radio)
        return radios

    def _box(self, field: str, low: int, high: int, name: str, suffix: str) -> QSpinBox:
        box = whole_number_box(low, low, high)
        box.setAccessibleName(name)
        box.setSuffix(suffix)
        box.valueChanged.connect(lambda value: self._bench.choose(**{field: value}))
        return box

    def _refresh(self) -> None:
        setup = self._bench.setup
        (self.split if setup.is_split else self.cross).setChecked(True)
        for box, value in ((self.folds, setup.folds), (self.percent, setup.percent), (self.runs, setup.runs)):
            if box.value() != value:
                with QSignalBlocker(box):
                    box.setValue(value)
        self.folds.setEnabled(not setup.is_split)
        self.percent.setEnabled(setup.is_split)
        self.refit_box.setCurrentIndex(REFIT_CHOICES.index(setup.refit))
        self._refit_row.setVisible(any(each.prepared.stages for each in setup.data))
