"""Choose what a report has, see it, and save it."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt, QUrl, Signal
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QFormLayout, QLineEdit, QWidget

from workbench.export.outline import Outline, usual_title
from workbench.export.parts import Reported, are_unchanged, key_of
from workbench.export.plan import Plan
from workbench.jobs import Failure, WorkerPool
from workbench.language import tr, trc

from ..tasks import Task
from ..theme import GAP
from ..widgets.busy import Busy
from ..widgets.dialog import Dialog
from ..widgets.layout import button, column, combo, row
from ..widgets.notice import Notice
from ..widgets.saving import ask_save_path
from ..widgets.text import label
from .exporting import write_report
from .item_list import ByTab, ItemList
from .part_list import PartList
from .preview import Preview


class ReportDialog(Dialog):
    """`gather` gives each tab's results as they are now, since jobs go on behind the dialog.

    `first` are the keys of those that it was opened on.
    """

    plan_changed = Signal(object)

    def __init__(
        self, gather: Callable[[], ByTab], first: list[str], plan: Plan, pool: WorkerPool, parent: QWidget
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Export a report"))
        self._gather, self._first, self.plan = gather, first, plan
        self._all: list[Reported] = []
        self.list, self.parts, self.preview = ItemList(), PartList(), Preview(pool)
        self.notice, self.task = Notice(), Task(pool, self)
        self.title, self.author = QLineEdit(plan.title, maxLength=200), QLineEdit(plan.author, maxLength=200)
        self.author.setPlaceholderText(tr("Optional"))
        self.length = combo(tr("Form"))
        self.length.addItems([tr("Short: the answer first"), tr("Full: every table and plot")])
        self.length.setCurrentIndex(0 if plan.is_short else 1)
        form = QFormLayout()
        for name, field in (
            (tr("Title"), self.title),
            (tr("Author"), self.author),
            (tr("Form"), self.length),
        ):
            field.setAccessibleName(name)
            form.addRow(name, field)
        self._saves = [
            button(
                tr("Save as PDF…"), lambda: self._save(".pdf"), tr("Pages to print or hand in"), "primary"
            ),
            button(
                tr("Save as HTML…"),
                lambda: self._save(".html"),
                tr("One page for a browser, with its pictures inside"),
            ),
        ]
        heading = row(
            label(tr("Results"), "heading"),
            None,
            button(trc("what to tick", "All"), lambda: self._include([*map(key_of, self._all)]), role="link"),
            button(trc("what to tick", "None"), lambda: self._include([]), role="link"),
            gap=12,
        )
        left = column(form, column(heading, self.list, gap=4), (self.parts, 1))
        self.list.setFixedHeight(6 * self.list.fontMetrics().lineSpacing() + 12)
        busy = Busy(self.task, button(tr("Stop"), self.task.stop))
        buttons = row(busy, None, *self._saves, button(tr("Close"), self.reject))
        self.setLayout(
            column((row((left, 1), self.preview, gap=14), 1), self.notice, buttons, margin=GAP + 4)
        )
        self.resize(980, 640)
        self.list.itemChanged.connect(lambda: self._change(self.plan.including(self.list.ticked, first)))
        self.parts.wanted.connect(self._change)
        self.title.textEdited.connect(lambda text: self._change(replace(self.plan, title=text)))
        self.author.textEdited.connect(lambda text: self._change(replace(self.plan, author=text)))
        self.length.currentIndexChanged.connect(lambda place: self._change(self.plan.in_form(place == 0)))
        self.task.running_changed.connect(self._enable)
        self.task.done.connect(lambda path: tell_saved(self.notice, path))
        self.task.failed.connect(self.notice.fail)
        self.catch_up()

    def chosen(self) -> list[Reported]:
        return [item for item in self._all if self.plan.includes(key_of(item), self._first)]

    def catch_up(self) -> None:
        by_tab, before = self._gather(), self._all
        self._all = [item for items in by_tab.values() for item in items]
        if not are_unchanged(before, self._all):
            self.list.fill(by_tab, [*map(key_of, self.chosen())])
            self._show(are_new=True)

    def _include(self, keys: list[str]) -> None:
        self.list.fill(self._gather(), keys)
        self._change(self.plan.including(keys, self._first))

    def _change(self, plan: Plan) -> None:
        before, self.plan = self.chosen(), plan
        self._show(are_new=before != self.chosen())
        self.plan_changed.emit(plan)

    def _show(self, are_new: bool) -> None:
        chosen = self.chosen()
        self.notice.hide()
        self.title.setPlaceholderText(usual_title(chosen))
        self.parts.show_parts(Outline(chosen, self.plan), self.plan)
        self.preview.show_report(chosen, self.plan, are_new)
        self._enable()

    def _enable(self, *_: object) -> None:
        for save in self._saves:
            save.setEnabled(bool(self.chosen()) and not self.task.running)

    def _save(self, suffix: str) -> None:
        if path := ask_report_path(self, Outline(self.chosen(), self.plan).title, suffix, self.notice.fail):
            self.catch_up()
            self.notice.hide()
            self.task.start(write_report, self.chosen(), self.plan, path)


def ask_report_path(
    parent: QWidget, title: str, suffix: str, refused: Callable[[Failure], object]
) -> Path | None:
    kind = tr("PDF document") if suffix == ".pdf" else tr("Web page")
    return ask_save_path(parent, tr("Save the report"), title.replace(".", " "), {suffix: kind}, refused)


def tell_saved(notice: Notice, path: Path) -> None:
    opening = (tr("Open it"), lambda: QDesktopServices.openUrl(QUrl.fromLocalFile(path)))
    notice.say(tr("Saved {name}.", name=path.name), actions=[opening])
