"""All the text that the open windows show, or would on hover."""

import pyqtgraph as pg
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QDialogButtonBox,
    QDoubleSpinBox,
    QGraphicsView,
    QGroupBox,
    QHeaderView,
    QLabel,
    QLineEdit,
    QListView,
    QMenu,
    QSpinBox,
    QTabBar,
    QWidget,
)

from ui.plots.legend import Legend

_ROLES = Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole
_ROWS_READ, _COLUMNS_READ = 12, 12


def texts_on_screen():
    """Pairs of a widget's class and a text, without its markup."""
    windows = [window for window in QApplication.topLevelWidgets() if window.isVisible()]
    for widget in (each for window in windows for each in (window, *window.findChildren(QWidget))):
        if widget.isVisible() and not _is_worded_by_qt(widget):
            for text in _texts_of(widget):
                if text and isinstance(text, str):
                    yield type(widget).__name__, _plain(text)


def _is_worded_by_qt(widget):
    box = widget.parent()
    if isinstance(box, QDialogButtonBox) and isinstance(widget, QAbstractButton):
        return box.standardButton(widget) != QDialogButtonBox.StandardButton.NoButton
    return isinstance(box, QTabBar) or widget.objectName().startswith("qt_dockwidget")


def _plain(text):
    return QTextDocumentFragment.fromHtml(text).toPlainText() if text.startswith("<") else text


def _texts_of(widget):
    yield from (widget.toolTip(), widget.accessibleName())
    if widget.isWindow():
        yield widget.windowTitle()
        for action in (
            each for menu in widget.findChildren(QMenu) for each in (menu.menuAction(), *menu.actions())
        ):
            yield from (action.text(), action.statusTip())
    match widget:
        case QLabel() | QAbstractButton():
            yield widget.text()
        case QGroupBox():
            yield widget.title()
        case QLineEdit():
            yield widget.placeholderText()
        case QSpinBox() | QDoubleSpinBox():
            yield from (widget.prefix(), widget.suffix(), widget.specialValueText())
        case QComboBox():
            yield from (widget.itemData(row, role) for row in range(widget.count()) for role in _ROLES)
        case QTabBar():
            yield from (
                read(tab) for tab in range(widget.count()) for read in (widget.tabText, widget.tabToolTip)
            )
        case QHeaderView():
            sections, side = range(min(widget.count(), _COLUMNS_READ)), widget.orientation()
            yield from (widget.model().headerData(at, side, role) for at in sections for role in _ROLES)
        case QAbstractItemView() if widget.model():
            yield from _cells(widget)
        case Legend():
            yield from (entry.text for entry in widget.entries)
        case QGraphicsView():
            yield from _written_in_plot(widget)


def _cells(view):
    model, root = view.model(), QModelIndex()
    columns = 1 if isinstance(view, QListView) else model.columnCount(root)
    for row in range(min(model.rowCount(root), _ROWS_READ)):
        for column in range(min(columns, _COLUMNS_READ)):
            yield from (model.index(row, column, root).data(role) for role in _ROLES)


def _written_in_plot(view):
    for item in view.scene().items():
        if isinstance(item, pg.AxisItem):
            yield item.labelText
        elif isinstance(item, pg.TextItem):
            yield item.toPlainText()
