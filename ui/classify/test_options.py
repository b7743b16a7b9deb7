"""How a classifier is to be tested."""

from collections.abc import Mapping
from itertools import pairwise
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QRadioButton, QWidget

from workbench.evaluation.folds import (
    MAX_FOLDS,
    CrossValidation,
    PercentageSplit,
    TestOption,
    TrainingSet,
)
from workbench.lessons.glossary import meaning_of
from workbench.models.refitting import REFIT_CHOICES, Refit

from ..widgets.class_chooser import ClassChooser
from ..widgets.kept import KeptControls
from ..widgets.layout import column, combo, panel, row
from ..widgets.schemes.fields import ignoring_wheel, whole_number_box
from ..widgets.supplied_test import SuppliedTestButton
from ..widgets.text import label, tip, translator
from ..workspace import Workspace


def refit_box() -> QComboBox:
    """Its items are in the order of `REFIT_CHOICES`."""
    tr = translator("TestOptions")
    box = ignoring_wheel(combo(tr("Refit in each fold")))
    box.addItems([tr("steps that could leak"), tr("all steps"), tr("none, as in Weka")])
    hint = tr(
        "A step that looks at the class, or copies rows, must not see the test rows. "
        "So it is run again on each fold's training rows."
    )
    box.setToolTip(tip(hint))
    return box


class TestOptions(QWidget):
    __test__ = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.cross = self._radio(self.tr("Cross-validation"), meaning_of("Cross-validation"))
        self.leave_one_out = self._radio(self.tr("Leave one out"), meaning_of("Leave one out"))
        self.split = self._radio(self.tr("Percentage split"), meaning_of("Hold-out"))
        self.supplied = self._radio(
            self.tr("Supplied test set"), self.tr("Learn from all the data, and test on another file.")
        )
        self.training = self._radio(self.tr("Use training set"), meaning_of("Training error"))
        self.folds, self.percent, self.seed = (
            whole_number_box(10, 2, MAX_FOLDS),
            whole_number_box(66, 1, 99),
            whole_number_box(1, 0),
        )
        for box, name, suffix in (
            (self.folds, self.tr("Folds"), self.tr(" folds")),
            (self.percent, self.tr("Share to train on"), self.tr("% to train")),
            (self.seed, self.tr("Seed"), ""),
        ):
            box.setAccessibleName(name)
            box.setSuffix(suffix)
        self.seed.setToolTip(
            tip(
                self.tr(
                    "Decides how the instances are shuffled. The same seed gives the same result, here and in Weka."
                )
            )
        )
        self.in_order = QCheckBox(self.tr("Keep the order: test on the last rows"))
        self.in_order.setStyleSheet("margin-left: 20px")
        self.file_button = SuppliedTestButton(workspace)
        self.refit_box = refit_box()
        self._refit_row = panel(row(label(self.tr("Refit in each fold")), (self.refit_box, 1)))

        grid = QGridLayout()
        grid.setVerticalSpacing(2)
        for line, widgets in enumerate(
            [
                (self.cross, self.folds),
                (self.split, self.percent),
                (self.in_order,),
                (self.supplied, self.file_button),
                (self.leave_one_out, self.training),
            ]
        ):
            for place, widget in enumerate(widgets):
                grid.addWidget(widget, line, place, 1, 3 - len(widgets))
        grid.setColumnStretch(0, 1)
        grid.setColumnStretch(1, 1)
        self.seed.setMaximumWidth(70)
        heading = row(label(self.tr("Test options"), "heading"), None, label(self.tr("Seed")), self.seed)
        self.class_chooser = ClassChooser(workspace)
        self.setLayout(
            column(heading, grid, self.file_button.notice, self._refit_row, self.class_chooser, gap=4)
        )

        in_sight: list[QWidget] = [
            self.seed,
            self.cross,
            self.folds,
            self.split,
            self.percent,
            self.in_order,
            self.supplied,
        ]
        in_sight += [self.file_button, self.leave_one_out, self.training, self.refit_box]
        for first, second in pairwise(in_sight):
            self.setTabOrder(first, second)

        self.file_button.chosen.connect(self.supplied.click)
        self.cross.setChecked(True)
        for radio in (self.cross, self.leave_one_out, self.split, self.supplied, self.training):
            radio.toggled.connect(self._refresh)
        self.in_order.toggled.connect(self._refresh)
        workspace.changed.connect(self._refresh)
        self._refresh()
        tests = {
            "cross-validation": self.cross,
            "leave one out": self.leave_one_out,
            "split": self.split,
            "supplied": self.supplied,
            "training": self.training,
        }
        self._kept = KeptControls(
            test=tests, folds=self.folds, percent=self.percent, seed=self.seed, in_order=self.in_order
        )

    def keep(self) -> dict[str, Any]:
        return self._kept.keep() | {"refit": self.refit(), "test_set": self.file_button.keep()}

    def restore(self, kept: Mapping[str, Any]) -> None:
        self._kept.restore(kept)
        self.refit_box.setCurrentIndex(REFIT_CHOICES.index(kept.get("refit", REFIT_CHOICES[0])))
        self.file_button.restore(kept.get("test_set"))

    def test(self) -> TestOption:
        if self.supplied.isChecked():
            return self.file_button.test()
        if self.split.isChecked():
            return PercentageSplit(self.percent.value(), self.seed.value(), not self.in_order.isChecked())
        if self.training.isChecked():
            return TrainingSet()
        return CrossValidation(self.folds.value() if self.cross.isChecked() else None, self.seed.value())

    def refit(self) -> Refit:
        return REFIT_CHOICES[self.refit_box.currentIndex()]

    def _radio(self, text: str, hint: str) -> QRadioButton:
        radio = QRadioButton(text, self)
        radio.setToolTip(tip(hint))
        return radio

    def _refresh(self, *_: object) -> None:
        self.folds.setEnabled(self.cross.isChecked())
        self.percent.setEnabled(self.split.isChecked())
        self.in_order.setVisible(self.split.isChecked())
        self.seed.setEnabled(
            self.cross.isChecked() or (self.split.isChecked() and not self.in_order.isChecked())
        )
        state = self._workspace.state
        self._refit_row.setVisible(state is not None and bool(state.prepared.stages))
