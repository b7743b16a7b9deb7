"""Choosing the language. A process keeps its own, so the change takes a restart."""

from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from workbench.jobs import Failure
from workbench.language import in_english, tr
from workbench.language.choice import ENGLISH, choose, chosen, languages, next_spoken, speaks_english, spoken

from .projects.restart import Restart
from .qt_language import can_draw
from .tabbed_window import TabbedWindow

# English on purpose: each language under its own name. Babel has the others.
_NAMES = {ENGLISH: "English", "zh_CN": "简体中文", "zh_TW": "繁體中文"}


class LanguageMenu(QMenu):
    def __init__(self, window: TabbedWindow) -> None:
        # English on purpose: for whoever cannot read the language that is on.
        super().__init__(tr("Lan&guage") + ("" if speaks_english() else " / Language"), window)
        self._window, self.restart = window, Restart(window.projects, window.workspace, window.close_anyway)
        self._group = QActionGroup(self)
        self.aboutToShow.connect(self._list)
        if not speaks_english() and not can_draw(own_name(spoken().language)):
            with in_english():
                window.banner.say(
                    _no_font(), "warning", [(tr("Restart in English"), self._restart_in_english)]
                )

    def _list(self) -> None:
        self.clear()
        now = chosen() if chosen() in languages() else ""
        for code in ("", *languages()):
            name = own_name(code) if code else tr("Language of the system")
            action = self._group.addAction(self.addAction(name if can_draw(name) else code))
            action.setCheckable(True)
            action.setChecked(code == now)
            action.triggered.connect(partial(self._choose, code))

    def _choose(self, code: str, *_: object) -> None:
        banner = self._window.banner
        if code and not can_draw(own_name(code)):
            banner.say(_no_font(), "warning")
        elif self._save(code):
            text = tr("The language changes when you restart. Your data, steps and results are kept.")
            is_other = next_spoken().language != spoken().language
            banner.say(text if is_other else "", "note", [(tr("Restart now"), self.restart.begin)])

    def _restart_in_english(self) -> None:
        if self._save(ENGLISH):
            self.restart.begin()

    def _save(self, code: str) -> bool:
        try:
            choose(code)
        except OSError as fault:
            text = tr("The choice could not be saved: {reason}.", reason=fault.strerror)
            self._window.banner.fail(Failure(text))
            return False
        return True


def own_name(code: str) -> str:
    if code in _NAMES:
        return _NAMES[code]
    from babel import Locale, UnknownLocaleError

    try:
        name = Locale.parse(code).get_display_name() or code
    except (UnknownLocaleError, ValueError):
        return code
    return name[0].upper() + name[1:]


def _no_font() -> str:
    return tr(
        "This computer has no font for that language. For Chinese, install Noto Sans CJK and start again."
    )
