"""Find the hidden states behind sequences, or classify whole ones."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from PySide6.QtGui import QShowEvent

from workbench.analyses.sequences.column import column_step
from workbench.analyses.sequences.decoding import Decoded
from workbench.analyses.sequences.request import Request
from workbench.analyses.sequences.runner import FIRST_SCHEME, scheme_from_file, study
from workbench.errors import WorkbenchError
from workbench.jobs import Failure
from workbench.language import tr
from workbench.models.sequences.layout import Layout
from workbench.models.sequences.using import MODEL_SUFFIX, typed_scheme
from workbench.plugins import Scheme
from workbench.plugins.markov_tables import MarkovTables
from workbench.plugins.sequences import SEQUENCE_MODEL
from workbench.project.document import State
from workbench.project.editing import add_step_from
from workbench.project.runs import Run, run_on
from workbench.project.sampling import FindLinks, links_of_sequences
from workbench.project.saved.project import TYPED
from workbench.project.sequences import suggestion
from workbench.wording import quoted

from ..files import Files
from ..widgets.layout import button, panel, row
from ..widgets.opening import ask_file
from ..widgets.run_frame import RunFrame
from ..widgets.tabs import SubTabs
from ..workspace import Workspace
from .source_form import SourceForm


class SequencesTab(RunFrame):
    def __init__(self, workspace: Workspace, files: Files) -> None:
        self.form, self._files = SourceForm(workspace), files
        self._followed: State | None = None
        self._adding_to: State | None = None
        self._suggested = Scheme.parse(FIRST_SCHEME)
        self._guessed: Request | None = self.form.request()
        invitation = tr(
            "A hidden Markov model explains what is seen, step by step, by states that are not seen. Say which "
            "columns make the sequences, or type some in, and press Start. The samples umbrella, casino, dna and "
            "ghost are ready to run."
        )
        links = row(
            button(tr("Type in a model"), self.type_model, tr("Give the tables yourself"), "link"),
            button(tr("Open a saved model…"), self._open_model, role="link"),
            None,
            gap=12,
        )
        super().__init__(
            workspace, SEQUENCE_MODEL, FIRST_SCHEME, self.form, invitation, tr("Model"), [panel(links)]
        )
        self.form.changed.connect(self.refresh)
        workspace.changed.connect(self._follow_data)

    @property
    def needs_data(self) -> bool:
        """Work on typed sequences must stay within reach."""
        return not (self.results.runs or self.form.typed.toPlainText())

    def showEvent(self, event: QShowEvent) -> None:
        self._follow_data()

    def start(self) -> None:
        """Typed sequences need no open data."""
        self.fault.hide()
        try:
            state = None if self.form.is_typed else self.workspace.state
            self.launch((run_on, state, self.as_switched(study), self.editor.scheme(), self.form.request()))
        except WorkbenchError as fault:
            self.fault.fail(Failure.of(fault))

    def row_links(self) -> FindLinks:
        return partial(links_of_sequences, self.form.request().layout)

    def refresh(self, *_: object) -> None:
        super().refresh()
        if self.form.is_typed:
            self.start_button.setEnabled(not self.task.running)

    def page_for(self, run: Run) -> SubTabs:
        from .result_page import Actions, SequencePage

        actions = Actions(self._add_column, partial(self._use_count, run), self._edit_copy)
        return SequencePage(run, self.workspace, self._files, actions)

    def reuse(self, run: Run) -> None:
        super().reuse(run)
        self.form.show_request(run.result.request)

    def keep(self) -> dict[str, Any]:
        """Guesses are left out, since they come from looking at the tab, and will come again."""
        state, request, scheme = self.workspace.state, self.form.request(), self.editor.last_valid
        is_followed = state is None or (self._followed and self._followed.origin.key == state.origin.key)
        is_guess = not is_followed or (request, scheme) == (self._guessed, self._suggested)
        return super().keep() | {
            "scheme": None if is_guess and scheme == self._suggested else scheme,
            "request": None if is_guess else request,
            TYPED: self.form.typed.toPlainText(),
        }

    def restore(self, kept: Mapping[str, Any]) -> None:
        super().restore(kept)
        request, state = kept.get("request"), self.workspace.state
        self._followed = state if request else None
        self._suggested = Scheme.parse(FIRST_SCHEME)
        self.form.show_request(request or Request(Layout(()), None if state else ""))
        self.form.typed.setPlainText(kept.get(TYPED, ""))
        self._guessed = None if request else self.form.request()
        self._follow_data()

    def begin_typing(self) -> None:
        self.form.source.setCurrentIndex(1)
        self.type_model()
        self.form.typed.setFocus()

    def type_model(self) -> None:
        """The textbook's model is there to start from, with sequences that suit it where there are no others."""
        if (scheme := self.editor.valid_scheme()) is None or scheme.build().learns:
            self.editor.set_scheme(Scheme.parse("TypedHMM"))
        if self.form.is_typed and not self.form.typed.toPlainText():
            self.form.typed.setPlainText("yes yes no yes yes")  # English on purpose: the model's symbols.

    def _follow_data(self) -> None:
        """New data gets new guesses, but never replaces a model that the user chose."""
        before, state = self._followed, self.workspace.state
        if state is None or state is before or not self.isVisible():
            return
        self._followed = state
        self.fault.hide()
        if before is not None and before.origin.key == state.origin.key:
            self.form.show_request(self.form.request())
            if self._adding_to is before and state.has_added("AddDecodedState", before):
                text = tr("The data now has the column {name}.", name=quoted(state.data.schema.names[-1]))
                self.fault.say(text, actions=[(tr("Undo"), self.workspace.undo)])
            return
        (request, text), present = suggestion(state), self.editor.valid_scheme()
        self.form.show_request(request)
        self._guessed = self.form.request()
        wanted = Scheme.parse(text or FIRST_SCHEME)
        if present in (self._suggested, self.editor.suggested, wanted) and self.editor.unfinished() is None:
            self._suggested = wanted
            self.editor.suggest(wanted)
        elif text:
            use = (tr("Use the sample's model"), partial(self.editor.suggest, wanted))
            self.fault.say(
                tr("This sample was made for another model than the one in the form."), actions=[use]
            )

    def _add_column(self, result: Decoded) -> None:
        if not self.workspace.task.running:
            self._adding_to = self.workspace.state
            self.workspace.change(add_step_from, partial(column_step, result))

    def _use_count(self, run: Run, count: int) -> None:
        self.reuse(run)
        scheme = run.result.scheme
        self.editor.set_scheme(scheme.with_options(**{scheme.build().count_option: count}))
        self.start_button.click()

    def _edit_copy(self, tables: MarkovTables) -> None:
        self.editor.set_scheme(typed_scheme(tables))
        self.form.goal.setCurrentIndex(0)
        self.fault.say(
            tr("This model is now in the form. Edit its tables, or choose other sequences, and press Start.")
        )

    def _open_model(self) -> None:
        if not (path := ask_file(self, tr("Open a model"), tr("Sequence models"), MODEL_SUFFIX)):
            return
        try:
            self.editor.set_scheme(scheme_from_file(path))
        except WorkbenchError as fault:
            self.fault.fail(Failure.of(fault))
        else:
            self.form.goal.setCurrentIndex(0)
            self.fault.say(tr("{path} is now in the form. Press Start to use it.", path=path.name))
