"""Takes a lesson's data and scheme to the Explorer's tabs."""

from functools import partial
from typing import Any

from PySide6.QtCore import QObject

from workbench.bayesnets.network import BayesianNetwork
from workbench.language import tr
from workbench.lessons.lesson import Example, open_example
from workbench.plugins import Scheme
from workbench.project.document import State

from ..networks.opening import show_editor
from ..tabbed_window import TabbedWindow
from ..tasks import Task


def reset_test_options(options: Any) -> None:
    """The lessons quote the figures of the first test options. A test set that the user chose stays at hand."""
    options.restore({"test_set": options.keep()["test_set"]})


class ExampleOpener(QObject):
    def __init__(self, window: TabbedWindow) -> None:
        super().__init__(window)
        self._window = window
        self._task = Task(window.workspace.pool, self)
        self._task.done.connect(self._show)
        self._task.failed.connect(window.show_failure)

    def open(self, example: Example) -> None:
        if isinstance(example.data, BayesianNetwork):
            show_editor(self._window, example.data, example.evidence)
            return
        self._example = example
        self._task.start(open_example, example)

    def _show(self, state: State) -> None:
        window, example = self._window, self._example
        window.workspace.stop()
        window.files.other_data.open_example(
            state,
            partial(self._fill_in, example),
            lambda: bool(example.scheme) and getattr(window, example.tab).holds_own_scheme(),
        )

    def _fill_in(self, example: Example) -> None:
        window, tab = self._window, getattr(self._window, example.tab)
        if options := {"classify": window.classify.options, "cluster": window.cluster.mode}.get(example.tab):
            reset_test_options(options)
        if window.workspace.as_weka and example.tab not in ("preprocess", "visualize"):
            window.workspace.set_as_weka(False)
            window.banner.say(tr("As in Weka is now off, so that the example gives the lesson's figures."))
        window.show_tab(window.tabs.indexOf(tab))
        if example.scheme:
            tab.editor.suggest(Scheme.parse(example.scheme))
