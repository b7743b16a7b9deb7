"""The runs made so far, the latest on top."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeySequence, QPainter, QShortcut
from PySide6.QtWidgets import (
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from workbench.language import tr
from workbench.project.document import State
from workbench.project.runs import Run

from ..theme import colours
from ..zoom import scaled
from .layout import button, column, row
from .share_button import ShareButton
from .table import Index
from .text import label, shortened, tip

_DETAIL, _IS_FAINT = Qt.ItemDataRole.UserRole, Qt.ItemDataRole.UserRole + 1


class ResultList(QWidget):
    current_changed = Signal()
    reuse_wanted = Signal()
    added = Signal()
    deleted = Signal()
    rename_wanted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.runs: list[Run] = []
        self._state: State | None = None
        self.list = QTreeWidget(columnCount=2)
        self.list.setItemDelegateForColumn(0, _TwoLines(self.list))
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        self.list.setMinimumHeight(scaled(24))
        self.list.setAccessibleName(tr("Results"))
        header = self.list.header()
        header.setStretchLastSection(False)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.reuse_button = button(
            tr("Reuse"),
            self.reuse_wanted.emit,
            tr("Put the chosen result's algorithm and options back in the form"),
            "link",
        )
        self.delete_button = button(
            tr("Delete"), self._delete, tr("Take the chosen result off the list"), "link"
        )
        self.share_button = ShareButton(lambda: self.runs[::-1], lambda: self.current)
        self._actions: list[QWidget] = [self.reuse_button, self.delete_button, self.share_button]
        self._heading = row(label(tr("Results"), "heading"), None, *self._actions, gap=12)
        self.setLayout(column(self._heading, (self.list, 1), gap=2))
        self.list.currentItemChanged.connect(self._announce)
        self.list.itemDoubleClicked.connect(lambda *_: self.rename_wanted.emit())
        for keys, action in (
            (QKeySequence.StandardKey.Delete, self._delete),
            (Qt.Key.Key_F2, self.rename_wanted.emit),
        ):
            QShortcut(QKeySequence(keys), self.list, action, context=Qt.ShortcutContext.WidgetShortcut)
        self._announce()

    @property
    def current(self) -> Run | None:
        position = self.list.currentIndex().row()
        return self.runs[position] if 0 <= position < len(self.runs) else None

    def add_action(self, action: QWidget) -> None:
        """A link in the heading, which works once there is a result."""
        self._heading.insertWidget(2, action)
        self._actions.append(action)
        action.setEnabled(self.current is not None)

    def add(self, run: Run) -> None:
        item = self._described(QTreeWidgetItem(), run)
        self.runs.insert(0, run)
        self.list.insertTopLevelItem(0, item)
        self.list.setCurrentItem(item)
        self.added.emit()

    def show_only(self, runs: Sequence[Run], current_key: str | None) -> None:
        """`runs` have the oldest first."""
        with QSignalBlocker(self.list):
            self.list.clear()
            self.runs = [*reversed(runs)]
            items = [self._described(QTreeWidgetItem(), run) for run in self.runs]
            self.list.addTopLevelItems(items)
            chosen = [n for n, run in enumerate(self.runs) if run.key == current_key]
            if chosen := chosen or [
                n for n, run in enumerate(self.runs) if not run.is_of_other_data(self._state)
            ]:
                self.list.setCurrentItem(items[chosen[0]])
        self.deleted.emit()
        self._announce()

    def follow(self, state: State | None) -> None:
        """Once other data is open, results of the earlier data are faint, and none of them is on show."""
        before, self._state = self._state, state
        if (before and before.origin.key) == (state and state.origin.key):
            return
        self._describe_all()
        if self.current is None or self.current.is_of_other_data(state):
            own = next((n for n, run in enumerate(self.runs) if not run.is_of_other_data(state)), -1)
            self.list.setCurrentIndex(self.list.model().index(own, 0))

    def rename(self, named: Run) -> None:
        self._put(*(run.named_as(named) for run in self.runs if run.key == named.key))

    def remove(self, runs: Collection[Run]) -> None:
        self.show_only(
            [run for run in self.runs[::-1] if run not in runs], self.current.key if self.current else None
        )

    def replace(self, *runs: Run) -> None:
        """Each in place of the run with its key, if that is still listed. It may have been renamed meanwhile."""
        listed = {run.key: run for run in self.runs}
        self._put(*(run.named_as(listed[run.key]) for run in runs if run.key in listed))

    def _put(self, *runs: Run) -> None:
        new = {run.key: run for run in runs}
        places = [position for position, old in enumerate(self.runs) if old.key in new]
        for position in places:
            self.runs[position] = new[self.runs[position].key]
        if places:
            self._describe_all()
            self._announce()

    def _delete(self) -> None:
        if self.current is not None:
            position = self.list.currentIndex().row()
            with QSignalBlocker(self.list):
                del self.runs[position]
                self.list.takeTopLevelItem(position)
            self.deleted.emit()
            self._announce()

    def _describe_all(self) -> None:
        for position, run in enumerate(self.runs):
            if (item := self.list.topLevelItem(position)) is not None:
                self._described(item, run)

    def _described(self, item: QTreeWidgetItem, run: Run) -> QTreeWidgetItem:
        is_of_other_data, time = run.is_of_other_data(self._state), f"{run.finished:%H:%M:%S}"
        data = run.data_title if is_of_other_data or not run.how_tested else ""
        detail = shortened(" · ".join(filter(None, (data, run.how_tested or time))), 200)
        facts = tip("\n".join(filter(None, (run.title, run.remark, run.data_title, run.how_tested, time))))
        for number, text in enumerate([shortened(run.title, 200), run.reading.score]):
            item.setText(number, text)
            item.setToolTip(number, facts)
        item.setData(0, _DETAIL, detail)
        item.setData(0, Qt.ItemDataRole.AccessibleDescriptionRole, detail)
        item.setData(0, _IS_FAINT, is_of_other_data)
        item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        return item

    def _announce(self) -> None:
        for action in self._actions:
            action.setEnabled(self.current is not None)
        self.current_changed.emit()


class _TwoLines(QStyledItemDelegate):
    """A result's name, and under it what tells it from its like."""

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(40, 2 * option.fontMetrics.height() + 4)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        self.initStyleOption(option, index)
        name, option.text = option.text, ""
        option.widget.style().drawControl(
            QStyle.ControlElement.CE_ItemViewItem, option, painter, option.widget
        )
        is_chosen = QStyle.StateFlag.State_Selected in option.state
        plain, faint = option.palette.text().color(), QColor(colours().muted)
        box, metrics = option.rect.adjusted(4, 2, -2, -2), option.fontMetrics
        painter.save()
        for text, colour in ((name, faint if index.data(_IS_FAINT) else plain), (index.data(_DETAIL), faint)):
            painter.setPen(option.palette.highlightedText().color() if is_chosen else colour)
            shown = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, box.width())
            # By its baseline, since a Chinese font's taller lines would push it down.
            painter.drawText(box.left(), box.top() + metrics.ascent(), shown)
            box.translate(0, metrics.height())
        painter.restore()
