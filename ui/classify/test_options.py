"""How a classifier is to be tested."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QComboBox, QWidget

from workbench.evaluation.test_options import TestOption
from workbench.language import tr
from workbench.lessons.glossary import meaning_of
from workbench.models.refitting import REFIT_CHOICES, Refit

from ..widgets.class_chooser import ClassChooser
from ..widgets.layout import column, combo, panel, row
from ..widgets.schemes.fields import ignoring_wheel
from ..widgets.supplied_test import SuppliedTestButton
from ..widgets.test_chooser import TestChooser
from ..widgets.text import label, tip
from ..workspace import Workspace


def refit_box() -> QComboBox:
    """Its items are in the order of `REFIT_CHOICES`."""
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
        self.file_button = SuppliedTestButton(workspace)
        # English on purpose: the names of ways, and of the glossary's terms.
        terms = {
            "cross-validation": "Cross-validation",
            "leave one out": "Leave one out",
            "split": "Hold-out",
            "training": "Training error",
        }
        hints = {way: meaning_of(term) for way, term in terms.items()}
        self.tests = TestChooser("classify", tr("Test options"), hints, own={"test_set": self.file_button})
        self.tests.follow(workspace)
        self.refit_box = refit_box()
        self._refit_row = panel(row(label(tr("Refit in each fold")), (self.refit_box, 1)))
        self.class_chooser = ClassChooser(workspace)
        self.setLayout(
            column(self.tests, self.file_button.notice, self._refit_row, self.class_chooser, gap=4)
        )
        workspace.changed.connect(self._refresh)
        self._refresh()

    def keep(self) -> dict[str, Any]:
        return self.tests.keep() | {"refit": self.refit()}

    def restore(self, kept: Mapping[str, Any]) -> None:
        self.tests.restore(kept)
        self.refit_box.setCurrentIndex(REFIT_CHOICES.index(kept.get("refit", REFIT_CHOICES[0])))

    def test(self) -> TestOption:
        return self.tests.test()

    def refit(self) -> Refit:
        return REFIT_CHOICES[self.refit_box.currentIndex()]

    def _refresh(self) -> None:
        state = self._workspace.state
        self._refit_row.setVisible(state is not None and bool(state.prepared.stages))
