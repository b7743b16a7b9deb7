"""Keeps its own account of the user's work, and complains when some goes unsaved and unasked."""

from contextlib import ExitStack, contextmanager
from unittest.mock import patch

from ui.projects import projects
from ui.projects.other_data import OtherData
from ui.widgets.result_list import ResultList
from ui.widgets.run_frame import RunFrame


class Unsaved:
    """Work is a set of pieces, each a kind and what tells it from others of that kind."""

    def __init__(self, fault):
        self._fault, self._window = fault, None
        self._work, self._safe, self._may_go, self._states = set(), set(), set(), set()
        self._state, self._is_other_project = None, False

    @contextmanager
    def listening(self):
        ask, delete, open_example = projects.ask_to_save, ResultList._delete, OtherData.open_example

        def asked(window, title, save, discard, loss=""):
            def let_go():
                self.look()
                self._may_go = set(self._work)
                discard()

            ask(window, title, save, let_go, loss)

        def deleted(results):
            self._safe |= {("result", results.current and results.current.key)}
            delete(results)

        def example_opened(other_data, state, *rest):
            self._safe |= _steps(state)
            open_example(other_data, state, *rest)

        with ExitStack() as stack:
            stack.enter_context(patch.object(projects, "ask_to_save", asked))
            stack.enter_context(patch.object(ResultList, "_delete", deleted))
            stack.enter_context(patch.object(OtherData, "open_example", example_opened))
            yield

    def begin(self, window):
        self._window = window
        window.projects.saved.connect(self._note_saved)
        window.projects.shown.connect(self._note_other_project)
        window.workspace.read.connect(self.look)

    def look(self):
        state, work = self._window.workspace.state, _work_in(self._window)
        # Undo and Redo lead to states that were there before, and can lead back.
        is_other_data = state not in self._states and _key(state) != _key(self._state)
        is_replaced = is_other_data or self._is_other_project
        for kind, _ in self._work - work - self._safe - self._may_go:
            # Whoever edits a step or a text drops the old one on purpose.
            if is_replaced or kind == "result":
                self._fault(f"Unsaved work went without a question: {kind}")
        if is_replaced:
            self._may_go = set()
        self._state, self._work, self._is_other_project = state, work, False
        self._states = {*self._states, state}

    def look_at_rest(self):
        """While nothing runs, the project must have heard of every edit."""
        window = self._window
        self.look()
        if window.projects.soon.isActive():
            return
        if not window.projects.current.now.is_like(window.projects.keepers.snapshot()):
            self._fault("A tab has changed without telling the project")
        if (unsaved := self._work - self._safe) and not window.isWindowModified():
            self._fault(f"The title has no mark for unsaved work: {min(kind for kind, _ in unsaved)}")

    def _note_saved(self):
        self._safe |= _work_in(self._window)

    def _note_other_project(self):
        self._is_other_project = True
        self.look()
        self._note_saved()


def _key(state):
    return state and state.origin.key


def _steps(state):
    return {("step", step.scheme) for step in state.prepared.recipe.steps} if state else set()


def _work_in(window):
    frames, network = window.findChildren(RunFrame), window.workspace.network
    pieces = {
        *_steps(window.workspace.state),
        *(("result", run.key) for frame in frames for run in frame.results.runs),
        *(("scheme text", frame.editor.text.text()) for frame in frames if not frame.editor.valid_scheme()),
        *(("algorithm to compare", scheme) for scheme in window.compare.bench.setup.schemes),
        ("typed sequences", window.sequences.form.typed.toPlainText()),
        ("network", (network.earlier and network.network.names) or None),
    }
    return {(kind, which) for kind, which in pieces if which}
