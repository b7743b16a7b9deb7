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

from workbench.export.data_plot import DataPlot
from workbench.export.outline import Cover, Reported, usual_title
from workbench.export.shared_result import SharedResult
from workbench.jobs import WorkerPool
from workbench.language import tr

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
    """`by_tab` has each tab's results under its title. `cover` is what the last report had.

    `first` is ticked at the start, or without it all are.
    """

    def __init__(
        self,
        by_tab: Mapping[str, Sequence[SharedResult]],
        plots: Sequence[DataPlot],
        first: Reported | None,
        cover: Cover,
        pool: WorkerPool,
        parent: QWidget,
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Export a report"))
        self.list, self.notice, self.task = QTreeWidget(), Notice(), Task(pool, self)
        self._rows: list[tuple[QTreeWidgetItem, Reported]] = []
        self._fill(by_tab, first)
        self._add_plots(plots, first)
        self.list.expandAll()
        self.title, self.author = QLineEdit(maxLength=200), QLineEdit(cover.author, maxLength=200)
        self.author.setPlaceholderText(tr("Optional"))
        self.with_text = QCheckBox(tr("Add each result's text report, as Weka prints it"))
        self.with_text.setChecked(cover.with_text)
        form = QFormLayout()
        for name, field in ((tr("Title"), self.title), (tr("Author"), self.author)):
            field.setAccessibleName(name)
            form.addRow(name, field)
        form.addRow("", self.with_text)
        self._saves = [
            button(
                tr("Save as PDF…"),
                lambda: self._save(".pdf"),
                tr("Pages to print or hand in"),
                "primary",
            ),
            button(
                tr("Save as HTML…"),
                lambda: self._save(".html"),
                tr("One page for a browser, with its pictures inside"),
            ),
        ]
        heading = row(
            label(tr("Tick the results to include"), "heading"),
            None,
            button(tr("All"), lambda: self._tick_all(_TICKED), role="link"),
            button(tr("None"), lambda: self._tick_all(_UNTICKED), role="link"),
            gap=12,
        )
        about = tr(
            "The report has the data, the steps, the schemes and seeds, the reading, the tables and the plots, "
            "with any costs and diagnostics. Plots that you have opened in Visualize are listed too."
        )
        busy = Busy(self.task, button(tr("Stop"), self.task.stop))
        buttons = row(None, *self._saves, button(tr("Close"), self.reject))
        parts = (heading, (self.list, 1), label(about, "muted", wrap=True), form, self.notice, busy, buttons)
        self.setLayout(column(*parts, margin=GAP + 4))
        self.resize(700, 480)
        self.list.itemChanged.connect(self._refresh)
        self.task.running_changed.connect(self._refresh)
        self.task.done.connect(self._show_saved)
        self.task.failed.connect(self.notice.fail)
        self._refresh()

    def chosen(self) -> list[Reported]:
        return [item for line, item in self._rows if line.checkState(0) == _TICKED]

    def cover(self) -> Cover:
        return Cover(self.title.text(), self.author.text().strip(), self.with_text.isChecked())

    def _fill(self, by_tab: Mapping[str, Sequence[SharedResult]], first: Reported | None) -> None:
        self.list.setAccessibleName(tr("Results to include"))
        self.list.setHeaderLabels([tr("Result"), tr("Data"), tr("Score")])
        self.list.header().setStretchLastSection(False)
        self.list.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        for title, items in by_tab.items():
            group = self._group(title)
            for item in items:
                texts = (
                    shortened(item.title, 200),
                    shortened(item.data_title, 28),
                    item.reading.score,
                )
                line = QTreeWidgetItem(group, texts)
                line.setToolTip(0, tip("\n".join([item.data_title, *item.method.facts.values()])))
                is_first = isinstance(first, SharedResult) and item.analysis is first.analysis
                line.setCheckState(0, _TICKED if first is None or is_first else _UNTICKED)
                self._rows.append((line, item))

    def _add_plots(self, plots: Sequence[DataPlot], first: Reported | None) -> None:
        if not plots:
            return
        group = self._group(tr("Visualize"))
        for plot in plots:
            line = QTreeWidgetItem(group, [plot.title, shortened(plot.source.title, 28)])
            line.setCheckState(0, _TICKED if first is None or plot is first else _UNTICKED)
            self._rows.append((line, plot))

    def _group(self, title: str) -> QTreeWidgetItem:
        group = QTreeWidgetItem(self.list, [title])
        group.setFlags(group.flags() | Qt.ItemFlag.ItemIsAutoTristate)
        return group

    def _tick_all(self, state: Qt.CheckState) -> None:
        for line, _ in self._rows:
            line.setCheckState(0, state)

    def _refresh(self, *_: object) -> None:
        chosen = self.chosen()
        self.title.setPlaceholderText(usual_title(chosen))
        for save in self._saves:
            save.setEnabled(bool(chosen) and not self.task.running)

    def _save(self, suffix: str) -> None:
        kind = tr("PDF document") if suffix == ".pdf" else tr("Web page")
        name = self.title.text().strip() or self.title.placeholderText()
        if path := ask_save_path(
            self, tr("Save the report"), name.replace(".", " "), {suffix: kind}, self.notice.fail
        ):
            self.notice.hide()
            self.task.start(write_report, self.chosen(), self.cover(), path)

    def _show_saved(self, path: Path) -> None:
        opening = (tr("Open it"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))
        self.notice.say(tr("Saved {name}.", name=path.name), actions=[opening])
