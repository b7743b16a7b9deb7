"""Pick results, and save them as a report."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import (
    QCheckBox,
    QDialog,
    QFormLayout,
    QHeaderView,
    QLineEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from workbench.export.outline import Cover, usual_title
from workbench.export.shared_result import SharedResult
from workbench.jobs import WorkerPool

from ..tasks import Task
from ..theme import GAP
from ..widgets.busy import Busy
from ..widgets.layout import button, column, row
from ..widgets.notice import Notice
from ..widgets.saving import ask_save_path
from ..widgets.text import label, shortened, tip
from .exporting import write_report

_TICKED, _UNTICKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


class ReportDialog(QDialog):
    """`by_tab` has each tab's results under its title. `cover` is what the last report had."""

    def __init__(
        self,
        by_tab: Mapping[str, Sequence[SharedResult]],
        first: SharedResult | None,
        cover: Cover,
        pool: WorkerPool,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(self.tr("Export a report"))
        self.list, self.notice, self.task = QTreeWidget(), Notice(), Task(pool, self)
        self._rows: list[tuple[QTreeWidgetItem, SharedResult]] = []
        self._fill(by_tab, first)
        self.title, self.author = QLineEdit(maxLength=200), QLineEdit(cover.author, maxLength=200)
        self.author.setPlaceholderText(self.tr("Optional"))
        self.with_text = QCheckBox(self.tr("Add each result's text report, as Weka prints it"))
        self.with_text.setChecked(cover.with_text)
        form = QFormLayout()
        for name, field in ((self.tr("Title"), self.title), (self.tr("Author"), self.author)):
            field.setAccessibleName(name)
            form.addRow(name, field)
        form.addRow("", self.with_text)
        self._saves = [
            button(
                self.tr("Save as PDF…"),
                lambda: self._save(".pdf"),
                self.tr("Pages to print or hand in"),
                "primary",
            ),
            button(
                self.tr("Save as HTML…"),
                lambda: self._save(".html"),
                self.tr("One page for a browser, with its pictures inside"),
            ),
        ]
        heading = row(
            label(self.tr("Tick the results to include"), "heading"),
            None,
            button(self.tr("All"), lambda: self._tick_all(_TICKED), role="link"),
            button(self.tr("None"), lambda: self._tick_all(_UNTICKED), role="link"),
            gap=12,
        )
        about = self.tr(
            "The report has the data, the steps, the schemes and seeds, the reading, the tables and the plots."
        )
        busy = Busy(self.task, button(self.tr("Stop"), self.task.stop))
        buttons = row(None, *self._saves, button(self.tr("Close"), self.reject))
        parts = (heading, (self.list, 1), label(about, "muted", wrap=True), form, self.notice, busy, buttons)
        self.setLayout(column(*parts, margin=GAP + 4))
        self.resize(700, 480)
        self.list.itemChanged.connect(self._refresh)
        self.task.running_changed.connect(self._refresh)
        self.task.done.connect(self._show_saved)
        self.task.failed.connect(self.notice.fail)
        self._refresh()

    def chosen(self) -> list[SharedResult]:
        return [item for line, item in self._rows if line.checkState(0) == _TICKED]

    def cover(self) -> Cover:
        return Cover(self.title.text(), self.author.text().strip(), self.with_text.isChecked())

    def _fill(self, by_tab: Mapping[str, Sequence[SharedResult]], first: SharedResult | None) -> None:
        self.list.setAccessibleName(self.tr("Results to include"))
        self.list.setHeaderLabels([self.tr("Result"), self.tr("Data"), self.tr("Score")])
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for title, items in by_tab.items():
            group = QTreeWidgetItem(self.list, [title])
            group.setFlags(group.flags() | Qt.ItemFlag.ItemIsAutoTristate)
            for item in items:
                texts = (
                    shortened(item.method.title, 200),
                    shortened(item.data_title, 28),
                    item.reading.score,
                )
                line = QTreeWidgetItem(group, texts)
                line.setToolTip(0, tip("\n".join([item.data_title, *item.method.facts.values()])))
                line.setCheckState(0, _TICKED if first is None or item is first else _UNTICKED)
                self._rows.append((line, item))
        self.list.expandAll()

    def _tick_all(self, state: Qt.CheckState) -> None:
        for line, _ in self._rows:
            line.setCheckState(0, state)

    def _refresh(self, *_: object) -> None:
        chosen = self.chosen()
        self.title.setPlaceholderText(usual_title(chosen))
        for save in self._saves:
            save.setEnabled(bool(chosen) and not self.task.running)

    def _save(self, suffix: str) -> None:
        kind = self.tr("PDF document") if suffix == ".pdf" else self.tr("Web page")
        name = self.title.text().strip() or self.title.placeholderText()
        if path := ask_save_path(
            self, self.tr("Save the report"), name.replace(".", " "), {suffix: kind}, self.notice.fail
        ):
            self.notice.hide()
            self.task.start(write_report, self.chosen(), self.cover(), path)

    def _show_saved(self, path: Path) -> None:
        opening = (self.tr("Open it"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))
        self.notice.say(self.tr("Saved {}.").format(path.name), actions=[opening])
