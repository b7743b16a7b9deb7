"""Open, look at, clean and save the data."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from workbench.data import Dataset
from workbench.evaluation.health import Finding
from workbench.evaluation.health.target import CLASS_CODES
from workbench.formats.samples import description_of
from workbench.jobs import Failure
from workbench.language import tr, trc
from workbench.project.changes import stranded_steps
from workbench.project.checking import find_faults
from workbench.project.question import has_two_numbers
from workbench.wording import size_text

from ..files import Files
from ..tasks import Task
from ..theme import GAP
from ..widgets.class_chooser import ClassChooser
from ..widgets.layout import button, column, panel, row, scrolling, side_by_side
from ..widgets.notice import EmptyPane, Notice, notices
from ..widgets.tabs import SubTabs
from ..widgets.text import label, tip
from ..workspace import Workspace
from .attribute_list import AttributeList
from .health_page import HealthPage
from .question import QuestionCard
from .recipe_list import RecipeList
from .table_page import TablePage

_NOTES_SHOWN = 3


class PreprocessTab(QWidget):
    def __init__(self, workspace: Workspace, files: Files, show_samples: Callable[[], object]) -> None:
        super().__init__()
        self._workspace, self._files = workspace, files
        self._findings: tuple[Finding, ...] | Failure | None = None
        self._checked: Dataset | None = None
        self.open_button, self.save_button = (
            button(tr("Open…"), files.ask_and_open),
            button(tr("Save…"), files.ask_and_save),
        )
        self.import_button = button(
            tr("Import settings…"),
            files.review_import,
            tr("See how the file was read, and correct any guess"),
        )
        self.undo_button, self.redo_button = (
            button(tr("Undo"), workspace.undo),
            button(tr("Redo"), workspace.redo),
        )
        self.class_chooser = ClassChooser(workspace, letters=26)
        tools = row(
            self.open_button,
            button(trc("data sets that are shipped", "Samples"), show_samples),
            self.save_button,
            self.undo_button,
            self.redo_button,
            self.import_button,
            None,
            self.class_chooser,
        )
        self.import_notice, self.health_notice = Notice(closable=True), Notice(closable=True)
        self.change_notice, self.question = (
            Notice(closable=True),
            QuestionCard(workspace, self._show_attribute),
        )
        self.question.asking_changed.connect(self._follow_question)
        self.attributes, self.recipe = AttributeList(workspace), RecipeList(workspace)
        self.pages = SubTabs()
        self.attribute_page = self.pages.add(tr("Attribute"), self._attribute)
        self.histograms_page = self.pages.add(tr("All histograms"), self._histograms)
        self.table_page = self.pages.add(tr("Table"), lambda: TablePage(workspace, self._data))
        self.health_page = self.pages.add(tr("Health check"), self._health)
        self.about_page = self.pages.add(tr("About"), self._about)
        left = panel(column((self.attributes, 5), (self.recipe, 2), gap=GAP + 4))
        news = self.question, self.change_notice, self.import_notice, self.health_notice
        right = panel(column(*news, (self.pages, 1), gap=4))
        self.setLayout(column(tools, (side_by_side(left, right, 350), 1), margin=GAP + 2))

        self.checking = Task(workspace.pool, self)
        self.checking.done.connect(self._show_findings)
        self.checking.failed.connect(self._show_findings)
        self.attributes.current_changed.connect(self.attribute_page.invalidate)
        self.attributes.clicked.connect(self._look_at_attribute)
        self.pages.currentChanged.connect(self._page_turned)
        workspace.changed.connect(self._refresh)
        workspace.opened.connect(lambda: self.pages.setCurrentIndex(0))
        workspace.read.connect(self._show_first_page)

    @property
    def _data(self) -> Dataset:
        assert self._workspace.state is not None
        return self._workspace.state.data

    def _refresh(self) -> None:
        document = self._workspace.document
        if (state := document.state) is None:
            return
        for control, action in (
            (self.undo_button, document.undo_action),
            (self.redo_button, document.redo_action),
        ):
            control.setEnabled(action is not None)
            control.setToolTip(tip(action or ""))
        self.import_button.setVisible(state.origin.can_be_read_again)
        if self._checked is not state.data:
            self._checked = state.data
            self._show_findings(None)
            self.checking.update(find_faults, state.data)
        self._show_import_notes()
        stranded = list(stranded_steps(state.prepared).values())[:_NOTES_SHOWN]
        self.change_notice.say(
            "\n".join([*(note.text for note in state.notes), *stranded]),
            "warning" if stranded or any(note.warning for note in state.notes) else "note",
        )
        table = self.table_page.content
        if not (self.table_page.isVisible() and isinstance(table, TablePage) and table.takes(state.data)):
            self.table_page.invalidate()
        for page in (self.attribute_page, self.histograms_page, self.health_page, self.about_page):
            page.invalidate()

    def _follow_question(self, is_asking: bool) -> None:
        """The card has a class chooser of its own, and sees to a class of two numbers."""
        if is_asking != self.class_chooser.isHidden():
            self.class_chooser.setHidden(is_asking)
            self._show_findings(self._findings)

    def _show_first_page(self) -> None:
        self.pages.setCurrentWidget(self.table_page if self.question.is_asking else self.attribute_page)

    def _show_attribute(self, name: str) -> None:
        self.attributes.go_to(self._data.schema.index(name))
        self.pages.setCurrentWidget(self.attribute_page)

    def _show_import_notes(self) -> None:
        """Only until the first change, after which they are under About."""
        state = self._workspace.state
        assert state is not None
        notes = (
            []
            if state.prepared.recipe.steps
            else sorted(state.origin.opened.notes, key=lambda note: not note.warning)
        )
        texts = [note.text for note in notes[:_NOTES_SHOWN]]
        if len(notes) > _NOTES_SHOWN:
            texts.append(tr("The About page has {count} more.", count=len(notes) - _NOTES_SHOWN))
        review = [(tr("Review…"), self._files.review_import)] if state.origin.can_be_read_again else []
        self.import_notice.say("\n".join(texts), "warning" if notes and notes[0].warning else "note", review)

    def _show_findings(self, findings: tuple[Finding, ...] | Failure | None) -> None:
        self._findings = findings
        found = findings if isinstance(findings, tuple) else ()
        self.pages.setTabText(
            self.pages.indexOf(self.health_page),
            (tr("Health check ({count})", count=len(found)) if found else tr("Health check")),
        )
        doubts = [finding for finding in found if finding.warning and not self.health_page.isVisible()]
        if self.question.is_asking and has_two_numbers(self._data):
            doubts = [finding for finding in doubts if finding.kind != CLASS_CODES]
        titles = [finding.heading for finding in doubts]
        see = [(tr("See and fix"), lambda: self.pages.setCurrentWidget(self.health_page))]
        text = " ".join([tr("The health check has doubts."), *titles])
        self.health_notice.say(text if titles else "", "warning", see)
        self.health_page.invalidate()

    def _page_turned(self) -> None:
        if self.health_page.isVisible():
            self.health_notice.hide()

    def _look_at_attribute(self) -> None:
        table = self.table_page.content
        if self.table_page.isVisible() and isinstance(table, TablePage):
            table.table.scrollTo(table.model.index(max(0, table.table.rowAt(0)), self.attributes.current))
        else:
            self.pages.setCurrentWidget(self.attribute_page)

    def _attribute(self) -> QWidget:
        from .attribute_page import AttributePage

        return AttributePage(self._workspace, self._data, self.attributes.current)

    def _histograms(self) -> QWidget:
        from .all_histograms import all_histograms

        frame = all_histograms(self._data)

        def look_closer(tile_row: int, tile_column: int) -> None:
            self.attributes.go_to(tile_row * frame.canvas.columns + tile_column)
            self.pages.setCurrentWidget(self.attribute_page)

        frame.canvas.activated.connect(look_closer)
        return frame

    def _health(self) -> QWidget:
        if self._findings is None:
            return EmptyPane(tr("Checking the data…"))
        if isinstance(self._findings, Failure):
            return EmptyPane(self._findings.message, self._findings.advice)
        if self._findings:
            return HealthPage(self._findings, self._workspace)
        checked = tr(
            "There is no sign of identifiers, giveaways, stray words, duplicates, rare classes or outliers. "
            "Go on to Classify."
        )
        return EmptyPane(tr("Nothing to mend"), checked)

    def _about(self) -> QWidget:
        state, data = self._workspace.state, self._data
        assert state is not None
        size = size_text(len(data), len(data.schema))
        facts = label(
            "\n".join([size, *([str(state.origin.path)] if state.origin.path else [])]), "muted", wrap=True
        )
        description = label(description_of(data)[:20_000], wrap=True)
        return scrolling(
            panel(
                column(
                    label(data.name[:200], "title", wrap=True),
                    facts,
                    *notices(state.origin.opened.notes),
                    description,
                    None,
                )
            )
        )
