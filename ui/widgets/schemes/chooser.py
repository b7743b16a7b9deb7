"""A button that names the chosen algorithm, and opens a searchable list of all of them."""

from collections.abc import Callable

from PySide6.QtCore import QPoint, Qt, Signal, SignalInstance
from PySide6.QtGui import QColor, QKeyEvent
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QFrame,
    QHeaderView,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from workbench.data import Schema
from workbench.language import tr, translated
from workbench.plugins import Plugin
from workbench.plugins.finding import Findings, find_plugins
from workbench.plugins.reference import handles_text
from workbench.plugins.registry import registry
from workbench.plugins.weka_names import options_sought, weka_folders, with_both_names

from ...theme import GAP, colours
from ..layout import column, row
from ..notice import Notice
from ..text import label, tip

SchemaSource = Callable[[], Schema | None]
_NAME = Qt.ItemDataRole.UserRole
_SHORT_LIST = 15


def display_name(plugin: type[Plugin]) -> str:
    """Weka's name, with what tells it from a namesake: 'Discretize (supervised)'."""
    first, *rest = registry().short_name(plugin).split(".")
    has_namesake = rest and [p.title() for p in registry().plugins(plugin.kind)].count(plugin.title()) > 1
    return f"{plugin.title()} ({first})" if has_namesake else plugin.title()


class Chooser(QComboBox):
    """`sought` follows `chosen` with the names of the options by which the algorithm was found.

    `pasted` takes their place where a whole scheme was put in the search box.
    """

    chosen = Signal(str)
    pasted = Signal(object)
    sought = Signal(list)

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
        self.popup.list.chosen.connect(self._choose)
        place, room = self.mapToGlobal(QPoint(0, self.height())), self.screen().availableGeometry()
        self.popup.move(
            min(place.x(), room.right() - self.popup.width()),
            min(place.y(), room.bottom() - self.popup.height()),
        )
        self.popup.show()
        self.popup.list.search.setFocus()

    def _choose(self, name: str) -> None:
        assert self.popup is not None
        if scheme := self.popup.list.found.pasted:
            self.pasted.emit(scheme)
            return
        options = self.popup.list.options_sought(name)
        self.chosen.emit(name)
        self.sought.emit(options)


class PluginList(QWidget):
    """Plugins by group, with those that do not suit the data greyed. `current` follows the cursor.

    A long list shows the first choices, and its groups closed.
    """

    current = Signal(str)
    chosen = Signal(str)

    def __init__(self, kind: str, schema: Schema | None) -> None:
        super().__init__()
        self.search = QLineEdit(
            placeholderText=tr("Search by name, purpose or option"), clearButtonEnabled=True
        )
        self.search.setAccessibleName(tr("Search"))
        self.tree = QTreeWidget()
        self.tree.setHeaderHidden(True)
        self.tree.setIndentation(14)
        self.tree.setExpandsOnDoubleClick(False)
        self.tree.setColumnCount(2)
        header = self.tree.header()
        header.setStretchLastSection(False)
        header.setMinimumSectionSize(0)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        header.setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
        self.tree.setAccessibleName(tr("Algorithms"))
        self.remark = Notice()
        self.setLayout(column(self.search, self.remark, (self.tree, 1)))
        self._kind, self._plugins = kind, registry().plugins(kind)
        self.objections = {
            p.name: p().objection(schema) if schema is not None else None for p in self._plugins
        }
        self.search.textChanged.connect(self._fill)
        self.tree.currentItemChanged.connect(lambda item, _: self._emit(self.current, item))
        self.tree.itemClicked.connect(lambda item, _: self._activate(item))
        self._fill()

    def items(self) -> list[QTreeWidgetItem]:
        everything = self.tree.findItems("", Qt.MatchFlag.MatchContains | Qt.MatchFlag.MatchRecursive)
        return [item for item in everything if item.data(0, _NAME)]

    def go_to(self, name: str) -> None:
        if item := next((item for item in self.items() if item.text(0) == name), None):
            if group := item.parent():
                group.setExpanded(True)
            self.tree.setCurrentItem(item)

    def options_sought(self, name: str) -> list[str]:
        return options_sought(registry().find(name), self.search.text().split())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            item = self.tree.currentItem()
            # In a dialog, Enter on an algorithm also means Apply.
            event.setAccepted(item is not None and item.childCount() > 0)
            self._activate(item)
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and not self.tree.hasFocus():
            self.tree.setFocus()
            QApplication.sendEvent(self.tree, event)
        else:
            super().keyPressEvent(event)

    def _activate(self, item: QTreeWidgetItem | None) -> None:
        if item is not None and item.childCount():
            item.setExpanded(not item.isExpanded())
        else:
            self._emit(self.chosen, item)

    def _emit(self, signal: SignalInstance, item: QTreeWidgetItem | None) -> None:
        if item is not None and item.data(0, _NAME):
            signal.emit(item.data(0, _NAME))

    def _groups(self) -> dict[str, list[type[Plugin]]]:
        first = [p for p in self._plugins if p.recommended and not self.objections[p.name]]
        groups = {tr("Good first choices"): first} if first and len(self._plugins) > 5 else {}
        for plugin in self._plugins:
            groups.setdefault(translated(plugin.group), []).append(plugin)
        return groups

    def _fill(self) -> None:
        self.tree.clear()
        bold = self.font()
        bold.setBold(True)
        is_search = bool(self.search.text().strip())
        self.found = find_plugins(self._kind, self.search.text()) if is_search else Findings(self._groups())
        self.remark.say(self.found.remark)
        for title, plugins in self.found.groups.items():
            is_first_choices = not is_search and title not in {translated(p.group) for p in plugins}
            folder = "" if is_search or is_first_choices else self._folder_of(title, plugins)
            group = QTreeWidgetItem(self.tree, [title, folder])
            group.setForeground(1, QColor(colours().muted))
            group.setToolTip(1, tip(tr("Weka has these under {folder}.", folder=folder)) if folder else "")
            group.setFirstColumnSpanned(not folder)
            group.setFont(0, bold)
            for plugin in plugins:
                item = QTreeWidgetItem(group, [display_name(plugin)])
                item.setData(0, _NAME, plugin.name)
                item.setFirstColumnSpanned(True)
                if self.objections[plugin.name]:
                    item.setForeground(0, QColor(colours().disabled))
            group.setExpanded(is_search or is_first_choices or len(self._plugins) <= _SHORT_LIST)
        # Enter must not put another algorithm in the place of the one that was asked for.
        if is_search and not self.found.remark and (items := self.items()):
            self.tree.setCurrentItem(items[0])

    def _folder_of(self, title: str, plugins: list[type[Plugin]]) -> str:
        """Weka's folder for a group of classifiers, such as functions, where the group is called otherwise."""
        folders = {"".join(weka_folders(p)[-1:]) for p in plugins if p.kind == "classifier"} - {
            "",
            title.lower(),
        }
        return ", ".join(sorted(folders))


class ChooserPopup(QFrame):
    def __init__(self, kind: str, schema: Schema | None, current: str, parent: QWidget) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFrameShape(QFrame.Shape.StyledPanel)
        self.list = PluginList(kind, schema)
        self.title, self.about = label(role="heading", wrap=True), label(wrap=True)
        self._small_print = label(role="muted", wrap=True)
        self.found = label(role="heading", wrap=True)
        description = column(self.title, self.about, self.found, self._small_print, None)
        self.setLayout(row((self.list, 5), (description, 6), margin=GAP + 2, gap=GAP * 2))
        self.resize(600, 460)
        self.list.current.connect(self._describe)
        self.list.search.textChanged.connect(self._searched)
        self.list.chosen.connect(self.close)
        self.list.tree.setMouseTracking(True)
        self.list.tree.itemEntered.connect(lambda item, _: self.list.tree.setCurrentItem(item))
        self.list.go_to(current)

    def _searched(self) -> None:
        if self.list.tree.currentItem() is None:
            for each in (self.title, self.about, self.found, self._small_print):
                each.clear()

    def _describe(self, name: str) -> None:
        plugin, objection = registry().find(name), self.list.objections[name]
        self.title.setText(display_name(plugin))
        self.about.setText(plugin.summary + (f"\n\n⚠ {objection.as_error()}" if objection else ""))
        options = [with_both_names(plugin, option) for option in self.list.options_sought(name)]
        self.found.setText("\n".join(tr("Option: {name}", name=option) for option in options[:4]))
        self.found.setVisible(bool(options))
        folders = weka_folders(plugin)
        place = tr("In Weka: {name}", name=" › ".join([*folders, plugin.title()])) if folders else ""
        self._small_print.setText("\n\n".join(filter(None, [handles_text(plugin()), place, plugin.paper])))
