"""Find rules about values that occur together."""

from collections.abc import Callable
from typing import Any

from workbench.analyses.associate.runner import associate, association_objection
from workbench.data import Schema
from workbench.language import tr
from workbench.plugins import Objection, Scheme
from workbench.project.document import State
from workbench.project.runs import Run, run_on

from ..widgets.class_chooser import ClassChooser
from ..widgets.honesty import AsWekaBox
from ..widgets.layout import column, panel
from ..widgets.run_frame import RunFrame
from ..widgets.tabs import SubTabs
from ..workspace import Workspace
from .result_page import AssociationPage


class AssociateTab(RunFrame):
    def __init__(self, workspace: Workspace) -> None:
        self.class_chooser = ClassChooser(workspace)
        invitation = tr(
            "Press Start to find values that occur together, such as goods that share a shopping basket."
        )
        settings = panel(column(self.class_chooser, AsWekaBox(workspace), gap=4))
        # English on purpose: a scheme.
        super().__init__(workspace, "associator", "Apriori", settings, invitation)

    def job(self, state: State, scheme: Scheme) -> tuple[Callable[..., Run], *tuple[Any, ...]]:
        return run_on, state, self.as_switched(associate), scheme

    def page_for(self, run: Run) -> SubTabs:
        return AssociationPage(run, self.workspace)

    def objection_to(self, scheme: Scheme, schema: Schema) -> Objection | None:
        return association_objection(scheme, schema)

    def refresh(self, *_: object) -> None:
        super().refresh()
        scheme = self.editor.valid_scheme()
        self.class_chooser.setVisible(scheme is not None and scheme.build().uses_class())
