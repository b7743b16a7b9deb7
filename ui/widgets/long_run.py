"""Says early that a run will be long, and offers a sample instead."""

from collections.abc import Callable
from functools import partial

from workbench.language import tr
from workbench.project.sampling import sample_size

from ..tasks import Task
from .notice import Action, Notice


class LongRun(Notice):
    """`rows` tells how many the running job has, or 0 if it cannot do with fewer. `use_sample` is given a size."""

    def __init__(self, task: Task, rows: Callable[[], int], use_sample: Callable[[int], None]) -> None:
        super().__init__()
        self._task, self._rows, self._use_sample = task, rows, use_sample
        self._is_declined = False
        task.ticked.connect(self._follow_pace)
        task.running_changed.connect(self._reset)

    def _reset(self) -> None:
        self._is_declined = False
        self.hide()

    def _decline(self) -> None:
        self._is_declined = True
        self.hide()

    def _follow_pace(self) -> None:
        seconds, left = self._task.pace.long_run_seconds(), self._task.pace.time_left()
        if seconds is None or self._is_declined:
            self.hide()
            return
        text = (
            tr("This is a long run. {time_left}.", time_left=left)
            if left
            else tr("This run cannot tell how far it is, and may take minutes.")
        )
        actions: list[Action] = [(tr("Keep waiting"), self._decline)]
        if (size := sample_size(self._rows(), seconds)) is not None:
            text += " " + tr("A sample gives a first answer much sooner.")
            actions.insert(0, (tr("Stop and use {size:,} rows", size=size), partial(self._use_sample, size)))
        # The buttons are made anew with the text, which must not happen under the mouse.
        if self.isHidden() or (text != self.text() and not self.underMouse()):
            self.say(text, actions=actions)
