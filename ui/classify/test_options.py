"""How a classifier is to be tested."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QComboBox, QWidget

from workbench.evaluation.test_options import TestOption
from workbench.language import tr
from workbench.lessons.glossary import meaning_of
from workbench.models.refitting import REFIT_CHOICES, Refit, has_steps_to_refit
from workbench.project.saved.refit import REFITS_ALL, chosen_refit

from ..widgets.class_chooser import ClassChooser
from ..widgets.honesty import TestOutlook
from ..widgets.layout import button, column, combo, panel, row
from ..widgets.schemes.fields import ignoring_wheel
from ..widgets.supplied_test import SuppliedTestButton
from ..widgets.test_chooser import TestChooser
from ..widgets.text import label, tip
from ..workspace import Workspace


def refit_box() -> QComboBox:
    """Its items are in the order of `REFIT_CHOICES`."""
    box = ignoring_wheel(combo(tr("Refit in each fold")))
    box.addItems([tr("all steps that learn"), tr("those using the class"), tr("none")])
    hint = tr(
        "A step that learns from the data, or copies rows, must not see the test rows. "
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
        self.class_chooser = ClassChooser(workspace, with_outcome=True)
        self.outlook = TestOutlook.under(self.tests, workspace)
        hint = tr("Entropy measures, a list of the predictions, costs, and what else the text report holds")
        self.more = button(tr("More options…"), lambda: None, hint, "link")
        below = self.file_button.notice, self._refit_row, self.class_chooser, row(self.more, None)
        self.setLayout(column(column(self.tests, self.outlook, gap=0), *below, gap=4))
        workspace.as_weka_changed.connect(self._refresh)
        workspace.changed.connect(self._refresh)
        self._refresh()

    def keep(self) -> dict[str, Any]:
        return self.tests.keep() | {"refit": REFIT_CHOICES[self.refit_box.currentIndex()], REFITS_ALL: True}

    def restore(self, kept: Mapping[str, Any]) -> None:
        self.tests.restore(kept)
        self.refit_box.setCurrentIndex(REFIT_CHOICES.index(chosen_refit(kept) or "all"))

    def test(self) -> TestOption:
        return self.tests.test()

    def refit(self) -> Refit | None:
        """None leaves it to the switch As in Weka."""
        return None if self._workspace.as_weka else REFIT_CHOICES[self.refit_box.currentIndex()]

    def _refresh(self, *_: object) -> None:
        state = self._workspace.state
        has_steps = state is not None and has_steps_to_refit(state.prepared)
        self._refit_row.setVisible(has_steps and not self._workspace.as_weka)
