"""A button that names the chosen algorithm, and opens a searchable list of all of them."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt, Signal, SignalInstance
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QFrame,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from workbench.data import Schema
from workbench.language import tr, translated
from workbench.plugins import Plugin
from workbench.plugins.reference import handles_text
from workbench.plugins.registry import registry

from ...theme import GAP, colours
from ..layout import column, row
from ..text import label

SchemaSource = Callable[[], Schema | None]
_NAME = Qt.ItemDataRole.UserRole


def display_name(plugin: type[Plugin]) -> str:
    """Weka's name, with what tells it from a namesake: 'Discretize (supervised)'."""
    first, *rest = registry().short_name(plugin).split(".")
    return f"{plugin.title()} ({first})" if rest else first


class Chooser(QComboBox):
    chosen = Signal(str)

    def __init__(self, kind: str, schema: SchemaSource) -> None:
        super().__init__(minimumContentsLength=8)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setAccessibleName(tr("Choose the {kind}", kind=translated(kind)))
        self._kind, self._schema = kind, schema
        self.popup: ChooserPopup | None = None

    def show_plugin(self, plugin: type[Plugin]) -> None:
        self.clear()
        self.addItem(display_name(plugin))

    def showPopup(self) -> None:
        self.popup = ChooserPopup(self._kind, self._schema(), self.currentText(), self)
        self.popup.list.chosen.connect(self.chosen)
        place, room = self.mapToGlobal(QPoint(0, self.height())), self.screen().availableGeometry()
        self.popup.move(
            min(place.x(), room.right() - self.popup.width()),
            min(place.y(), room.bottom() - self.popup.height()),
        )
        self.popup.show()
        self.popup.list.search.setFocus()


class PluginList(QWidget):
    """Plugins by group, with those that do not suit the data greyed. `current` follows the cursor."""

    current = Signal(str)
    chosen = Signal(str)

    def __init__(self, kind: str, schema: Schema | None) -> None:
        super().__init__()
        self.search = QLineEdit(placeholderText=tr("Search by name or purpose"), clearButtonEnabled=True)
        self.search.setAccessibleName(tr("Search"))
        self.tree = QTreeWidget()
        self.tree.setHeaderHidden(True)
        self.tree.setRootIsDecorated(False)
        self.tree.setIndentation(12)
        self.tree.setItemsExpandable(False)
        self.tree.setAccessibleName(tr("Algorithms"))
        self.setLayout(column(self.search, (self.tree, 1)))
        self._plugins = registry().plugins(kind)
        self.objections = {
            p.name: p().objection(schema) if schema is not None else None for p in self._plugins
        }
        self.search.textChanged.connect(self._fill)
        self.tree.currentItemChanged.connect(lambda item, _: self._emit(self.current, item))
        self.tree.itemClicked.connect(lambda item, _: self._emit(self.chosen, item))
        self._fill()

    def items(self) -> list[QTreeWidgetItem]:
        everything = self.tree.findItems("", Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchRecursive)
        return [item for item in everything if item.data(0, _NAME)]

    def go_to(self, name: str) -> None:
        if item := next((item for item in self.items() if item.text(0) == name), None):
            self.tree.setCurrentItem(item)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._emit(self.chosen, self.tree.currentItem())
            # In a dialog, Enter also means Apply.
            event.ignore()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and not self.tree.hasFocus():
            self.tree.setFocus()
            QApplication.sendEvent(self.tree, event)
        else:
            super().keyPressEvent(event)

    def _emit(self, signal: SignalInstance, item: QTreeWidgetItem | None) -> None:
        if item is not None and item.data(0, _NAME):
            signal.emit(item.data(0, _NAME))

    def _groups(self) -> dict[str, list[type[Plugin]]]:
        words = self.search.text().casefold().split()
        if words:
            found = [
                p
                for p in self._plugins
                if all(
                    w in " ".join([*p.all_names(), translated(p.group), p.summary]).casefold() for w in words
                )
            ]
            found.sort(key=lambda p: (words[0] not in p.title().casefold(), len(p.title())))
            return {tr("Matches") if found else tr("Nothing matches"): found}
        first = [p for p in self._plugins if p.recommended and not self.objections[p.name]]
        groups = {tr("Good first choices"): first} if first and len(self._plugins) > 5 else {}
        for plugin in self._plugins:
            groups.setdefault(translated(plugin.group), []).append(plugin)
        return groups

    def _fill(self) -> None:
        self.tree.clear()
        bold = self.font()
        bold.setBold(True)
        for title, plugins in self._groups().items():
            group = QTreeWidgetItem(self.tree, [title])
            group.setFlags(Qt.ItemFlag.ItemIsEnabled)
            group.setFont(0, bold)
            for plugin in plugins:
                item = QTreeWidgetItem(group, [display_name(plugin)])
                item.setData(0, _NAME, plugin.name)
                if self.objections[plugin.name]:
                    item.setForeground(0, QColor(colours().disabled))
        self.tree.expandAll()
        if self.search.text() and (items := self.items()):
            self.tree.setCurrentItem(items[0])


class ChooserPopup(QFrame):
    def __init__(self, kind: str, schema: Schema | None, current: str, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.list = PluginList(kind, schema)
        self.title, self.about = label(role="heading", wrap=True), label(wrap=True)
        self._small_print = label(role="muted", wrap=True)
        description = column(self.title, self.about, self._small_print, None)
        self.setLayout(row((self.list, 5), (description, 6), margin=GAP + 2, gap=GAP * 2))
        self.resize(600, 460)
        self.list.current.connect(self._describe)
        self.list.chosen.connect(self.close)
        self.list.tree.setMouseTracking(True)
        self.list.tree.itemEntered.connect(lambda item, _: self.list.tree.setCurrentItem(item))
        self.list.go_to(current)

    def _describe(self, name: str) -> None:
        plugin, objection = registry().find(name), self.list.objections[name]
        self.title.setText(display_name(plugin))
        self.about.setText(plugin.summary + (f"\n\n⚠ {objection.as_error()}" if objection else ""))
        self._small_print.setText("\n\n".join(filter(None, [handles_text(plugin()), plugin.paper])))
