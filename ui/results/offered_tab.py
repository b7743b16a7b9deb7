"""The tab of an analysis that takes only data and a scheme."""

from collections.abc import Callable
from typing import Any

from PySide6.QtWidgets import QWidget

from workbench.analyses.contract import Offer
from workbench.plugins import Scheme
from workbench.project.document import State
from workbench.project.runs import Run, run_on

from ..widgets.run_frame import RunFrame
from ..widgets.tabs import SubTabs
from ..workspace import Workspace
from .page import plain_page


class OfferedTab(RunFrame):
    def __init__(self, offer: Offer, workspace: Workspace) -> None:
        self.offer = offer
        super().__init__(workspace, offer.kind, offer.first, QWidget(), offer.summary)

    def job(self, state: State, scheme: Scheme) -> tuple[Callable[..., Run], *tuple[Any, ...]]:
        return run_on, state, self.offer.run, scheme

    def page_for(self, run: Run) -> SubTabs:
        return plain_page(run, self.workspace)
