"""One question, with the fields that answer it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, Protocol

from PySide6.QtWidgets import QFrame, QWidget

from workbench.assignments.judging import Verdict, practice_verdict
from workbench.assignments.numbers import read_number
from workbench.assignments.pictures import MOST_PICTURES
from workbench.assignments.procedures import attached_as_own
from workbench.assignments.variants import Variant, plain_id
from workbench.data import Array
from workbench.data.number_text import with_point
from workbench.errors import WorkbenchError
from workbench.jobs import WorkerPool
from workbench.language import tr, trn
from workbench.project.coursework.assignment import Question
from workbench.project.coursework.work import Answer, AttachedResult, Work
from workbench.project.runs import Run

from ..tasks import Task
from ..theme import GAP
from ..widgets.layout import Holder, Part, button, column, panel, row
from ..widgets.notice import Notice
from ..widgets.text import label
from ..widgets.tile import Tile
from .fields import number_field, text_field
from .picking import PictureLinks, ResultDialog
from .task_text import PictureView, TaskText


class Desk(Protocol):
    """Where the work lies."""

    pool: WorkerPool
    runs: Callable[[], Sequence[Run]]
    work: Work

    def change(self, work: Work) -> None: ...


class AnswerBox(QFrame):
    def __init__(self, number: int, question: Question, desk: Desk) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._question, self._desk, self._name = question, desk, tr("Answer {number}", number=number)
        self.notice, self._attached, self._task = Notice(stacked=True), Holder(), Task(desk.pool, self)
        self._task.done.connect(self._tell)
        self._task.failed.connect(self.notice.fail)
        title = tr("Question {number}", number=number)
        points = label(trn("{n} point", "{n} points", question.points), "muted")
        parts: list[Part] = [row(label(title, "heading"), None, points)]
        parts += [TaskText(question.text, desk.work.assignment.pictures, title), *self._fields()]
        if question.kind in ("text", "result"):
            parts += [self._attached, PictureLinks(tr("Attach:"), self._add_picture, self.notice)]
            self._show_attached()
        if desk.work.key is not None and question.kind != "choice":
            parts.append(row(button(tr("Check"), self._check), None))
        self.setLayout(column(*parts, self.notice, margin=GAP, gap=4))
        if question.kind == "number":
            self._look_over_number()

    @property
    def _answer(self) -> Answer:
        return self._desk.work.answer_to(self._question)

    def _fields(self) -> list[QWidget]:
        kind, text = self._question.kind, self._answer.text
        if kind == "choice":
            return [self._choice(choice, choice == text) for choice in self._question.choices]
        if kind == "text":
            return [text_field(self._name, text, lambda typed: self._put(text=typed), 6)]
        if kind == "result":
            return [button(tr("Attach a result…"), self._pick_result)]
        field = self._number = number_field(self._name, text, lambda typed: self._put(text=typed))
        field.setPlaceholderText(tr("A number, as it is shown"))
        field.editingFinished.connect(self._look_over_number)
        if self._desk.work.key is not None:
            field.returnPressed.connect(self._check)
        return [field]

    def _choice(self, choice: str, is_chosen: bool) -> Tile:
        tile = Tile(partial(self._choose, choice), choice, label(choice, wrap=True))
        tile.setCheckable(True)
        tile.setAutoExclusive(True)
        tile.setChecked(is_chosen)
        # The arrow keys check a tile without clicking it.
        tile.toggled.connect(lambda is_on: self._put(text=choice) if is_on else None)
        return tile

    def _choose(self, choice: str) -> None:
        self._put(text=choice)
        if self._desk.work.key is not None:
            self._check()

    def _put(self, **parts: Any) -> None:
        self._task.stop()
        self.notice.hide()
        self._desk.change(self._desk.work.answering(self._question, **parts))
        if "text" not in parts:
            self._show_attached()

    def _look_over_number(self) -> None:
        try:
            if self._answer.text.strip():
                read_number(with_point(self._number.text()))
        except WorkbenchError as fault:
            self.notice.say(str(fault), "warning")

    def _pick_result(self) -> None:
        work = self._desk.work
        job = partial(attached_as_own, Variant(work.assignment, plain_id(work.student)))
        ResultDialog(self._desk.runs(), job, self._attach, self._desk.pool, self).open()

    def _attach(self, result: AttachedResult, _: str) -> None:
        self._put(result=result)

    def _add_picture(self, png: Array) -> None:
        if len(pictures := self._answer.pictures) < MOST_PICTURES:
            self._put(pictures=(*pictures, png))
        else:
            self.notice.say(tr("An answer can have {most} pictures at most.", most=MOST_PICTURES), "warning")

    def _show_attached(self) -> None:
        answer, parts = self._answer, list[Part]()
        if answer.result is not None:
            remove = button(tr("Remove"), partial(self._put, result=None), role="link")
            parts.append(row((label(f"✓ {answer.result.procedure.title}", wrap=True), 1), remove))
        for place, png in enumerate(answer.pictures):
            others = answer.pictures[:place] + answer.pictures[place + 1 :]
            remove = button(tr("Remove the picture"), partial(self._put, pictures=others), role="link")
            parts += [PictureView(png, tr("Your picture")), row(None, remove)]
        self._attached.hold(panel(column(*parts, gap=2)) if parts else None)

    def _check(self) -> None:
        work = self._desk.work
        self.notice.say(tr("Working…"))
        self._task.start(practice_verdict, work.key, plain_id(work.student), self._question, self._answer)

    def _tell(self, verdict: Verdict) -> None:
        """A wrong answer may be tried again, so the explanation waits until it is asked for."""
        assert self._desk.work.key is not None
        explanation = self._desk.work.key.solution_of(self._question).explanation
        if verdict.outcome == "blank":
            self.notice.say(tr("Give your answer first."))
        elif verdict.outcome == "wrong":
            right = tr("The right answer: {answer}.", answer=verdict.expected) if verdict.expected else ""
            told = f"{right} {explanation}".strip()
            show = [(tr("Show the answer"), partial(self.notice.say, told))] if told else []
            self.notice.say(f"{tr('Not quite.')} {verdict.reason}".strip(), "warning", show)
        elif verdict.outcome == "right":
            self.notice.say(f"{tr('Right.')} {explanation}".strip())
        elif self._question.kind == "text":
            self.notice.say(explanation or tr("Only a teacher can mark this one."))
        else:
            self.notice.say(verdict.reason or tr("Give your answer first."), "warning")
