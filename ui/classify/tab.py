"""Build a classifier and test it."""

from collections.abc import Callable
from typing import Any

from workbench.plugins import Scheme
from workbench.project.document import State
from workbench.project.runs import Run, run_classifier

from ..widgets.run_frame import RunFrame
from ..widgets.tabs import SubTabs
from ..widgets.text import translator
from ..workspace import Workspace
from .result_page import ClassificationPage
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

    def job(self, state: State, scheme: Scheme) -> tuple[Callable[..., Run], *tuple[Any, ...]]:
        return run_classifier, state, scheme, self.options.test(), self.options.refit()

    def page_for(self, run: Run) -> SubTabs:
        return ClassificationPage(run, self.workspace)
