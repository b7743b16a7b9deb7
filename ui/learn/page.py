"""The one frame of all lessons: words on the left, the experiment on the right."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from workbench.bayesnets.network import BayesianNetwork
from workbench.jobs import WorkerPool
from workbench.language import tr
from workbench.lessons.texts import LessonText, Trial

from ..theme import GAP
from ..widgets.layout import Part, button, column, panel, row, scrolling, side_by_side
from ..widgets.tabs import SubTabs
from ..widgets.text import tip
from .experiment import Experiment
from .prose import Prose
from .questions import QuestionBox


class LessonPage(QWidget):
    finished = Signal()
    example_wanted = Signal(object)

    def __init__(self, text: LessonText, pool: WorkerPool, *openers: QWidget) -> None:
        """`openers` are further ways into the Explorer's tabs."""
        super().__init__()
        self.text = text
        self.experiment = Experiment(text.lesson(), text.title, pool)
        self.questions = [QuestionBox(question) for question in text.questions]
        self.words = SubTabs(inner=True)
        self.words.add(tr("The idea"), self._idea)
        self.words.add(tr("Things to try"), self._trials)
        self.words.addTab(_sheet(*self.questions, gap=3 * GAP, top=GAP), tr("Questions"))
        self.explore_button = button(tr("Open in the Explorer"), self._explore)
        self.explore_button.hide()
        hint = tr("Put the controls back as they were at first")
        self.reset_button = button(tr("Reset"), partial(self.experiment.set_up, {}), hint)
        left = panel(column((self.words, 1), *openers, row(self.explore_button, None, self.reset_button)))
        halves = side_by_side(left, self.experiment, 410)
        halves.setStretchFactor(0, 1)
        halves.setStretchFactor(1, 2)
        halves.setSizes([410, 840])
        self.setLayout(row(halves))
        self.experiment.shown.connect(self._offer_example)
        for question in self.questions:
            question.answered.connect(self._check_finished)

    def _idea(self) -> QWidget:
        return _sheet(Prose(self.text.body), self._onward(tr("Things to try →"), 1), gap=0)

    def _trials(self) -> QWidget:
        cards = map(self._trial, self.text.trials)
        return _sheet(*cards, self._onward(tr("Questions →"), 2))

    def _trial(self, trial: Trial) -> QWidget:
        parts: list[Part] = [Prose(trial.text)]
        if trial.settings is not None:
            set_up = partial(self.experiment.set_up, trial.settings)
            parts.append(row(button(tr("Show me"), set_up, tr("Set the controls so"), "link"), None))
        return panel(column(*parts, margin=GAP, gap=2), "card")

    def _onward(self, title: str, index: int) -> Part:
        return row(None, button(title, partial(self.words.setCurrentIndex, index), role="link"))

    def _offer_example(self) -> None:
        example = self.experiment.scene.example if self.experiment.scene else None
        self.explore_button.setVisible(example is not None)
        if example is not None and isinstance(example.data, BayesianNetwork):
            title, hint = tr("Open in the editor"), tr("Open this in the Bayesian network editor")
        else:
            title = tr("Open in the Explorer")
            hint = tr("Open this data and this algorithm in the other tabs, in place of the open data")
        self.explore_button.setText(title)
        self.explore_button.setToolTip(tip(hint))

    def _explore(self) -> None:
        assert self.experiment.scene is not None
        self.example_wanted.emit(self.experiment.scene.example)

    def _check_finished(self) -> None:
        if all(question.is_right for question in self.questions):
            self.finished.emit()


def _sheet(*parts: Part, gap: int = GAP, top: int = 0) -> QWidget:
    box = column(*parts, None, gap=gap)
    box.setContentsMargins(0, top, GAP, 0)
    return scrolling(panel(box))
