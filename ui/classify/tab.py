"""Build a classifier and test it."""

from collections.abc import Callable, Mapping
from typing import Any

from workbench.analyses.classify.runner import classify
from workbench.plugins import Scheme
from workbench.project.document import State
from workbench.project.runs import Run, run_on
from workbench.project.saved.project import RESULTS, VIEW

from ..widgets.layout import button
from ..widgets.run_frame import RunFrame
from ..widgets.tabs import SubTabs
from ..widgets.text import translator
from ..workspace import Workspace
from .diagnostics.enquiries import kept_diagnoses, kept_pages, restore_diagnoses, restore_pages
from .result_page import ClassificationPage
from .shelf import Shelf
from .side_by_side import SideBySide
from .test_options import TestOptions

tr = translator("ClassifyTab")


class ClassifyTab(RunFrame):
    def __init__(self, workspace: Workspace) -> None:
        self.options = TestOptions(workspace)
        invitation = tr(
            "Press Start. The algorithm on the left learns to predict the class, "
            "and is tested on instances that it has not seen."
        )
        super().__init__(workspace, "classifier", "J48", self.options, invitation)
        self.shelf = Shelf(self.results, workspace.pool)
        self._other_diagnoses: tuple[Any, ...] = ()
        self.shelf.task.failed.connect(self.fault.fail)
        self.shelf.edited.connect(workspace.edited)
        self.shelf.threshold_kept.connect(self._back_to_curves)
        hint = tr("Compare all results in one table")
        self.results.add_action(button(tr("Side by side"), self._side_by_side, hint, "link"))

    def job(self, state: State, scheme: Scheme) -> tuple[Callable[..., Run], *tuple[Any, ...]]:
        return run_on, state, classify, scheme, self.options.test(), self.options.refit()

    def page_for(self, run: Run) -> SubTabs:
        return ClassificationPage(run, self.workspace, self.shelf)

    def keep(self) -> dict[str, Any]:
        kept = super().keep() | self.options.keep()
        return kept | {
            **self.shelf.kept_costs(),
            "diagnoses": kept_diagnoses(self.results.runs) + self._other_diagnoses,
            VIEW: kept[VIEW] | self.shelf.kept_view() | {"diagnostic": kept_pages(self.results.runs)},
        }

    def restore(self, kept: Mapping[str, Any]) -> None:
        self.options.restore(kept)
        self.shelf.restore(kept, kept.get(VIEW, {}))
        diagnoses, results = kept.get("diagnoses", ()), kept.get(RESULTS, ())
        self._other_diagnoses = restore_diagnoses(diagnoses, results, self.workspace)
        restore_pages(kept.get(VIEW, {}).get("diagnostic", {}), results, self.workspace)
        super().restore(kept)

    def _back_to_curves(self) -> None:
        if isinstance(page := self.page.content, ClassificationPage):
            page.open("curves")

    def _side_by_side(self) -> None:
        dialog = self.findChild(SideBySide) or SideBySide(self.shelf, self)
        dialog.show()
        dialog.raise_()
