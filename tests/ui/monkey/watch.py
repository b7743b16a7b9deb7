"""Notices faults: those that announce themselves, and a window that is at odds with its data."""

import re
import signal
import sys
import threading
import traceback
from contextlib import ExitStack, contextmanager
from dataclasses import replace
from unittest.mock import patch

from PySide6.QtCore import qInstallMessageHandler
from PySide6.QtWidgets import QTableView, QWidget

from ui.widgets.class_chooser import ClassChooser
from ui.widgets.data_model import DataModel
from ui.widgets.run_frame import RunFrame
from workbench.data import Dataset
from workbench.jobs import Failure, WorkerPool
from workbench.jobs.pool import _Worker

_HARMLESS = ("This plugin does not support", "Mouse event", "Keyboard event")


class Watch:
    def __init__(self, found):
        self._found, self.kinds = found, set()

    def fault(self, text):
        places = re.findall(r'File ".*?(\w+\.py)", line (\d+)', text)
        kind = places[-1] if places else re.sub(r"\d+", "", text)
        if kind not in self.kinds:
            self.kinds.add(kind)
            self._found(text)

    @contextmanager
    def listening(self):
        """The application's own hook turns an uncaught exception into a `Failure`."""
        failure_of, submit, end = Failure.of, WorkerPool.submit, _Worker.end

        def submit_watched(pool, function, arguments, listener):
            watched = replace(listener, failed=lambda failure: listener.failed(self._judged(failure)))
            return submit(pool, function, arguments, watched)

        def end_watched(worker):
            end(worker)
            if worker.process.exitcode not in (-signal.SIGKILL, -signal.SIGTERM):
                self.fault(f"A worker ended by itself, with status {worker.process.exitcode}")

        def raised(news):
            self.fault("".join(traceback.format_exception(news.exc_value)))

        with ExitStack() as stack:
            for hook in (
                (Failure, "of", lambda fault: self._judged(failure_of(fault))),
                (WorkerPool, "submit", submit_watched),
                (_Worker, "end", end_watched),
                (threading, "excepthook", raised),
                (sys, "unraisablehook", raised),
            ):
                stack.enter_context(patch.object(*hook))
            qInstallMessageHandler(self._qt_said)
            stack.callback(qInstallMessageHandler, None)
            yield

    def look_at(self, window):
        """Only while no job runs, since controls may run ahead of a change."""
        for complaint in (*_about_runs(window), *_about_data(window)):
            self.fault(complaint)

    def _judged(self, failure):
        if failure.details and "out of memory" not in failure.message:
            self.fault(failure.details)
        return failure

    def _qt_said(self, level, context, text):
        if not text.startswith(_HARMLESS):
            self.fault(f"Qt warns: {text}\n{''.join(traceback.format_stack(limit=4)[:-1])}")


def _about_runs(window):
    for frame in window.findChildren(RunFrame):
        name, has_data = type(frame).__name__, window.workspace.state is not None
        if has_data and not frame.start_button.isEnabled() and not frame.objection.text():
            yield f"Start stays disabled without a reason on {name}"
        if frame.stop_button.isEnabled():
            yield f"Stop stays enabled on {name}"
        if frame.results.list.topLevelItemCount() != len(frame.results.runs):
            yield f"The list differs from the results on {name}"
        if getattr(frame.page.content, "_run", frame.results.current) is not frame.results.current:
            yield f"The page shows another result than the chosen one on {name}"


def _about_data(window):
    if (state := window.workspace.state) is None:
        return
    schema = state.data.schema
    if window.preprocess.attributes.model.schema != schema:
        yield "Preprocess lists the attributes of other data"
    for chooser in _visible(window, ClassChooser):
        if chooser.box.currentIndex() - 1 != (-1 if schema.class_index is None else schema.class_index):
            yield "A class chooser shows another class"
    for table in _visible(window.preprocess.pages, QTableView):
        if isinstance(model := table.model(), DataModel) and model.dataset.schema != schema:
            yield "The table shows other data"
    for view in _visible(window.visualize, QWidget):
        if isinstance(data := vars(view).get("data"), Dataset) and data.name != state.data.name:
            yield f"{type(view).__name__} shows other data"


def _visible(within, kind):
    return [widget for widget in within.findChildren(kind) if widget.isVisible()]
