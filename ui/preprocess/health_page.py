"""What the health check found, each with its one-click fix."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from workbench.evaluation.health import Finding
from workbench.language import tr
from workbench.project import editing

from ..theme import GAP
from ..widgets.layout import button, column, panel, row, scrolling
from ..widgets.text import caption, info_mark, label, shortened
from ..workspace import Workspace


class HealthPage(QWidget):
    def __init__(self, findings: tuple[Finding, ...], workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.fix_buttons: dict[str, QPushButton] = {}
        advice = tr(
            "These may mislead a learner, but you know the data best. Each fix is a step of the recipe, and can be undone."
        )
        self.setLayout(
            column(
                label(advice, "muted", wrap=True),
                (scrolling(panel(column(*map(self._card, findings), None))), 1),
            )
        )

    def _card(self, finding: Finding) -> QWidget:
        fix = button(
            caption(shortened(finding.button, 36)), partial(self._fix, finding), shortened(finding.fix, 300)
        )
        self.fix_buttons[finding.kind] = fix
        title = label(f"{'⚠' if finding.warning else info_mark()}  {finding.title}", "heading", wrap=True)
        words = column(title, label(finding.text, wrap=True), gap=2)
        return panel(
            row((words, 1), fix, margin=GAP + 2, gap=2 * GAP), "warning" if finding.warning else "card"
        )

    def _fix(self, finding: Finding) -> None:
        # The findings are out of date until the check has run again.
        self.setEnabled(False)
        self._workspace.change(editing.add_step, finding.fix)
