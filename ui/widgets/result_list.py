"""The runs made so far, the latest on top."""

from collections.abc import Sequence

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeySequence, QShortcut
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem, QWidget

from workbench.analyses.classify.result import Classification
from workbench.analyses.classify.side_by_side import result_name
from workbench.analyses.reading import marked_as_weka
from workbench.language import tr
from workbench.project.runs import Run

from .layout import button, column, row
from .share_button import ShareButton
from .text import label, shortened, tip


class ResultList(QWidget):
    current_changed = Signal()
    reuse_wanted = Signal()
    added = Signal()
    deleted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.runs: list[Run] = []
        self.list = QTreeWidget(columnCount=3)
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        self.list.setMinimumHeight(24)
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
        QShortcut(
            QKeySequence.StandardKey.Delete,
            self.list,
            self._delete,
            context=Qt.ShortcutContext.WidgetShortcut,
        )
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
        item = _described(QTreeWidgetItem(), run)
        self.runs.insert(0, run)
        self.list.insertTopLevelItem(0, item)
        self.list.setCurrentItem(item)
        self.added.emit()

    def show_only(self, runs: Sequence[Run], current_key: str | None) -> None:
        """`runs` have the oldest first."""
        self.list.blockSignals(True)
        self.list.clear()
        self.runs = [*reversed(runs)]
        items = [_described(QTreeWidgetItem(), run) for run in self.runs]
        self.list.addTopLevelItems(items)
        if items:
            self.list.setCurrentItem(
                items[next((n for n, r in enumerate(self.runs) if r.key == current_key), 0)]
            )
        self.list.blockSignals(False)
        self.deleted.emit()
        self._announce()

    def replace(self, *runs: Run) -> None:
        """Each in place of the run with its key, if that is still listed."""
        new = {run.key: run for run in runs}
        places = [position for position, old in enumerate(self.runs) if old.key in new]
        for position in places:
            self.runs[position] = new[self.runs[position].key]
            if (item := self.list.topLevelItem(position)) is not None:
                _described(item, self.runs[position])
        if places:
            self._announce()

    def _delete(self) -> None:
        if self.current is not None:
            position = self.list.currentIndex().row()
            self.list.blockSignals(True)
            del self.runs[position]
            self.list.takeTopLevelItem(position)
            self.list.blockSignals(False)
            self.deleted.emit()
            self._announce()

    def _announce(self) -> None:
        for action in self._actions:
            action.setEnabled(self.current is not None)
        self.current_changed.emit()


def _described(item: QTreeWidgetItem, run: Run) -> QTreeWidgetItem:
    result = run.result
    name, *test = (
        (result_name(result), result.test.description())
        if isinstance(result, Classification)
        else (str(result.scheme),)
    )
    name = marked_as_weka(name, result)
    facts = tip("\n".join([name, run.data_title, *test, f"{run.finished:%H:%M:%S}"]))
    for number, text in enumerate([shortened(name, 200), shortened(run.data_title, 14), run.reading.score]):
        item.setText(number, text)
        item.setToolTip(number, facts)
    item.setTextAlignment(2, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    return item
