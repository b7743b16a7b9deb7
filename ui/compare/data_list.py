"""The experiment's data sets, each with its class."""

from functools import partial

from PySide6.QtWidgets import QMenu, QPushButton, QWidget

from workbench.analyses.compare.text import subject_text
from workbench.data import Schema
from workbench.formats import ImportSettings
from workbench.formats.samples import samples
from workbench.language import tr, translated
from workbench.project import experiments, opening
from workbench.project.experiments import ExperimentData

from ..widgets.layout import button, column, combo, row
from ..widgets.notice import Notice
from ..widgets.opening import ask_data_files
from ..widgets.outcome_chooser import OutcomeChooser
from ..widgets.saving import FilesInUse
from ..widgets.schemes.fields import ignoring_wheel
from ..widgets.text import label, shortened, tip
from .bench import Bench
from .lists import NameList


class DataList(QWidget):
    """The notices `outdated` and `remarks` are for the owner to place, where there is room."""

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self._bench = bench
        FilesInUse(self, lambda: [each for data in bench.setup.data for each in data.origin.inputs()])
        menu = QMenu(self)
        self.open_data = menu.addAction(tr("The open data, with its recipe"), lambda: bench.add_open_data())
        self.samples = menu.addMenu(tr("A sample"))
        for name in samples():
            self.samples.addAction(
                name, partial(bench.load, experiments.opened_by, opening.from_sample, name)
            )
        self.files = menu.addAction(tr("Files…"), self._ask)
        self.add_button = QPushButton(tr("Add"))
        self.add_button.setAccessibleName(tr("Add a data set"))
        self.add_button.setMenu(menu)
        self.remove_button = button(tr("Remove"), self._remove)
        self.list = NameList(tr("Data sets"), self.remove_button)
        self.class_box = ignoring_wheel(combo(tr("Class")))
        self.class_box.setToolTip(tip(tr("The attribute to predict in the data set that is chosen above.")))
        self.outdated, self.remarks = Notice(), Notice(closable=True)
        heading = row(label(tr("Data sets"), "heading"), None, self.add_button, self.remove_button, gap=4)
        target = row(label(tr("Class to predict")), (self.class_box, 1))
        self.outcome = OutcomeChooser(self)
        self.outcome.chosen.connect(self._choose_outcome)
        self.setLayout(column(heading, (self.list, 1), target, self.outcome, gap=4))

        self.list.currentRowChanged.connect(self._show_class)
        self.class_box.activated.connect(self._choose_class)
        bench.loading.running_changed.connect(self._enable)
        bench.changed.connect(self.refresh)
        bench.workspace.changed.connect(self.refresh)
        bench.data_added.connect(self._show_remarks)

    @property
    def current(self) -> ExperimentData | None:
        data, position = self._bench.setup.data, self.list.currentRow()
        return data[position] if 0 <= position < len(data) else None

    def schema(self) -> Schema | None:
        return self._bench.workspace.schema() if self.current is None else self.current.prepared.data.schema

    def refresh(self) -> None:
        bench, state = self._bench, self._bench.workspace.state
        experiment = bench.comparison.experiment
        facts = map(subject_text, experiment.subjects)
        self.list.show_names(
            experiment.titles, [f"{t}\n{f}" for t, f in zip(experiment.titles, facts, strict=True)]
        )
        self.open_data.setEnabled(state is not None)
        self._show_class()
        versions = [each for each in bench.setup.data if state and each.origin.key == state.origin.key]
        if state is None or not versions or any(each.has_steps_of(state) for each in versions):
            self.outdated.hide()
            return
        self.outdated.say(
            tr("The open data's recipe has changed since it was added here."),
            "warning",
            [
                (tr("Use the new one"), partial(bench.add_open_data, versions[-1])),
                (tr("Compare both"), bench.add_open_data),
            ],
        )

    def _enable(self, *_: object) -> None:
        for control in (self.class_box, self.remove_button):
            control.setEnabled(self.current is not None and not self._bench.loading.running)

    def _show_class(self, *_: object) -> None:
        self.class_box.clear()
        self.outcome.show_for(self.current.prepared if self.current else None)
        self._enable()
        if self.current is not None:
            schema = self.current.prepared.data.schema
            self.class_box.addItems(
                [f"{shortened(each.name, 60)}  ({translated(each.kind)})" for each in schema]
            )
            self.class_box.setCurrentIndex(-1 if schema.class_index is None else schema.class_index)

    def _choose_class(self, position: int) -> None:
        if (data := self.current) is not None and position != (
            schema := data.prepared.data.schema
        ).class_index:
            self._bench.load(experiments.with_class, data, schema.names[position], old=data)

    def _choose_outcome(self, label: str | None) -> None:
        if self.current is not None:
            self._bench.choose_outcome(self.current, label)

    def _show_remarks(self, data: ExperimentData) -> None:
        """The open data's were shown when it was opened."""
        state = self._bench.workspace.state
        warnings = [note.text for note in data.origin.opened.notes if note.warning]
        if warnings and not (state and state.origin.key == data.origin.key):
            advice = tr("To read it another way, open it from the File menu, and add the open data.")
            self.remarks.say(f"{data.origin.title}: {' '.join(warnings[:3])} {advice}", "warning")

    def _ask(self) -> None:
        for path in ask_data_files(self, tr("Add data sets")):
            self._bench.load(experiments.opened_by, opening.from_file, path, ImportSettings())

    def _remove(self) -> None:
        self.remarks.hide()
        self._bench.choose(data=tuple(each for each in self._bench.setup.data if each is not self.current))
