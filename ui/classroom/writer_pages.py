"""The draft, and the pages for its task and its rules."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtWidgets import QCheckBox, QComboBox, QPlainTextEdit, QSpinBox, QWidget

from workbench.assignments import drafts
from workbench.assignments.variants import Variant, open_variant
from workbench.data import Array
from workbench.language import tr
from workbench.project.coursework.assignment import Assignment, Key
from workbench.project.runs import Run
from workbench.wording import size_text

from ..widgets.layout import Holder, button, column, combo, row
from ..widgets.notice import Notice
from ..widgets.schemes.fields import ignoring_wheel
from ..widgets.text import label
from ..workspace import Workspace
from .fields import line_field, scrolling_form, text_field, titled
from .picking import PictureLinks
from .task_text import TaskText


class Draft:
    """What the pages share."""

    def __init__(
        self, key: Key, workspace: Workspace, runs: Callable[[], Sequence[Run]], notice: Notice
    ) -> None:
        self.key, self.workspace, self.runs, self.notice = key, workspace, runs, notice

    @property
    def task(self) -> Assignment:
        return self.key.assignment

    def change(self, edit: Callable[..., Key], *arguments: Any, **parts: Any) -> None:
        """By a function of `workbench.assignments.drafts`."""
        self.key = edit(self.key, *arguments, **parts)
        self.workspace.fix_as_weka(self.task.as_weka)
        self.workspace.edited.emit()

    def open_data(self) -> None:
        if self.task.data is not None:
            whole = Variant(replace(self.task, variation="none"), "")
            self.workspace.open(open_variant, whole)


class MarkdownField(QWidget):
    """Text with formulas and pictures, which can be seen as students will see it."""

    def __init__(
        self, name: str, text: str, edited: Callable[[str], object], draft: Draft, lines: int
    ) -> None:
        super().__init__()
        self._draft, self._shown = draft, Holder()
        self.field: QPlainTextEdit = text_field(name, text, edited, lines)
        self.field.setPlaceholderText(tr("Plain text, **bold**, or a formula such as $x^2$"))
        self.preview = QCheckBox(tr("Preview"))
        self.preview.toggled.connect(self._preview)
        pictures = PictureLinks(tr("Insert:"), self._insert, draft.notice)
        self.setLayout(
            column(row(label(name, "muted"), None, self.preview), self.field, self._shown, pictures, gap=2)
        )

    def _insert(self, png: Array) -> None:
        self._draft.key, markdown = drafts.with_picture(self._draft.key, png)
        self.field.insertPlainText(f"\n\n{markdown}\n\n")
        self._preview(self.preview.isChecked())

    def _preview(self, is_on: bool) -> None:
        self.field.setHidden(is_on)
        text, pictures = self.field.toPlainText(), self._draft.task.pictures
        self._shown.hold(TaskText(text, pictures, tr("Preview")) if is_on else None)


class TaskPage(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft = draft
        title = line_field(
            tr("Title"), draft.task.title, lambda text: draft.change(drafts.changed, title=text)
        )
        text = MarkdownField(
            tr("The task"), draft.task.text, lambda t: draft.change(drafts.changed, text=t), draft, 12
        )
        self.data = label(wrap=True)
        hint = tr("Students get it as it was opened, without your steps")
        self._use = button(tr("Use the open data"), self._use_open_data, hint, "link")
        self._open = button(
            tr("Open it"), draft.open_data, tr("Open the assignment's data in the tabs"), "link"
        )
        data = column(label(tr("Data"), "muted"), self.data, row(self._use, self._open, None), gap=2)
        self.setLayout(row(scrolling_form(titled(title), text, data)))
        draft.workspace.changed.connect(self._refresh)
        self._refresh()

    def _use_open_data(self) -> None:
        self._draft.change(drafts.with_data_of, self._draft.workspace.state)
        self._refresh()

    def _refresh(self) -> None:
        task = self._draft.task
        self._use.setEnabled(self._draft.workspace.state is not None)
        self._open.setEnabled(task.data is not None)
        if task.data is None:
            self.data.setText(tr("None yet. Open a file or a sample first."))
        else:
            self.data.setText(f"{task.data_title}\n{size_text(len(task.data), len(task.data.schema))}")


def rules_page(draft: Draft) -> QWidget:
    task, put = draft.task, partial(draft.change, drafts.changed)
    titles = {"none": tr("The same numbers"), "seed": tr("Their own seed"), "sample": tr("Their own sample")}
    variation = _choice_box(
        tr("Each student gets"), titles, task.variation, lambda value: put(variation=value)
    )
    share = ignoring_wheel(QSpinBox(minimum=1, maximum=99, suffix="%", value=task.sample_percent))
    share.setAccessibleName(tr("Share of the rows in a sample"))
    share.valueChanged.connect(lambda value: put(sample_percent=value))
    share.setEnabled(task.variation == "sample")
    variation.currentIndexChanged.connect(lambda _: share.setEnabled(draft.task.variation == "sample"))
    why_own = tr("A seed or sample of their own is drawn from their id, so that numbers cannot be copied.")
    ways = {False: tr("Off"), True: tr("On"), None: tr("Students choose")}
    as_weka = _choice_box(tr("As in Weka"), ways, task.as_weka, lambda value: put(as_weka=value))
    readings = QCheckBox(tr("Plain-language readings"))
    readings.setChecked(task.has_readings)
    readings.toggled.connect(lambda is_on: put(has_readings=is_on))
    return scrolling_form(
        titled(variation, label(why_own, "muted", True)),
        titled(share),
        titled(as_weka),
        column(
            readings, label(tr("Turn them off where interpreting is the exercise."), "muted", True), gap=2
        ),
    )


def _choice_box(name: str, titles: dict[Any, str], chosen: Any, edited: Callable[[Any], object]) -> QComboBox:
    box, values = ignoring_wheel(combo(name)), [*titles]
    box.addItems([*titles.values()])
    box.setCurrentIndex(values.index(chosen))
    box.currentIndexChanged.connect(lambda place: edited(values[place]))
    return box
