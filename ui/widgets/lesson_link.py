"""The way from an algorithm or a figure, anywhere in the window, to its lesson."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QPushButton, QWidget

from workbench.language import tr
from workbench.lessons.glossary import look_up
from workbench.lessons.texts import LessonText, course

from .text import caption, tip


class LessonLink(QPushButton):
    """Hidden while it has no lesson."""

    def __init__(self, lesson: LessonText | None = None, with_title: bool = False) -> None:
        super().__init__()
        self._with_title = with_title
        self.setProperty("role", "link")
        self.setAutoDefault(False)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._open)
        self.point_at(lesson)

    def point_at(self, lesson: LessonText | None) -> None:
        self._lesson = lesson
        if lesson is not None:
            title = tr("Lesson: {title}", title=lesson.title)
            self.setText(caption(title) if self._with_title else tr("Lesson"))
            self.setAccessibleName(title)
            self.setToolTip(tip(f"{title}\n{lesson.question}"))
        # Showing a widget that has no parent yet would make it a window.
        if lesson is None or self.parentWidget() is not None:
            self.setVisible(lesson is not None)

    def _open(self) -> None:
        assert self._lesson is not None
        if isinstance(dialog := self.window(), QDialog):
            dialog.reject()
        main_window(self).open_lesson(self._lesson.name)


def lesson_of(term: str) -> LessonText | None:
    return course().get(found.lesson) if (found := look_up(term)) else None


def main_window(widget: QWidget) -> Any:
    while (parent := widget.parentWidget()) is not None:
        widget = parent
    return widget
