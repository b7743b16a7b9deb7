"""Find the attributes that say most about the class."""

from collections.abc import Callable, Mapping
from typing import Any

from workbench.analyses.select.result import Selection
from workbench.analyses.select.runner import select_attributes
from workbench.data import Schema
from workbench.language import tr
from workbench.plugins import Objection, Scheme
from workbench.plugins.attribute_choice import selection_objection, usual_search
from workbench.project.document import State
from workbench.project.runs import Run, run_on

from ..widgets.run_frame import RunFrame
from ..widgets.schemes.editor import SchemeEditor
from ..widgets.schemes.pairing import pick_fitting_search
from ..widgets.tabs import SubTabs
from ..widgets.text import label
from ..workspace import Workspace
from .mode import SelectionMode


class SelectTab(RunFrame):
    def __init__(self, workspace: Workspace) -> None:
        self.mode = SelectionMode(workspace)
        self.search = SchemeEditor("search", Scheme.parse("BestFirst"), workspace.schema)
        invitation = tr(
            "Press Start to find the attributes that say most about the class. "
            "For a ranking of all of them, choose the evaluator InfoGainAttributeEval."
        )
        below = [label(tr("Search method"), "heading"), self.search]
        super().__init__(
            workspace, "evaluator", "CfsSubsetEval", self.mode, invitation, tr("Attribute evaluator"), below
        )
        self.search.changed.connect(self.refresh)
        self.search.edited.connect(workspace.edited)
        self.editor.changed.connect(lambda: pick_fitting_search(self.editor, self.search))

    def job(self, state: State, scheme: Scheme) -> tuple[Callable[..., Run], *tuple[Any, ...]]:
        return (
            run_on,
            state,
            self.as_switched(select_attributes),
            scheme,
            self.search.scheme(),
            self.mode.test(),
        )

    def page_for(self, run: Run) -> SubTabs:
        from .result_page import SelectionPage

        return SelectionPage(run, self.workspace)

    def objection_to(self, scheme: Scheme, schema: Schema) -> Objection | None:
        return selection_objection(scheme, self.search.valid_scheme() or usual_search(scheme), schema)

    def keep(self) -> dict[str, Any]:
        return (
            super().keep()
            | self.mode.tests.keep()
            | {"search": self.search.last_valid, "unfinished_search": self.search.unfinished()}
        )

    def restore(self, kept: Mapping[str, Any]) -> None:
        super().restore(kept)
        self.search.restore(kept.get("search"), kept.get("unfinished_search"))
        self.mode.tests.restore(kept)

    def reuse(self, run: Run) -> None:
        assert isinstance(run.result, Selection)
        super().reuse(run)
        self.search.set_scheme(run.result.search)
