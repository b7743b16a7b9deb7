"""The switch As in Weka, and the line that says what a test will really be."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from workbench.data.ties import RowTies
from workbench.errors import WorkbenchError
from workbench.evaluation.test_options import TestOption
from workbench.language import tr
from workbench.models.recipe import Prepared
from workbench.project.roles import expected_ties, foretell

from ..tasks import Background
from ..workspace import Workspace
from .layout import column
from .test_chooser import TestChooser
from .text import label, tip


class AsWekaBox(QCheckBox):
    """Every tab has one, and they all show the same switch."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tr("As in Weka"))
        hint = tr(
            "Gives Weka's figures, as for a course: roles are ignored, rows are shuffled, and filters run "
            "once on all rows. That can be far too hopeful. It holds for all tabs, and is remembered."
        )
        self._workspace, self._hint = workspace, hint
        self.clicked.connect(workspace.set_as_weka)
        workspace.as_weka_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        is_fixed = self._workspace.is_as_weka_fixed
        self.setChecked(self._workspace.as_weka)
        self.setEnabled(not is_fixed)
        self.setToolTip(tip(tr("The assignment's rules set this.") if is_fixed else self._hint))


class TestOutlook(QWidget):
    """For the open data. It takes no room where the test is just what `test` asks for."""

    __test__ = False

    def __init__(self, workspace: Workspace, test: Callable[[], TestOption]) -> None:
        super().__init__()
        self._workspace, self._test = workspace, test
        self._asked: Prepared | None = None
        self._ties: RowTies | None = None
        self.line = label(role="muted", wrap=True)
        self.line.setContentsMargins(0, 4, 0, 0)
        self.setLayout(column(self.line))
        self._background = Background(self)
        workspace.changed.connect(self.refresh)
        workspace.as_weka_changed.connect(self.refresh)

    @classmethod
    def under(cls, tests: TestChooser, workspace: Workspace) -> "TestOutlook":
        """It also puts the switch in their heading."""
        tests.add_to_heading(AsWekaBox(workspace))
        outlook = cls(workspace, tests.test)
        tests.changed.connect(outlook.refresh)
        return outlook

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self, *_: object) -> None:
        state = self._workspace.state
        if state is None:
            self._asked = self._ties = None
        elif self.isVisible() and state.prepared is not self._asked:
            self._asked, self._ties = state.prepared, None
            cells = len(state.data) * len(state.data.schema)
            self._background.run(partial(expected_ties, state.prepared), self._take, cells)
        self._take(self._ties)

    def _take(self, ties: RowTies | None) -> None:
        self._ties = ties
        try:
            text = foretell(self._test(), ties, self._workspace.as_weka)
        except WorkbenchError:
            # Start will say what is wrong with the test options.
            text = ""
        self.line.setText(text)
        self.line.setVisible(bool(text))
