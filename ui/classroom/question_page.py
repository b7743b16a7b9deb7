"""Writing the questions, one at a time."""

from functools import partial
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QWidget

from workbench.assignments import drafts
from workbench.assignments.figures import is_percentage, shown, title_of
from workbench.assignments.numbers import read_number
from workbench.assignments.procedures import attached
from workbench.assignments.tables import plain_text
from workbench.data.number_text import with_point
from workbench.errors import WorkbenchError
from workbench.jobs import Failure
from workbench.language import tr, trc
from workbench.project.coursework.assignment import Key, QuestionKind, Solution
from workbench.project.coursework.work import AttachedResult
from workbench.wording import exact

from ..widgets.decimal_box import DecimalBox
from ..widgets.layout import Holder, Part, button, column, combo, row
from ..widgets.notice import EmptyPane
from ..widgets.schemes.fields import ignoring_wheel
from ..widgets.text import label, shortened
from .fields import line_field, number_field, scrolling_form, text_field, titled
from .picking import ResultDialog
from .writer_pages import Draft, MarkdownField

_KINDS: dict[QuestionKind, str] = {
    "number": tr("A number"),
    "choice": tr("A choice"),
    "text": tr("Free text"),
    "result": tr("An attached result"),
}


class QuestionPage(QWidget):
    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self._draft, self.form = draft, Holder()
        self.questions, self.adder = ignoring_wheel(combo(tr("Question"))), QPushButton(tr("Add a question"))
        self.adder.setMenu(menu := QMenu(self))
        for kind, title in _KINDS.items():
            menu.addAction(title, partial(self._add, kind))
        self.questions.currentIndexChanged.connect(self._show_form)
        self.setLayout(column(self.adder, self.questions, (self.form, 1), gap=6))
        self._list(0)

    @property
    def _place(self) -> int:
        return self.questions.currentIndex()

    @property
    def _solution(self) -> Solution:
        return self._draft.key.solution_of(self._draft.task.questions[self._place])

    def _add(self, kind: QuestionKind) -> None:
        self._draft.change(drafts.adding, kind)
        self._list(len(self._draft.task.questions) - 1)
        self._text.field.setFocus()

    def _move(self, step: int) -> None:
        self._draft.change(drafts.moved, self._place, self._place + step)
        self._list(self._place + step)

    def _delete(self) -> None:
        before, place = self._draft.key, self._place
        self._draft.change(drafts.without, place)
        self._list(max(0, place - 1))
        self._draft.notice.say(
            tr("The question is deleted."), actions=[(tr("Undo"), partial(self._undo, before, place))]
        )

    def _undo(self, before: Key, place: int) -> None:
        self._draft.change(drafts.with_question_of, before, place)
        self._draft.notice.hide()
        self._list(min(place, len(self._draft.task.questions) - 1))

    def _list(self, place: int) -> None:
        count = len(self._draft.task.questions)
        with QSignalBlocker(self.questions):
            self.questions.clear()
            self.questions.addItems([*map(self._title, range(count))])
            self.questions.setCurrentIndex(place)
        self.questions.setVisible(count > 0)
        self._show_form()

    def _title(self, place: int) -> str:
        question = self._draft.task.questions[place]
        return f"{place + 1}. {shortened(plain_text(question), 60) or _KINDS[question.kind]}"

    def _ask(self, **parts: Any) -> None:
        self._draft.change(drafts.with_question, self._place, **parts)
        self.questions.setItemText(self._place, self._title(self._place))

    def _solve(self, **parts: Any) -> None:
        self._draft.change(drafts.with_solution, self._place, **parts)

    def _show_form(self) -> None:
        if (place := self._place) < 0:
            self.form.hold(EmptyPane(tr("No questions yet"), tr("Add one above.")))
            return
        question = self._draft.task.questions[place]
        self._text = MarkdownField(
            tr("The question"), question.text, lambda t: self._ask(text=t), self._draft, 3
        )
        points = ignoring_wheel(DecimalBox(decimals=1, maximum=1000, value=question.points))
        points.setAccessibleName(trc("marks for an answer", "Points"))
        points.valueChanged.connect(lambda value: self._ask(points=value))
        why = text_field(
            tr("Explanation, for the feedback"),
            self._solution.explanation,
            lambda t: self._solve(explanation=t),
            2,
        )
        up, down = (
            button(text, partial(self._move, by), role="link")
            for text, by in ((trc("move in a list", "Up"), -1), (trc("move in a list", "Down"), 1))
        )
        up.setEnabled(place > 0)
        down.setEnabled(place + 1 < self.questions.count())
        own = {"choice": self._choices, "number": self._number, "result": self._result}.get(
            question.kind, list
        )()
        ends = row(up, down, None, button(tr("Delete"), self._delete, role="link"))
        self.form.hold(
            scrolling_form(
                self._text,
                *own,
                titled(why),
                row(label(trc("marks for an answer", "Points"), "muted"), points, None),
                ends,
            )
        )

    def _choices(self) -> list[Part]:
        def edited(_: str) -> None:
            self._draft.change(drafts.with_choices, self._place, right.text(), wrong.toPlainText())

        choice, others = self._solution.choice, [*self._draft.task.questions[self._place].choices]
        if choice in others:
            others.remove(choice)
        right = line_field(tr("The right choice"), choice, edited, 1000)
        wrong = text_field(tr("Wrong choices, one on each line"), "\n".join(others), edited)
        return [titled(right), titled(wrong, label(tr("Students see them shuffled."), "muted", True))]

    def _number(self) -> list[Part]:
        solution = self._solution
        pick = button(tr("Pick from a result…"), partial(self._pick, True))
        tolerance = self._number_field(tr("Tolerance, either way"), "tolerance", solution.tolerance)
        if solution.procedure is None or solution.value is None:
            return [
                pick,
                titled(self._number_field(tr("Or type a fixed answer"), "value", solution.value)),
                titled(tolerance),
            ]
        figure = f"{title_of(solution.figure)} = {shown(solution.figure, solution.value)}"
        return [pick, self._picked(f"{figure}\n{solution.procedure.title}"), titled(tolerance)]

    def _result(self) -> list[Part]:
        pick = button(tr("Require a result like mine…"), partial(self._pick, False))
        if (procedure := self._solution.procedure) is None:
            return [
                label(tr("Any result counts that can be had again from the student's data."), "muted", True),
                pick,
            ]
        return [pick, self._picked(procedure.title)]

    def _picked(self, text: str) -> Part:
        return row((label(text, wrap=True), 1), button(tr("Remove"), self._unpick, role="link"))

    def _unpick(self) -> None:
        self._solve(procedure=None, figure="", value=None)
        self._show_form()

    def _number_field(self, name: str, part: str, value: float | None) -> QLineEdit:
        def edited(text: str) -> None:
            self._solve(**{part: drafts.typed_part(part, text, is_percentage(self._solution.figure))})

        def look_over() -> None:
            try:
                if field.text().strip():
                    read_number(with_point(field.text()))
            except WorkbenchError as fault:
                self._draft.notice.fail(Failure.of(fault))

        field = number_field(name, "" if value is None else exact(value), edited)
        field.editingFinished.connect(look_over)
        return field

    def _pick(self, with_figure: bool) -> None:
        ResultDialog(
            self._draft.runs(), attached, self._take, self._draft.workspace.pool, self, with_figure
        ).open()

    def _take(self, result: AttachedResult, figure: str) -> None:
        try:
            self._draft.change(drafts.with_result, self._place, result, figure)
        except WorkbenchError as fault:
            self._draft.notice.fail(Failure.of(fault))
        else:
            self._draft.notice.hide()
            self._show_form()
