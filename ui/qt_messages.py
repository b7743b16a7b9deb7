"""Qt's own warnings go to the log. English on purpose."""

import sys

from PySide6.QtCore import QCoreApplication, QMessageLogContext, QtMsgType, qInstallMessageHandler

from workbench import log
from workbench.alert import alert


def log_qt_messages() -> None:
    if log.is_started():
        qInstallMessageHandler(_heard)


def _heard(kind: QtMsgType, _: QMessageLogContext, text: str) -> None:
    log.write(f"Qt: {text}")
    # Qt aborts after this, as it does when it finds no screen or cannot load the plugin for it.
    if kind == QtMsgType.QtFatalMsg and QCoreApplication.startingUp():
        alert(f"Explorer Workbench could not start.\n\n{text}\nThe details are in {log.path()}")
    elif sys.stderr is not None:
        print(text, file=sys.stderr)
