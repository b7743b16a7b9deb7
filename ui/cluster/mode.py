"""How clusters are to be judged."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from workbench.errors import WorkbenchError
from workbench.evaluation.test_options import TestOption
from workbench.language import tr

from ..widgets.honesty import TestOutlook
from ..widgets.layout import column, combo, row
from ..widgets.schemes.fields import ignoring_wheel
from ..widgets.supplied_test import SuppliedTestButton
from ..widgets.test_chooser import TestChooser
from ..widgets.text import shortened
from ..workspace import Workspace
from ..zoom import scaled


class ClusterMode(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        hints = {
            "training": tr("Cluster all the data, and see how it divides."),
            "split": tr("Cluster one part, and see how well the rest fits in."),
            "supplied": tr("Cluster all the data, and see how well another file fits in."),
        }
        self.file_button = SuppliedTestButton(workspace)
        own = {"test_set": self.file_button, "compared_with": _ComparedWith(workspace)}
        self.tests = TestChooser("cluster", tr("Cluster mode"), hints, without=("seed", "in_order"), own=own)
        self.tests.follow(workspace)
        self.outlook = TestOutlook.under(self.tests, workspace)
        self.setLayout(column(column(self.tests, self.outlook, gap=0), self.file_button.notice, gap=4))

    def keep(self) -> dict[str, Any]:
        return self.tests.keep()

    def restore(self, kept: Mapping[str, Any]) -> None:
        self.tests.restore(kept)

    def test(self) -> TestOption:
        return self.tests.test()


class _ComparedWith(QWidget):
    chosen = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._class_name: str | None = None
        self._box = ignoring_wheel(combo(tr("Attribute to compare with"), 6))
        self._box.view().setMinimumWidth(scaled(260))
        self._box.activated.connect(self.chosen)
        self.setLayout(row(self._box))
        workspace.changed.connect(self._refresh)
        self._refresh()

    def value(self) -> str:
        if not self._box.count():
            raise WorkbenchError(
                tr("The data has no nominal attribute to compare the clusters with."),
                tr("Choose another cluster mode, or make one with NumericToNominal or Discretize."),
            )
        return self._box.currentData()

    def usable_value(self) -> str | None:
        """None for the usual choice, which follows the data and is no work of the user's."""
        return None if self._box.currentIndex() == self._place_of(None) else self._box.currentData()

    def put(self, name: str | None) -> None:
        self._box.setCurrentIndex(self._place_of(name))

    def _place_of(self, name: str | None) -> int:
        """Failing that the class's, or else the last."""
        places = (self._box.findData(each) for each in (name, self._class_name) if each is not None)
        return next((place for place in places if place >= 0), self._box.count() - 1)

    def _refresh(self) -> None:
        """The choice follows the class when that changes, and otherwise stays."""
        schema, box = self._workspace.schema(), self._box
        class_name = None if schema is None else schema.class_name
        wanted = self.usable_value() if class_name == self._class_name else None
        self._class_name = class_name
        box.clear()
        for attribute in schema or ():
            if attribute.is_nominal:
                box.addItem(shortened(attribute.name, 60), attribute.name)
        self.put(wanted)
        box.setEnabled(bool(box.count()))
