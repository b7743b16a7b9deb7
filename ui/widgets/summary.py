"""The first page of a result: plain words, key figures and one picture."""

from collections.abc import Sequence

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QWidget

from workbench.analyses.reading import Figure
from workbench.lessons.glossary import look_up
from workbench.project.runs import Run

from ..theme import GAP
from ..zoom import scaled
from .layout import column, panel, row, scrolling
from .lesson_link import LessonLink, lesson_of
from .notice import Action, action_row, notices
from .text import ElidedLabel, info_mark, label, tip

_CARDS_WITH_ROOM = 3
_CARDS_WITH_ROOM_FOR_LINKS = 4


class FigureCard(QWidget):
    def __init__(self, figure: Figure, baseline_name: str, stacked: bool, link_below: bool = False) -> None:
        super().__init__()
        self.figure = figure
        value = label(figure.value, "title")
        beside = label(f"{baseline_name}: {figure.baseline}" if figure.baseline else "", "muted")
        beside.setWordWrap(stacked)
        beside.setAlignment(Qt.AlignmentFlag.AlignBottom)
        beside.setContentsMargins(0, 0, 0, 3)
        numbers = column(value, beside, gap=0) if stacked else row(value, (beside, 1))
        self.name = name = ElidedLabel(f"{figure.title} {info_mark()}", "muted")
        name.setToolTip(
            tip(f"{figure.title}: {term.meaning}\n\n{figure.explanation}")
            if (term := look_up(figure.name))
            else ""
        )
        self.lesson_link = LessonLink(lesson_of(figure.name))
        top = row((name, 1), *([] if link_below else [self.lesson_link]), gap=4)
        content = column(top, numbers, gap=0)
        if figure.other_baseline:
            content.addWidget(label(figure.other_baseline, "muted", wrap=True))
        content.addStretch()
        if link_below:
            content.addLayout(row(self.lesson_link, None))
        content.setContentsMargins(GAP, 5, GAP - 2, 4)
        self.setLayout(row(panel(content, "card")))
        self.setToolTip(tip(figure.explanation))
        self.setAccessibleName(f"{figure.title}: {figure.value}")
        self.setAccessibleDescription(figure.explanation)


class CardRows(QWidget):
    """One row, or two where names would be cut, as beside an assignment on a small screen."""

    def __init__(self, cards: Sequence[FigureCard]) -> None:
        super().__init__()
        self._halves = [row(gap=6), row(gap=6)]
        widths = [card.sizeHint().width() for card in cards]
        for place, (card, width) in enumerate(zip(cards, widths, strict=True)):
            self._halves[2 * place >= len(cards)].addWidget(card, width)
        middle = (len(cards) + 1) // 2
        self._cards, self._shares = cards, (sum(widths[:middle]), sum(widths[middle:]))
        self._box = row(*zip(self._halves, self._shares, strict=True), gap=6)
        self.setLayout(self._box)

    def minimumSizeHint(self) -> QSize:
        return QSize(
            max(half.minimumSize().width() for half in self._halves), super().minimumSizeHint().height()
        )

    def _needed_width(self) -> int:
        return sum(card.sizeHint().width() + 6 for card in self._cards) - 6

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_narrow, ways = self.width() < self._needed_width(), QBoxLayout.Direction
        self._box.setDirection(ways.TopToBottom if is_narrow else ways.LeftToRight)
        for place, share in enumerate(self._shares):
            self._box.setStretch(place, 0 if is_narrow else share)


class Summary(QWidget):
    def __init__(
        self, run: Run, picture: QWidget, actions: Sequence[Action] = (), next_steps: Sequence[Action] = ()
    ) -> None:
        super().__init__()
        reading = run.reading
        self.headline, self.text = label(reading.headline, "title", wrap=True), label(reading.text, wrap=True)
        stacked = len(reading.figures) > _CARDS_WITH_ROOM and bool(reading.baseline_name)
        link_below = len(reading.figures) > _CARDS_WITH_ROOM_FOR_LINKS
        self.cards = [
            FigureCard(figure, reading.baseline_name, stacked, link_below) for figure in reading.figures
        ]
        self.notices, self.picture = notices(reading.notes, actions), picture
        picture.setMinimumHeight(scaled(260))
        figures = CardRows(self.cards)
        steps = [action_row(next_steps)] if next_steps else []
        content = column(self.headline, self.text, *steps, *self.notices, figures, (picture, 1))
        self.setLayout(row(scrolling(panel(content))))
