"""What each step of the guided walk points at, how it is done, and how to tell that it has been."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtWidgets import QTabWidget, QWidget

from workbench.analyses.classify.result import Classification
from workbench.analyses.reading import percent
from workbench.plugins import Scheme

from ..tabbed_window import TabbedWindow
from ..widgets.tabs import SubTabs
from .examples import reset_test_options

Place = tuple[QWidget, QRect]
_SAMPLE, _ATTRIBUTE, _FIRST, _SECOND = "iris", 2, "J48", "OneR"


@dataclass(frozen=True)
class WalkStop:
    """`name` is the key of its words in the lesson's file."""

    name: str
    place: Callable[[], Place | None]
    do: Callable[[], object]
    is_done: Callable[[], bool]


class Steps:
    """`scores` are those of the user's latest run, for the words to quote."""

    def __init__(self, window: TabbedWindow) -> None:
        self._window, self._tab = window, window.classify
        self._old_state, self._old_runs = (
            window.workspace.state,
            {run.key for run in window.classify.results.runs},
        )
        self.scores: dict[str, str] = {}
        tab, tile = self._tab, window.welcome.tiles[_SAMPLE]
        start = partial(_whole, tab.start_button)
        self.all = [
            WalkStop("open", partial(_whole, tile), partial(window.files.open_sample, _SAMPLE), self.is_open),
            WalkStop("attribute", self._attribute_place, self._show_attribute, self._is_attribute_shown),
            WalkStop("classify", self._classify_place, self._go_to_classify, self._is_on_classify),
            WalkStop("start", start, partial(self._run, _FIRST), partial(self._has_run, _FIRST)),
            self._looking_at("tree", "model"),
            self._looking_at("mistakes", "confusion matrix"),
            WalkStop(
                "other",
                partial(_whole, tab.editor.form.chooser),
                partial(self._choose, _SECOND),
                self._is_other,
            ),
            WalkStop("again", start, partial(self._run, _SECOND), partial(self._has_run, _SECOND)),
            WalkStop("end", partial(_whole, tab.results), lambda: None, lambda: False),
        ]

    def is_open(self) -> bool:
        """Whether the data is the unchanged sample, of which all steps speak."""
        state = self._window.workspace.state
        if state is None or state is self._old_state:
            return False
        return state.origin.title == _SAMPLE and not state.prepared.recipe.steps

    def _attribute_place(self) -> Place:
        table = self._window.preprocess.attributes.view
        box = table.visualRect(table.model().index(_ATTRIBUTE, 0))
        return table.viewport(), QRect(0, box.top(), table.viewport().width(), box.height())

    def _show_attribute(self) -> None:
        self._window.show_tab(0)
        self._window.preprocess.attributes.go_to(_ATTRIBUTE)

    def _is_attribute_shown(self) -> bool:
        return self._window.preprocess.attributes.current == _ATTRIBUTE or self._tab.isVisible()

    def _classify_place(self) -> Place:
        return _tab_place(self._window.tabs, self._window.tabs.indexOf(self._tab))

    def _go_to_classify(self) -> None:
        self._window.show_tab(self._window.tabs.indexOf(self._tab))

    def _is_on_classify(self) -> bool:
        if self._tab.isVisible():
            # The words that follow are about J48 tested by cross-validation, whatever was set before.
            self._choose(_FIRST)
            reset_test_options(self._tab.options)
        return self._tab.isVisible()

    def _choose(self, scheme: str) -> None:
        self._go_to_classify()
        self._tab.editor.set_scheme(Scheme.parse(scheme))

    def _is_other(self) -> bool:
        scheme = self._tab.editor.valid_scheme()
        return scheme is not None and scheme.title == _SECOND

    def _run(self, scheme: str) -> None:
        self._choose(scheme)
        self._tab.start_button.click()

    def _has_run(self, scheme: str) -> bool:
        run = self._tab.results.current
        if run is None or run.key in self._old_runs or not isinstance(result := run.result, Classification):
            return False
        self.scores = {
            "accuracy": percent(result.metrics.accuracy),
            "guessing": percent(result.baseline.accuracy),
        }
        return result.scheme.title == scheme

    def _looking_at(self, name: str, page_name: str) -> WalkStop:
        def pages() -> SubTabs | None:
            page = self._tab.page.content
            return page if isinstance(page, SubTabs) and page_name in page.names else None

        def place() -> Place | None:
            return _tab_place(page, page.names.index(page_name)) if (page := pages()) else None

        def do() -> None:
            self._go_to_classify()
            if page := pages():
                page.open(page_name)
            else:
                self._run(_FIRST)

        return WalkStop(name, place, do, lambda: bool((page := pages()) and page.current_name == page_name))


def _whole(widget: QWidget) -> Place:
    return widget, widget.rect()


def _tab_place(tabs: QTabWidget, index: int) -> Place:
    return tabs.tabBar(), tabs.tabBar().tabRect(index)
