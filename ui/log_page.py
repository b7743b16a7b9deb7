"""Help > Log file."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices, QGuiApplication, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from workbench import log
from workbench.language import tr

from .theme import GAP
from .widgets.dialog import Dialog
from .widgets.layout import button, column, row
from .widgets.text import fixed_font, label


def show_log(parent: QWidget) -> None:
    dialog, page = Dialog(parent), QPlainTextEdit(readOnly=True)
    dialog.setWindowTitle(tr("Log file"))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    page.setAccessibleName(tr("Log file"))
    page.setFont(fixed_font())
    page.setPlaceholderText(tr("Nothing has been logged."))
    page.setPlainText(log.read())
    about = tr("When you report a fault, send this along. It is kept in {file}.", file=log.path())
    folder = QUrl.fromLocalFile(log.path().parent)
    buttons = row(
        button(tr("Copy"), lambda: QGuiApplication.clipboard().setText(page.toPlainText())),
        button(tr("Open its folder"), lambda: QDesktopServices.openUrl(folder)),
        None,
        button(tr("Close"), dialog.close),
    )
    dialog.setLayout(column(label(about, wrap=True), (page, 1), buttons, margin=2 * GAP))
    dialog.resize(860, 560)
    dialog.show()
    page.moveCursor(QTextCursor.MoveOperation.End)
