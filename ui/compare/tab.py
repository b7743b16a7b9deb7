"""Compare algorithms on data sets, by repeated tests on the same folds."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtWidgets import QWidget

from workbench.analyses.compare.outcomes import Outcome
from workbench.export.shared_result import SharedResult
from workbench.project.experiment_setup import Setup
from workbench.project.experiments import shared_experiment
from workbench.project.saved.project import RESULTS

from ..widgets.share_button import ShareButton
from ..widgets.tabs import LazyPage
from ..workspace import Workspace
from .bench import Bench


class CompareTab(LazyPage):
    """Projects and reports need only the bench, so the widgets wait until the tab is looked at."""

    needs_data = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(self._page)
        self.bench = Bench(workspace, self)
        self._shared: SharedResult | None = None
        self.share_button = ShareButton(lambda: [*filter(None, [self._result()])], self._result)
        self.share_button.setParent(self)
        self.share_button.hide()

    def keep(self) -> dict[str, Any]:
        """Never the scheduler's address: someone else's project must not say where this user's data goes."""
        return self.bench.setup.kept() | {RESULTS: self.bench.outcomes}

    def restore(self, kept: Mapping[str, Any]) -> None:
        self.bench.reset(
            Setup.of(kept), (each for each in kept.get(RESULTS, ()) if isinstance(each, Outcome))
        )

    def _result(self) -> SharedResult | None:
        comparison = self.bench.comparison
        if not any(cell.runs for cell in comparison.cells):
            return None
        if self._shared is None or self._shared.result is not comparison:
            self._shared = shared_experiment(comparison, [each.origin for each in self.bench.setup.data])
        return self._shared

    def _page(self) -> QWidget:
        from .page import ComparePage

        return ComparePage(self.bench, self.share_button)
