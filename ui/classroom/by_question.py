"""Marking one question for the whole class."""

from collections.abc import Iterable

from PySide6.QtCore import QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QListWidget, QPlainTextEdit, QWidget

from workbench.assignments.feedback import points_text
from workbench.assignments.marking import Paper
from workbench.assignments.numbers import read_number
from workbench.assignments.sheet import Sheet
from workbench.assignments.tables import plain_text, short_title
from workbench.data.number_text import with_point
from workbench.errors import WorkbenchError
from workbench.language import tr, trc, trn
from workbench.project.coursework.assignment import Question
from workbench.wording import shown_number

from ..widgets.layout import Holder, Part, button, column, combo, panel, row, side_by_side
from ..widgets.notice import Notice
from ..widgets.text import label, shortened
from ..zoom import scaled
from .fields import line_field, scrolling_form, text_field, titled
from .task_text import PictureView

_PAUSE_MILLISECONDS = 400


class ByQuestion(QWidget):
    """A mark is saved as soon as typing pauses, and before anything else is shown."""

    marked = Signal()

    def __init__(self, sheet: Sheet) -> None:
        super().__init__()
        self._sheet, self._shown = sheet, (0, 0)
        self._is_edited = False
        self.questions, self.students, self.left = (
            combo(tr("Question"), 20),
            QListWidget(),
            label(role="muted"),
        )
        self.questions.addItems(
            [f"{short_title(n)}  {shortened(plain_text(q), 120)}" for n, q in enumerate(sheet.questions, 1)]
        )
        self.students.setAccessibleName(tr("Students"))
        self.students.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.students.addItems([""] * len(sheet.papers))
        self.answer, self.notice, self.most = Holder(), Notice(), label()
        self.points = line_field(trc("marks for an answer", "Points"), "", self._edited, 8)
        self.points.setMaximumWidth(scaled(70))
        self.comment = text_field(tr("Comment for the student"), "", self._edited)
        following = button(
            tr("Next"), self._next, tr("The next answer that waits for a mark (Enter)"), "primary"
        )
        self.points.returnPressed.connect(self._next)
        giving = row(label(trc("marks for an answer", "Points")), self.points, self.most, None, following)
        right = panel(column((self.answer, 1), titled(self.comment), self.notice, giving))
        self.setLayout(
            column(row((self.questions, 1), self.left), (side_by_side(self.students, right, 220), 1))
        )
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._pause.timeout.connect(self.save)
        waiting = next((place for place, each in enumerate(sheet.questions) if sheet.waiting(each)), 0)
        self.open(self._first_waiting(waiting), waiting)
        self.questions.activated.connect(lambda place: self.open(self._first_waiting(place), place))
        self.students.currentRowChanged.connect(lambda place: self.open(place, self._shown[1]))

    @property
    def _paper(self) -> Paper:
        return self._sheet.papers[self._shown[0]]

    @property
    def _question(self) -> Question:
        return self._sheet.questions[self._shown[1]]

    def open(self, student: int, question: int) -> None:
        """What cannot be saved stays in view."""
        if self.save():
            is_other_question = question != self._shown[1] or self.answer.content is None
            self._shown = student, question
            self._list_students(range(len(self._sheet.papers)) if is_other_question else ())
            self._show_answer()
        with QSignalBlocker(self.students):
            self.students.setCurrentRow(self._shown[0])
        self.questions.setCurrentIndex(self._shown[1])

    def save(self) -> bool:
        self._pause.stop()
        if self._is_edited:
            try:
                typed = self.points.text().strip()
                points = read_number(with_point(typed)).meanings(False)[0] if typed else None
                points = points * self._question.points if points and "%" in typed else points
                self._sheet.give(self._paper, self._question, points, self.comment.toPlainText())
            except WorkbenchError as fault:
                self.notice.say(f"{tr('This mark is not saved.')} {fault}", "error")
                return False
            self._is_edited = False
            self.notice.hide()
            self._list_students([self._shown[0]])
            self.marked.emit()
        return True

    def await_mark(self) -> None:
        self.points.setFocus()
        self.points.selectAll()

    def hideEvent(self, event: QHideEvent) -> None:
        self.save()

    def _edited(self, _: str) -> None:
        self._is_edited = True
        self._pause.start()

    def _first_waiting(self, question: int, after: int = -1) -> int:
        """Failing that, simply the next."""
        papers, asked = self._sheet.papers, self._sheet.questions[question]
        places = ((after + step) % len(papers) for step in range(1, len(papers) + 1))
        waiting = (p for p in places if p != after and self._sheet.mark_of(papers[p], asked).points is None)
        return next(waiting, min(after + 1, len(papers) - 1))

    def _next(self) -> None:
        if self.save():
            student, question = self._shown
            self.open(self._first_waiting(question, student), question)
            self.await_mark()

    def _list_students(self, places: Iterable[int]) -> None:
        for place in places:
            paper = self._sheet.papers[place]
            points = self._sheet.mark_of(paper, self._question).points
            who = shortened(f"{paper.hand_in.student}  {paper.hand_in.student_name}", 60)
            self.students.item(place).setText(f"{'?' if points is None else shown_number(points)}  ·  {who}")
        count = len(self._sheet.waiting(self._question))
        self.left.setText(trn("{n} to mark", "{n} to mark", count) if count else tr("All marked"))

    def _show_answer(self) -> None:
        paper, question = self._paper, self._question
        answer, verdict = paper.answer_to(question.name), paper.verdicts[question.name]
        mark, solution = self._sheet.mark_of(paper, question), self._sheet.key.solution_of(question)
        parts: list[Part] = [label(plain_text(question), "heading", wrap=True)]
        if question.kind == "text" and answer.text.strip():
            parts.append(_written(answer.text))
        elif answer.is_blank or answer.text.strip():
            parts.append(
                panel(column(label(answer.text.strip() or tr("(none)"), wrap=True), margin=8), "card")
            )
        parts += [PictureView(png, tr("The student's picture")) for png in answer.pictures]
        facts = [
            (tr("Verdict"), verdict.reason),
            *verdict.facts,
            (tr("File"), paper.file),
            (tr("Right answer"), verdict.expected),
        ]
        facts += [
            (tr("Explanation"), solution.explanation),
            (tr("Remarks"), " ".join(self._sheet.remarks_on(paper))),
        ]
        if (earlier := mark.earlier) is not None:
            facts.append(
                (
                    tr("Your earlier mark"),
                    f"{points_text(earlier.points, question.points)}. {earlier.comment}",
                )
            )
        parts.append(
            label("\n".join(f"{title}: {text}" for title, text in facts if text), "muted", wrap=True)
        )
        self.answer.hold(scrolling_form(*parts))
        self.most.setText(tr("of {most}", most=shown_number(question.points)))
        automatic = self._sheet.automatic_points(paper, question)
        self.points.setPlaceholderText("" if automatic is None else shown_number(automatic))
        self.points.setText(shown_number(mark.points) if mark.is_given and mark.points is not None else "")
        self.comment.setPlainText(mark.comment)
        self._is_edited = False


def _written(text: str) -> QPlainTextEdit:
    shown = QPlainTextEdit(text, readOnly=True, tabChangesFocus=True)
    shown.setAccessibleName(tr("The student's answer"))
    shown.setMinimumHeight(9 * shown.fontMetrics().lineSpacing())
    return shown
