"""The Learn tab: the list of lessons, or one of them."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QCheckBox, QWidget

from workbench.language import tr
from workbench.lessons.texts import course

from ..theme import GAP
from ..widgets.layout import Holder, button, column, row
from ..widgets.text import label, tip
from ..workspace import Workspace
from ..zoom import usual_font, zoom
from .contents import Contents
from .glossary import show_glossary

_LEAST_POINTS, _MOST_POINTS = 10, 24


class LearnTab(QWidget):
    example_wanted = Signal(object)
    practice_wanted = Signal(object)
    walk_wanted = Signal()
    needs_data = False

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._pool, self._settings = workspace.pool, workspace.settings
        self._name = ""
        self.page = Holder()
        self.back_button = button(tr("← Lessons"), self.show_contents)
        self.title = label(role="figure", wrap=True)
        self.done_box = QCheckBox(tr("Done"))
        self.done_box.setToolTip(tip(tr("It is ticked for you when you have answered the questions")))
        self.done_box.clicked.connect(self._mark)
        self.next_button = button("", self._next)
        hints = tr("Smaller text"), tr("Larger text")
        sizes = [
            button(text, partial(self._resize_text, change), hint)
            for text, change, hint in zip(("A−", "A+"), (-1, 1), hints, strict=True)
        ]
        for each, name in zip(sizes, hints, strict=True):
            each.setAccessibleName(name)
            each.setProperty("role", "small")
        glossary = button(tr("Glossary"), partial(show_glossary, self))
        head = row(self.back_button, (self.title, 1), self.done_box, self.next_button, glossary, *sizes)
        self.setLayout(column(head, (self.page, 1), margin=GAP + 2, gap=GAP - 2))

    def show_contents(self) -> None:
        done = self._settings.lessons_done & course().keys()
        title = tr(
            "Learn by experiment: {count} of {total} lessons done",
            count=len(done),
            total=len(course()),
        )
        self._show("", title, Contents(done, self.open_lesson, self.practice_wanted.emit))

    def refresh_contents(self) -> None:
        if isinstance(self.page.content, Contents):
            self.show_contents()

    def open_lesson(self, name: str) -> None:
        from .page import LessonPage

        text = course()[name]
        walk = (
            [button(tr("Take the guided walk"), self.walk_wanted.emit, role="primary")] if text.walk else []
        )
        page = LessonPage(text, self._pool, *walk)
        page.finished.connect(partial(self._mark, True))
        page.example_wanted.connect(self.example_wanted)
        self._show(name, tr("{title}: {question}", title=text.title, question=text.question), page)

    def showEvent(self, event: QShowEvent) -> None:
        if self.page.content is None:
            self.show_contents()

    def _show(self, name: str, title: str, content: QWidget) -> None:
        self._name = name
        if not self.styleSheet():
            self._resize_text(0)
        self.title.setText(title)
        self.back_button.setVisible(bool(name))
        self.done_box.setVisible(bool(name))
        self.done_box.setChecked(name in self._settings.lessons_done)
        self.next_button.setText(
            tr("Next →") if name else tr("Go on →") if self._settings.lessons_done else tr("Begin →")
        )
        self.next_button.setVisible(bool(self._following()))
        if following := self._following():
            self.next_button.setToolTip(tip(course()[following].title))
        self.page.hold(content)

    def _following(self) -> str:
        """The lesson after this one, or on the list the first that is not done."""
        names = list(course())
        if self._name:
            return next(iter(names[names.index(self._name) + 1 :]), "")
        return next((name for name in names if name not in self._settings.lessons_done), "")

    def _next(self) -> None:
        self.open_lesson(self._following())

    def _mark(self, done: bool) -> None:
        self.done_box.setChecked(done)
        others = self._settings.lessons_done - {self._name}
        self._settings.lessons_done = others | {self._name} if done else others

    def _resize_text(self, change: int) -> None:
        """It starts a third larger than the rest of the window, for a projector."""
        points = self._settings.lesson_points or round(usual_font(self.window()).pointSizeF() * 4 / 3)
        points = min(max(points + change, _LEAST_POINTS), _MOST_POINTS)
        if change:
            self._settings.lesson_points = points
        text, figures = points * zoom(), (points + 2) * zoom()
        self.setStyleSheet(
            f'QWidget {{ font-size: {text:g}pt; }} QLabel[role="figure"] {{ font-size: {figures:g}pt; font-weight: 600; }}'
        )
