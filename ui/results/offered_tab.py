"""The tab of an analysis that takes only data and a scheme."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from workbench.analyses.contract import Offer
from workbench.plugins import Scheme
from workbench.project.document import State
from workbench.project.runs import Run, run_on

from ..widgets.honesty import AsWekaBox
from ..widgets.run_frame import RunFrame
from ..widgets.tabs import SubTabs
from ..workspace import Workspace


class OfferedTab(RunFrame):
    def __init__(self, offer: Offer, workspace: Workspace) -> None:
        self.offer = offer
        settings = AsWekaBox(workspace) if offer.takes_as_weka else QWidget()
        super().__init__(workspace, offer.kind, offer.first, settings, offer.summary)

    def job(self, state: State, scheme: Scheme) -> tuple[Callable[..., Run], *tuple[Any, ...]]:
        runner = self.as_switched(self.offer.run) if self.offer.takes_as_weka else self.offer.run
        return run_on, state, runner, scheme

    def page_for(self, run: Run) -> SubTabs:
        from .page import plain_page

        return plain_page(run, self.workspace)
