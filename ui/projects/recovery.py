"""The offer to bring back work that a crash left unsaved."""

from collections.abc import Iterator

from PySide6.QtCore import Signal

from workbench.language import tr
from workbench.language.figures import time_text
from workbench.project.saved.autosave import About
from workbench.wording import quoted

from ..widgets.notice import Notice
from .autosave import Claim, abandoned


class RecoveryOffer(Notice):
    """One copy at a time. While it is on offer here, no other window offers it."""

    wanted = Signal(object, object)

    def __init__(self) -> None:
        super().__init__()
        self._copies: Iterator[tuple[Claim, About]] = iter(())
        self._claim: Claim | None = None
        self._resumed = ""

    def offer_all(self, resumed: str = "") -> None:
        """The copy in the folder `resumed` was left on purpose, so it is taken up without a question."""
        self._copies, self._resumed = abandoned(), resumed
        self.offer_next()

    def offer_next(self) -> None:
        if (found := next(self._copies, None)) is None:
            self._claim = None
            self.hide()
            return
        self._claim, about = found
        if self._claim.folder.name == self._resumed:
            self.wanted.emit(*found)
            return
        text = tr(
            "Explorer Workbench ended with unsaved work on {title}. There is a copy from {time}.",
            title=quoted(about.title),
            time=time_text(about.time),
        )
        actions = [
            (tr("Recover it"), lambda: self.wanted.emit(*found)),
            (tr("Discard it"), self._discard),
            (tr("Not now"), self._put_off),
        ]
        self.say(text, "warning", actions)

    def release(self) -> None:
        if self._claim is not None:
            self._claim.release()

    def _discard(self) -> None:
        assert self._claim is not None
        self._claim.discard()
        self.offer_next()

    def _put_off(self) -> None:
        self.release()
        self.offer_next()
