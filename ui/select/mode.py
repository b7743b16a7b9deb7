"""Whether to select once on all the data, or again in each fold."""

from PySide6.QtWidgets import QWidget

from workbench.evaluation.test_options import TestOption
from workbench.language import tr

from ..widgets.class_chooser import ClassChooser
from ..widgets.honesty import TestOutlook
from ..widgets.layout import column
from ..widgets.test_chooser import TestChooser
from ..workspace import Workspace


class SelectionMode(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        hints = {
            "training": tr("Select once, on all the instances."),
            "cross-validation": tr("Select again in each fold, to see how often each attribute is chosen."),
        }
        self.tests = TestChooser(
            "select", tr("Selection mode"), hints, {"training": tr("Use full training set")}
        )
        self.tests.follow(workspace)
        self.outlook = TestOutlook.under(self.tests, workspace)
        self.setLayout(column(column(self.tests, self.outlook, gap=0), ClassChooser(workspace), gap=4))

    def test(self) -> TestOption:
        return self.tests.test()
