"""Find rules about values that occur together."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

from PySide6.QtGui import QShowEvent

from workbench.analyses.associate.baskets.settings import LAYOUTS, Baskets
from workbench.analyses.associate.runner import associate, association_objection, basket_objection, data_for
from workbench.data import Schema
from workbench.language import tr
from workbench.plugins import Objection, Scheme
from workbench.project.document import State
from workbench.project.runs import Run, run_on
from workbench.project.sampling import FindLinks, links_of_baskets

from ..widgets.class_chooser import ClassChooser
from ..widgets.honesty import AsWekaBox
from ..widgets.layout import column, panel
from ..widgets.run_frame import RunFrame
from ..widgets.tabs import SubTabs
from ..workspace import Workspace
from .basket_form import BasketForm


class AssociateTab(RunFrame):
    def __init__(self, workspace: Workspace) -> None:
        self.class_chooser = ClassChooser(workspace)
        self.baskets = BasketForm(workspace)
        self._declined = ""
        invitation = tr(
            "Press Start to find values that occur together, such as goods that share a shopping basket."
        )
        settings = panel(column(self.class_chooser, self.baskets, AsWekaBox(workspace), gap=4))
        # English on purpose: a scheme.
        super().__init__(workspace, "associator", "Apriori", settings, invitation)
        self.baskets.changed.connect(self.refresh)
        workspace.read.connect(self._forget_baskets)

    def job(self, state: State, scheme: Scheme) -> tuple[Callable[..., Run], *tuple[Any, ...]]:
        return run_on, state, self.as_switched(associate, baskets=self.baskets.chosen or False), scheme

    def row_links(self) -> FindLinks | None:
        return partial(links_of_baskets, self.baskets.chosen) if self.baskets.chosen else None

    def find_rules(self) -> None:
        """Start at once, as baskets if the data looks like them. Where it cannot start, the tab says why."""
        self.refresh()
        if self.baskets.offer is not None and self.baskets.chosen is None:
            self.baskets.choose(Baskets())
        self.start_button.click()

    def page_for(self, run: Run) -> SubTabs:
        from .result_page import AssociationPage

        return AssociationPage(run, self.workspace)

    def objection_to(self, scheme: Scheme, schema: Schema) -> Objection | None:
        if self.baskets.chosen is not None:
            return basket_objection(scheme)
        assert self.workspace.state is not None
        return association_objection(scheme, data_for(scheme, self.workspace.state.data).schema)

    def reuse(self, run: Run) -> None:
        super().reuse(run)
        self.baskets.choose(run.result.baskets)

    def keep(self) -> dict[str, Any]:
        return {**super().keep(), "baskets": self.baskets.chosen}

    def restore(self, kept: Mapping[str, Any]) -> None:
        super().restore(kept)
        self.baskets.choose(kept.get("baskets"))

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self, *_: object) -> None:
        if self.isVisible():
            self.baskets.follow_data()
        super().refresh()
        self._offer_baskets()
        scheme = self.editor.valid_scheme()
        self.class_chooser.setVisible(scheme is not None and scheme.build().uses_class())

    def _offer_baskets(self) -> None:
        """In place of any objection, which would be to discretise the order number."""
        offer, state = self.baskets.offer, self.workspace.state
        if offer is None or state is None or self.baskets.chosen or state.origin.key == self._declined:
            return
        text = tr("This looks like shopping baskets, with {layout}.", layout=LAYOUTS[offer.layout])
        actions = [
            (tr("Use as baskets"), partial(self.baskets.choose, Baskets())),
            (tr("No, thanks"), partial(self._decline, state.origin.key)),
        ]
        self.objection.say(text, "note", actions)

    def _forget_baskets(self) -> None:
        if self.baskets.chosen is not None:
            self.baskets.choose(None)

    def _decline(self, key: str) -> None:
        self._declined = key
        self.refresh()
