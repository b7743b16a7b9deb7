"""One life of the real application, from its start to closing in mid-job, with the monkey at the controls."""

import faulthandler
import random
import time
import traceback
from contextlib import suppress
from unittest.mock import patch

import psutil
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tests.ui.monkey.moves import Moves, workers
from tests.ui.monkey.sandbox import Sandbox
from tests.ui.monkey.unsaved import Unsaved
from tests.ui.monkey.watch import Watch
from ui.launch import launch
from ui.tasks import Background, Task
from ui.widgets.run_frame import RunFrame
from ui.window import MainWindow

FROZEN_SECONDS = 120
PATIENT_SECONDS, HASTY_SECONDS = 20, 4


class Session:
    def __init__(self, scratch, seed, steps, patient, pictures):
        self._seed, self._steps, self.patient, self._pictures = seed, steps, patient, pictures
        self._step, self.random, self._wants_picture = 0, random.Random(seed), False
        self._sandbox, self._watch = Sandbox(scratch, self), Watch(self._report)
        self._unsaved = Unsaved(self._watch.fault)

    def run(self):
        """Returns the kinds of fault."""
        # The last thing that the application does before its event loop, and the slowest.
        starting = patch.object(MainWindow, "warm_up", lambda window: self._begin(window))
        with self._sandbox.closed_in(), self._watch.listening(), self._unsaved.listening(), starting:
            launch(None)
        if workers() or self.window.workspace.pool.folder.exists():
            self._watch.fault("A worker or its folder was left behind")
        if self._step <= self._steps:
            self._watch.fault("The application ended early")
        return self._watch.kinds

    def say(self, text):
        print(f"{self._step:5} {text}", flush=True)

    def pause(self):
        if self.patient or self.random.random() < 0.5:
            yield from self.settle()
        else:
            yield self.random.choice([0, 0, 10, 50])

    def settle(self):
        """Until nothing runs. Work that is merely long is stopped, as a person would."""
        yield 5
        deadline = time.monotonic() + (PATIENT_SECONDS if self.patient else HASTY_SECONDS)
        while self._running() and time.monotonic() < deadline:
            yield 10
        if self._running():
            yield from self._give_up()
        else:
            self._watch.look_at(self.window)
            self._unsaved.look_at_rest()

    def _running(self):
        return [
            each for kind in (Task, Background) for each in self.window.findChildren(kind) if each.running
        ]

    def _give_up(self):
        before, waiting = _workers_time(), self._running()
        yield 1000
        if tasks := [each for each in self._running() if each in waiting and isinstance(each, Task)]:
            owners = ", ".join(type(task.parent()).__name__ for task in tasks)
            if _workers_time() == before:
                self._watch.fault(f"A job hangs while no worker works: {owners}")
            self.say(f"lose patience with {owners}")
            stoppable = [frame.task for frame in self.window.findChildren(RunFrame)]
            for task in {*tasks} & {*stoppable, self.window.compare.bench.task}:
                task.stop()

    def _begin(self, window):
        self.window, self._script = window, self._life()
        self._unsaved.begin(window)
        window.showNormal()
        window.resize(1280, 720)
        self._timer = QTimer(window, singleShot=True)
        self._timer.timeout.connect(self._advance)
        self._timer.start(0)

    def _advance(self):
        faulthandler.dump_traceback_later(FROZEN_SECONDS, exit=True)
        if self._wants_picture and self._pictures:
            front = QApplication.activeModalWidget() or self.window
            front.grab().save(str(self._pictures / f"{self._seed}-{self._step}.png"))
        self._wants_picture = False
        self._unsaved.look()
        self._timer.start(next(self._script))
        self._unsaved.look()

    def _life(self):
        moves = Moves(self)
        while self._step <= self._steps:
            self._step += 1
            # A step that finds the window in another state then leaves the choices of later ones alone.
            self.random = random.Random(f"{self._seed} {self._step}")
            try:
                yield from moves.next() if self._step <= self._steps else moves.close_in_mid_job()
                yield from self.pause()
            except Exception:
                self._watch.fault(traceback.format_exc())
        self._watch.fault("The window does not close")
        QApplication.exit(1)
        yield 1000

    def _report(self, text):
        self.say(f"FAULT {text}")
        self._wants_picture = True


def _workers_time():
    seconds = 0.0
    for worker in workers():
        with suppress(psutil.Error):
            seconds += sum(worker.cpu_times()[:2])
    return seconds
