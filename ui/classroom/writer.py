"""The teacher's panel, in which an assignment is written beside the tabs that work it out."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QMessageBox, QWidget

from workbench.assignments import files
from workbench.assignments.publishing import check_whole, key_file, publish, would_replace_another
from workbench.data import Note
from workbench.errors import WorkbenchError
from workbench.jobs import Failure
from workbench.language import tr, trc
from workbench.project.coursework.assignment import Key
from workbench.project.runs import Run

from ..tasks import Task
from ..widgets.busy import Busy
from ..widgets.layout import button, column
from ..widgets.notice import Notice
from ..widgets.saving import Answers, ask_save_path
from ..widgets.tabs import SubTabs
from ..widgets.text import tip
from ..workspace import Workspace
from ..zoom import scaled
from .question_page import QuestionPage
from .writer_pages import Draft, TaskPage, rules_page


class Writer(QWidget):
    lessons_changed = Signal()

    def __init__(self, key: Key, workspace: Workspace, runs: Callable[[], Sequence[Run]]) -> None:
        super().__init__()
        self.notice, self.task = Notice(True, True), Task(workspace.pool, self)
        self.draft = draft = Draft(key, workspace, runs, self.notice)
        self.pages = SubTabs(inner=True)
        self.pages.add(trc("an assignment's text", "Task"), partial(TaskPage, draft), "task")
        self.pages.add(tr("Questions"), partial(QuestionPage, draft), "questions")
        self.pages.add(tr("Rules"), partial(rules_page, draft), "rules")
        hint = tr("Saves a file without answers for the students, and a key for you")
        save = button(tr("Save for a class…"), partial(self._publish, False), hint, "primary")
        hint = tr("Saves one file with the key inside, which gives feedback at once")
        practice = button(tr("Save for practice…"), partial(self._publish, True), hint)
        busy = Busy(self.task, button(tr("Stop"), self.task.stop))
        busy.bar.setMinimumWidth(scaled(40))
        self.setLayout(column((self.pages, 1), self.notice, busy, column(save, practice, gap=4)))
        self._saved_text = ""
        self.task.done.connect(self._report)
        self.task.failed.connect(self.notice.fail)
        for each in (save, practice):
            self.task.running_changed.connect(each.setDisabled)

    def _publish(self, is_practice: bool) -> None:
        key, title = self.draft.key, tr("Save the assignment")
        try:
            check_whole(key)
        except WorkbenchError as fault:
            self.notice.fail(Failure.of(fault))
            return
        self.notice.hide()
        name = tr("{title} practice", title=key.assignment.title) if is_practice else key.assignment.title
        if path := ask_save_path(
            self, title, name, {files.ASSIGNMENT.suffix: tr("Assignment")}, self.notice.fail
        ):
            if not is_practice and would_replace_another(key, path) and not self._may_replace(key_file(path)):
                return
            self._saved_text = (
                tr("Saved {name}. It holds the answers, and is now in your Learn tab.", name=path.name)
                if is_practice
                else tr(
                    "Give {name} to the students. Keep {key} to yourself.",
                    name=path.name,
                    key=key_file(path).name,
                )
            )
            self.task.start(publish, key, path, is_practice)

    def _may_replace(self, path: Path) -> bool:
        question = tip(tr("{name} is the key of another assignment. Replace it?", name=path.name))
        answer = QMessageBox.question(
            self, tr("Save the assignment"), question, Answers.Yes | Answers.No, Answers.No
        )
        return answer == Answers.Yes

    def _report(self, notes: tuple[Note, ...]) -> None:
        self.notice.tell([Note(self._saved_text), *notes])
        self.lessons_changed.emit()
