"""A question whose every answer says why it is right or wrong."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QPushButton, QWidget

from workbench.language import tr
from workbench.lessons.texts import Answer, Question

from ..widgets.layout import column
from ..widgets.notice import Notice
from ..widgets.text import label
from ..widgets.tile import Tile


class QuestionBox(QWidget):
    answered = Signal()

    def __init__(self, question: Question) -> None:
        super().__init__()
        self.is_right = False
        self.feedback = Notice(stacked=True)
        self.buttons = [self._button(answer) for answer in question.answers]
        self.setLayout(
            column(label(question.text, "heading", wrap=True), *self.buttons, self.feedback, gap=5)
        )

    def _button(self, answer: Answer) -> QPushButton:
        made = Tile(partial(self._answer, answer), answer.text, label(answer.text, wrap=True))
        made.setCheckable(True)
        made.setAutoExclusive(True)
        return made

    def _answer(self, answer: Answer) -> None:
        self.is_right = answer.right
        verdict = tr("Right.") if answer.right else tr("Not quite.")
        self.feedback.say(f"{verdict} {answer.feedback}", "note" if answer.right else "warning")
        self.answered.emit()
