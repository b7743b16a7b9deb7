"""The way from a tab's results to reports and scripts."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu, QPushButton

from workbench.export.shared_result import Finding, SharedResult
from workbench.language import tr

from .text import tip

SHARE_ACTION = "share"
"""The object name of the File menu's actions that the button offers too."""


class ShareButton(QPushButton):
    """A tab that has one takes part. `results` gives its results, the oldest first, and `current` the one shown.

    `findings` gives what a report adds to one of them.
    """

    def __init__(
        self, results: Callable[[], Sequence[SharedResult]], current: Callable[[], SharedResult | None]
    ) -> None:
        super().__init__()
        self.results, self.current = results, current
        self.findings: Callable[[Any], tuple[Finding, ...]] = lambda result: ()
        self.setText(tr("Share"))
        self.setProperty("role", "link")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tip(tr("Export a report or a Python script, or copy the command line")))
        # A link has no padding, so its menu's arrow would lie on the text.
        self.setStyleSheet(
            "QPushButton { padding-right: 11px; } QPushButton::menu-indicator { subcontrol-position: right center; }"
        )
        self._menu = QMenu(self)
        self._menu.aboutToShow.connect(self._fill)
        self.setMenu(self._menu)

    def _fill(self) -> None:
        self._menu.addActions(self.window().findChildren(QAction, SHARE_ACTION))
