"""How clusters are to be judged."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QGridLayout, QRadioButton, QWidget

from workbench.analyses.cluster.assessment import ClassesToClusters, ClusterTest
from workbench.errors import WorkbenchError
from workbench.evaluation.folds import PercentageSplit, TrainingSet

from ..widgets.kept import KeptControls
from ..widgets.layout import column, combo
from ..widgets.schemes.fields import ignoring_wheel, whole_number_box
from ..widgets.supplied_test import SuppliedTestButton
from ..widgets.text import label, shortened, tip
from ..workspace import Workspace


class ClusterMode(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.training, self.split, self.supplied, self.classes = radios = [
            self._radio(text, hint)
            for text, hint in (
                (self.tr("Use training set"), self.tr("Cluster all the data, and see how it divides.")),
                (
                    self.tr("Percentage split"),
                    self.tr("Cluster one part, and see how well the rest fits in."),
                ),
                (
                    self.tr("Supplied test set"),
                    self.tr("Cluster all the data, and see how well another file fits in."),
                ),
                (
                    self.tr("Classes to clusters"),
                    self.tr("Leave a nominal attribute out, and compare the clusters with it."),
                ),
            )
        ]
        self.percent = whole_number_box(66, 1, 99)
        self.percent.setAccessibleName(self.tr("Share to train on"))
        self.percent.setSuffix(self.tr("% to train"))
        self.file_button = SuppliedTestButton(workspace)
        self.class_box = ignoring_wheel(combo(self.tr("Attribute to compare with"), 6))
        self.class_box.view().setMinimumWidth(260)
        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        for line, (radio, field) in enumerate(
            zip(radios, (None, self.percent, self.file_button, self.class_box), strict=True)
        ):
            grid.addWidget(radio, line, 0)
            if field is not None:
                grid.addWidget(field, line, 1)
        for side in (0, 1):
            grid.setColumnStretch(side, 1)
        self.setLayout(
            column(label(self.tr("Cluster mode"), "heading"), grid, self.file_button.notice, gap=4)
        )
        self.training.setChecked(True)
        self.percent.setEnabled(False)
        self.split.toggled.connect(self.percent.setEnabled)
        self.file_button.chosen.connect(self.supplied.click)
        self.class_box.activated.connect(self.classes.click)
        self._class_name: str | None = None
        workspace.changed.connect(self._refresh)
        self._refresh()
        tests = dict(zip(("training", "split", "supplied", "classes"), radios, strict=True))
        self._kept = KeptControls(test=tests, percent=self.percent)

    def keep(self) -> dict[str, Any]:
        # The usual choice follows the data, and is no work of the user's.
        chosen = (
            None if self.class_box.currentIndex() == self._place_of(None) else self.class_box.currentData()
        )
        others = {"test_set": self.file_button.keep(), "compared_with": chosen}
        return self._kept.keep() | others

    def restore(self, kept: Mapping[str, Any]) -> None:
        self._kept.restore(kept)
        self.file_button.restore(kept.get("test_set"))
        self.class_box.setCurrentIndex(self._place_of(kept.get("compared_with")))

    def test(self) -> ClusterTest:
        if self.supplied.isChecked():
            return self.file_button.test()
        if self.split.isChecked():
            return PercentageSplit(self.percent.value())
        if not self.classes.isChecked():
            return TrainingSet()
        if not self.class_box.count():
            raise WorkbenchError(
                self.tr("The data has no nominal attribute to compare the clusters with."),
                self.tr("Choose another cluster mode, or make one with NumericToNominal or Discretize."),
            )
        return ClassesToClusters(self.class_box.currentData())

    def _radio(self, text: str, hint: str) -> QRadioButton:
        radio = QRadioButton(text, self)
        radio.setToolTip(tip(hint))
        return radio

    def _place_of(self, name: str | None) -> int:
        """Failing that the class's, or else the last."""
        places = (self.class_box.findData(each) for each in (name, self._class_name) if each is not None)
        return next((place for place in places if place >= 0), self.class_box.count() - 1)

    def _refresh(self) -> None:
        """The choice follows the class when that changes, and otherwise stays."""
        schema, box = self._workspace.schema(), self.class_box
        class_name = None if schema is None else schema.class_name
        is_chosen = class_name == self._class_name and box.currentIndex() != self._place_of(None)
        wanted = box.currentData() if is_chosen else None
        self._class_name = class_name
        box.clear()
        for attribute in schema or ():
            if attribute.is_nominal:
                box.addItem(shortened(attribute.name, 60), attribute.name)
        box.setCurrentIndex(self._place_of(wanted))
        box.setEnabled(bool(box.count()))
