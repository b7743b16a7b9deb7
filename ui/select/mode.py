"""Whether to select once on all the data, or again in each fold."""

from PySide6.QtWidgets import QRadioButton, QWidget

from workbench.evaluation.folds import MAX_FOLDS, CrossValidation

from ..widgets.class_chooser import ClassChooser
from ..widgets.kept import KeptControls
from ..widgets.layout import column, row
from ..widgets.schemes.fields import whole_number_box
from ..widgets.text import label, tip
from ..workspace import Workspace


class SelectionMode(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.full, self.cross = (
            QRadioButton(self.tr("Use full training set")),
            QRadioButton(self.tr("Cross-validation")),
        )
        self.full.setToolTip(tip(self.tr("Select once, on all the instances.")))
        self.cross.setToolTip(
            tip(self.tr("Select again in each fold, to see how often each attribute is chosen."))
        )
        self.folds, self.seed = whole_number_box(10, 2, MAX_FOLDS), whole_number_box(1, 0)
        self.folds.setAccessibleName(self.tr("Folds"))
        self.folds.setSuffix(self.tr(" folds"))
        self.seed.setAccessibleName(self.tr("Seed"))
        self.seed.setToolTip(tip(self.tr("Decides how the instances are shuffled into folds.")))
        self.seed.setMaximumWidth(70)
        heading = row(label(self.tr("Selection mode"), "heading"), None, label(self.tr("Seed")), self.seed)
        self.setLayout(
            column(heading, self.full, row((self.cross, 1), (self.folds, 1)), ClassChooser(workspace), gap=4)
        )
        self.full.setChecked(True)
        for box in (self.folds, self.seed):
            box.setEnabled(False)
            self.cross.toggled.connect(box.setEnabled)
        tests = {"training": self.full, "cross-validation": self.cross}
        self.kept = KeptControls(test=tests, folds=self.folds, seed=self.seed)

    def test(self) -> CrossValidation | None:
        return CrossValidation(self.folds.value(), self.seed.value()) if self.cross.isChecked() else None
