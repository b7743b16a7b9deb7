"""The Qt application around the window."""

import gc
import platform
import signal
import sys
from importlib.metadata import version
from pathlib import Path

from PySide6.QtCore import QTimer, qVersion
from PySide6.QtGui import QIcon

from workbench import log
from workbench.jobs import Failure, WorkerPool
from workbench.locations import APPLICATION, resource

from .desktop_entry import DESKTOP_NAME
from .file_events import Application
from .garbage import Collector
from .preloading import Preloader
from .projects.restart import copy_to_resume
from .qt_language import prepare_for_language
from .qt_messages import log_qt_messages
from .window import MainWindow

_THREAD_TURN_SECONDS = 0.0002


def _keep_turns_short() -> None:
    # A full collection would otherwise walk through every module and tab, for a tenth of a second.
    gc.freeze()
    # Qt calls into Python hundreds of times for one picture, and each call waits for another thread's turn to end.
    sys.setswitchinterval(_THREAD_TURN_SECONDS)


def _log_the_start() -> None:
    """English on purpose."""
    tools = f"Python {platform.python_version()}, Qt {qVersion()}, {sys.platform} {platform.release()}"
    log.write(f"{APPLICATION} {version('explorer-workbench')} started: {tools}")


def run(file: str | None) -> int:
    log_qt_messages()
    application = Application(sys.argv[:1])
    application.setApplicationName(APPLICATION)
    application.setDesktopFileName(DESKTOP_NAME)
    application.setWindowIcon(QIcon(str(resource("icons", "workbench.svg"))))
    prepare_for_language(application)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    pool, before_the_window = WorkerPool(), sys.excepthook
    try:
        window = MainWindow(pool)
        sys.excepthook = lambda _, fault, __: window.show_failure(Failure.of(fault))
        _keep_turns_short()
        Collector(application)
        # Workers that start sooner take the cores that the first picture needs.
        Preloader(window).window_drawn.connect(window.warm_up)
        window.show()
        window.projects.recovery.offer_all(copy_to_resume())
        if file is not None:
            window.files.open_path(Path(file))
        application.file_given.connect(window.files.open_path)
        QTimer.singleShot(0, _log_the_start)
        status = application.exec()
    finally:
        sys.excepthook = before_the_window
        pool.close()
    window.menus.language.restart.start_again()
    return status
