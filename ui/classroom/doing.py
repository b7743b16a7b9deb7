"""The student's panel: the task, the questions, and Hand in."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from workbench.assignments import files
from workbench.assignments.handing_in import doubts_about, hand_in
from workbench.assignments.shipped import add_to_lessons, lesson_files, remove_from_lessons, shipped
from workbench.assignments.variants import LONGEST_ID, Variant, checked_id, open_variant, plain_id
from workbench.errors import WorkbenchError
from workbench.jobs import Failure
from workbench.language import tr
from workbench.project.coursework.work import Work
from workbench.project.runs import Run

from ..widgets.layout import Holder, Part, button, column, panel, row
from ..widgets.notice import Notice
from ..widgets.saving import ask_save_path
from ..widgets.text import ElidedLabel, label
from ..workspace import Workspace
from .answer_box import AnswerBox
from .fields import line_field, scrolling_form, titled
from .task_text import TaskText


class Doing(QWidget):
    """`begun` gives the student's seed, or None, once they have said who they are."""

    begun = Signal(object)
    lessons_changed = Signal()

    def __init__(self, work: Work, workspace: Workspace, runs: Callable[[], Sequence[Run]]) -> None:
        super().__init__()
        self.work, self.pool, self.runs, self._workspace = work, workspace.pool, runs, workspace
        self.page, self.notice, self.data_notice = Holder(), Notice(True, True), Notice(stacked=True)
        self.hand_in_button = button(
            tr("Hand in…"), self._hand_in, tr("Save your answers as one file"), "primary"
        )
        self._handed_in: Work | None = None
        ends: list[Part] = [self.hand_in_button] if work.key is None else []
        if work.key is not None and work.assignment.name not in shipped():
            listed = QCheckBox(tr("List it in the Learn tab"))
            listed.setChecked(bool(lesson_files(work.key)))
            listed.clicked.connect(self._list_as_lesson)
            ends = [listed]
        title = label(work.assignment.title, "heading", wrap=True)
        self.setLayout(column(title, self.data_notice, (self.page, 1), self.notice, *ends))
        workspace.changed.connect(self._follow_data)
        self._show_questions() if self.is_known else self._ask_who()

    @property
    def is_known(self) -> bool:
        """Practice that is the same for everybody needs no id."""
        return bool(self.work.student) or (
            self.work.key is not None and self.work.assignment.variation == "none"
        )

    def change(self, work: Work) -> None:
        self.work = work
        self._workspace.edited.emit()
        if self._handed_in is not None:
            self._handed_in = None
            self.notice.say(tr("You have changed an answer since you handed in. Hand in again."), "warning")

    def open_data(self) -> None:
        if self.is_known and self.work.assignment.data is not None and not self._has_own_data:
            self._workspace.open(open_variant, self._variant, then=self._workspace.accept)

    @property
    def _variant(self) -> Variant:
        return Variant(self.work.assignment, plain_id(self.work.student))

    @property
    def _has_own_data(self) -> bool:
        state = self._workspace.state
        return state is not None and state.origin.key == self._variant.origin_key

    def _follow_data(self) -> None:
        is_due = self.is_known and self.work.assignment.data is not None and not self._workspace.task.running
        text = tr("Your data for this assignment is not open.") if is_due and not self._has_own_data else ""
        self.data_notice.say(text, "warning", [(tr("Open my data"), self.open_data)])

    def _ask_who(self) -> None:
        work, task = self.work, self.work.assignment
        student = line_field(tr("Student id"), work.student, str, LONGEST_ID)
        name = line_field(tr("Your name"), work.student_name, str, LONGEST_ID)
        begin = button(tr("Begin"), lambda: self._begin(student.text(), name.text()), role="primary")
        for field in (student, name):
            field.returnPressed.connect(begin.click)
        hint = (
            tr("Type the id that your teacher knows you by.") if work.key is None else tr("Any id will do.")
        )
        if task.variation != "none":
            hint += " " + tr("Your numbers depend on it.")
        parts = [
            label(hint, wrap=True),
            titled(student),
            *([titled(name)] if work.key is None else []),
            begin,
        ]
        self.page.hold(scrolling_form(*parts))
        self.hand_in_button.setEnabled(False)
        student.setFocus()

    def _begin(self, student: str, name: str) -> None:
        try:
            is_other = checked_id(student) != plain_id(self.work.student)
        except WorkbenchError as fault:
            self.notice.say(str(fault), "warning")
            return
        self.notice.hide()
        self.change(replace(self.work, student=student.strip(), student_name=name.strip()))
        if is_other and self.work.is_begun and self.work.assignment.variation != "none":
            self.notice.say(tr("This id has other numbers. Work out your answers again."), "warning")
        self.open_data()
        self._show_questions()
        self.begun.emit(self._variant.seed)

    def _show_questions(self) -> None:
        work, task, parts = self.work, self.work.assignment, list[Part]()
        if work.student:
            who = ElidedLabel(", ".join(filter(None, (work.student, work.student_name))), "muted")
            parts.append(row((who, 1), button(tr("Change"), self._ask_who, tr("Correct your id"), "link")))
        if rules := self._rules():
            parts.append(panel(column(label(" ".join(rules), wrap=True), margin=6), "note"))
        if task.text.strip():
            parts.append(TaskText(task.text, task.pictures, tr("The task")))
        self.boxes = [AnswerBox(number, question, self) for number, question in enumerate(task.questions, 1)]
        self.page.hold(scrolling_form(*parts, *self.boxes))
        self.hand_in_button.setEnabled(True)
        self._follow_data()

    def _rules(self) -> list[str]:
        task, rules = self.work.assignment, []
        if (seed := self._variant.seed) is not None:
            rules.append(
                tr("Your seed is {seed}. Use it in the test options, or else in the algorithm's.", seed=seed)
            )
        if task.variation == "sample":
            rules.append(tr("You have your own sample of the data."))
        if task.as_weka:
            rules.append(tr("As in Weka is on."))
        if not task.has_readings:
            rules.append(tr("Results come without their plain-language readings."))
        return rules

    def _hand_in(self) -> None:
        if doubts := doubts_about(self.work):
            self.notice.say("\n".join(doubts), "warning", [(tr("Hand in anyway"), self._save)])
        else:
            self._save()

    def _save(self) -> None:
        work, kinds = self.work, {files.HAND_IN.suffix: tr("Hand-in")}
        name = f"{work.assignment.title[:50]} {plain_id(work.student)}"
        if path := ask_save_path(self, tr("Hand in"), name, kinds, self.notice.fail):
            try:
                hand_in(work, path)
            except WorkbenchError as fault:
                self.notice.fail(Failure.of(fault))
            else:
                self._handed_in = work
                self.notice.say(tr("Saved {name}. Now send this file to your teacher.", name=path.name))

    def _list_as_lesson(self, is_on: bool) -> None:
        assert self.work.key is not None
        try:
            (add_to_lessons if is_on else remove_from_lessons)(self.work.key)
        except WorkbenchError as fault:
            self.notice.fail(Failure.of(fault))
        self.lessons_changed.emit()
