"""How often and how each algorithm is tested, and where."""

from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QButtonGroup, QLineEdit, QRadioButton, QWidget

from workbench.analyses.compare.design import MAX_RUNS
from workbench.evaluation.honesty import usual_refit
from workbench.language import tr
from workbench.models.refitting import REFIT_CHOICES, has_steps_to_refit
from workbench.threads import available_threads

from ..classify.test_options import refit_box
from ..widgets.honesty import AsWekaBox
from ..widgets.layout import column, panel, row
from ..widgets.schemes.fields import whole_number_box
from ..widgets.test_chooser import TestChooser
from ..widgets.text import label, tip
from .bench import Bench
from .beside_weka import BesideWeka


class Options(QWidget):
    def __init__(self, bench: Bench, start: Callable[[], None]) -> None:
        super().__init__()
        self._bench = bench
        self.runs = whole_number_box(1, 1, MAX_RUNS)
        self.runs.setAccessibleName(tr("Runs"))
        self.runs.valueChanged.connect(lambda runs: bench.choose(runs=runs))
        hints = {
            "cross-validation": tr("Each run tests on every instance once. The usual choice."),
            "split": tr("Each run trains one model. Quicker on large data, but less exact."),
        }
        self.tests = TestChooser("compare", tr("Test options"), hints, without=("seed", "in_order"))
        self.tests.heading.addWidget(label(tr("Runs")))
        self.tests.heading.addWidget(self.runs)
        self.tests.add_to_heading(AsWekaBox(bench.workspace))
        self.beside_weka = BesideWeka(bench, start)
        self.runs.setToolTip(
            tip(tr("How often the test is repeated, with seeds 1, 2, 3 and so on. Ten are usual."))
        )
        self.refit_box = refit_box()
        self._refit_row = panel(row(label(self.refit_box.accessibleName()), (self.refit_box, 1)))
        self.here, self.cluster = self._radios(
            (
                tr("This machine"),
                tr(
                    "Cores that the runs are shared among: {available_threads}",
                    available_threads=available_threads(),
                ),
            ),
            (
                tr("A cluster"),
                tr("Other machines, on which Dask is running. It needs a network that you trust."),
            ),
        )
        self.address = QLineEdit(bench.workspace.settings.scheduler, placeholderText=tr("tcp://HOST:PORT"))
        self.address.setAccessibleName(tr("Scheduler's address"))
        self.address.setToolTip(tip(tr("The address that `dask scheduler` prints when it starts.")))
        self._warning = label(
            tr("Your data is sent there. Use only a cluster that you trust."), "muted", wrap=True
        )
        self._address_row = panel(
            column(row(label(tr("Scheduler")), (self.address, 1)), self._warning, gap=2)
        )

        where = row(label(tr("Run on"), "heading"), None, self.here, self.cluster)
        self.setLayout(
            column(
                column(self.tests, self.beside_weka, gap=0), self._refit_row, where, self._address_row, gap=4
            )
        )

        self.here.setChecked(True)
        self._address_row.hide()
        self.cluster.toggled.connect(self._address_row.setVisible)
        self.tests.changed.connect(self._take_test)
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

    def _take_test(self) -> None:
        self._bench.change(self._bench.setup.with_test(self.tests.way().name, self.tests.usable_values()))

    def _refresh(self) -> None:
        setup = self._bench.setup
        is_seeded = setup.test_option().is_seeded
        with QSignalBlocker(self.tests), QSignalBlocker(self.runs):
            self.tests.restore(setup.kept())
            self.tests.offer_for([each.prepared.data.schema for each in setup.data])
            if self.runs.value() != (runs := setup.runs if is_seeded else 1):
                self.runs.setValue(runs)
        self.runs.setEnabled(is_seeded)
        self.refit_box.setCurrentIndex(REFIT_CHOICES.index(setup.refit or usual_refit(as_weka=False)))
        has_steps = any(has_steps_to_refit(each.prepared) for each in setup.data)
        self._refit_row.setVisible(not setup.as_weka and has_steps)
