"""Taking a result, one of its figures, or a picture from the window."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QBuffer, QIODevice, Qt
from PySide6.QtWidgets import QLineEdit, QListWidget, QListWidgetItem, QWidget

from workbench.assignments.figures import shown, title_of
from workbench.assignments.pictures import picture_from, plain_png
from workbench.data import Array
from workbench.jobs import WorkerPool
from workbench.language import tr
from workbench.project.coursework.work import AttachedResult
from workbench.project.runs import Run

from ..tasks import Background, Task
from ..theme import GAP
from ..widgets.dialog import Dialog
from ..widgets.layout import button, column, row
from ..widgets.notice import Notice
from ..widgets.opening import ask_file
from ..widgets.text import label, shortened, tip
from ..zoom import scaled


class ResultDialog(Dialog):
    """`job` makes an `AttachedResult` of a run, or refuses it. `take` gets that, and the figure if one is wanted."""

    def __init__(
        self,
        runs: Sequence[Run],
        job: Callable[..., AttachedResult],
        take: Callable[[AttachedResult, str], object],
        pool: WorkerPool,
        parent: QWidget,
        with_figure: bool = False,
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Pick a figure") if with_figure else tr("Pick a result"))
        self._runs, self._job, self._take, self._with_figure = runs, job, take, with_figure
        self._result: AttachedResult | None = None
        self.results, self.figures, self.notice = QListWidget(), QListWidget(), Notice()
        self.search = QLineEdit(placeholderText=tr("Find a figure"), clearButtonEnabled=True)
        for widget, name in ((self.results, tr("Results")), (self.figures, tr("Figures"))):
            widget.setAccessibleName(name)
            widget.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
            widget.itemActivated.connect(self._accept)
        self.search.setAccessibleName(tr("Find a figure"))
        self.results.setSpacing(scaled(3))
        for run in runs:
            about = ", ".join(filter(None, (run.how_tested, run.data_title, f"{run.finished:%H:%M}")))
            text = f"{shortened(run.title, 70)}   {run.reading.score}\n{shortened(about, 90)}"
            QListWidgetItem(text, self.results).setToolTip(tip(text))
        self.use_button = button(tr("Use it"), self._accept, role="primary")
        parts: list[Any] = [label(tr("Results"), "heading"), (self.results, 1)]
        parts += [self.search, (self.figures, 1)] if with_figure else []
        ends = row(None, button(tr("Cancel"), self.reject), self.use_button)
        self.setLayout(column(*parts, self.notice, ends, margin=GAP + 4))
        self.resize(520, 520 if with_figure else 320)
        self._task = Task(pool, self)
        self._task.done.connect(self._list_figures)
        self._task.failed.connect(self.notice.fail)
        self.results.currentRowChanged.connect(self._look_at)
        self.figures.currentRowChanged.connect(self._refresh)
        self.search.textChanged.connect(self._narrow)
        self.results.setCurrentRow(0)
        if not runs:
            self.notice.say(tr("There is no result yet. Run an algorithm in one of the tabs first."))
        self._refresh()

    def _look_at(self, place: int) -> None:
        self._result = None
        self.figures.clear()
        self.notice.hide()
        self._refresh()
        self._task.update(self._job, self._runs[place])

    def _list_figures(self, result: AttachedResult) -> None:
        self._result = result
        for name, value in result.figures.items() if self._with_figure else ():
            item = QListWidgetItem(f"{shortened(title_of(name), 70)} = {shown(name, value)}", self.figures)
            item.setData(Qt.ItemDataRole.UserRole, name)
        self._narrow()

    def _narrow(self) -> None:
        words, first = self.search.text().casefold().split(), -1
        for place in reversed(range(self.figures.count())):
            item = self.figures.item(place)
            item.setHidden(not all(word in item.text().casefold() for word in words))
            first = first if item.isHidden() else place
        self.figures.setCurrentRow(first)
        self._refresh()

    def _refresh(self) -> None:
        has_figure = not self._with_figure or self.figures.currentRow() >= 0
        self.use_button.setEnabled(self._result is not None and has_figure)

    def _accept(self) -> None:
        if self._result is not None and self.use_button.isEnabled():
            figure = self.figures.currentItem().data(Qt.ItemDataRole.UserRole) if self._with_figure else ""
            self.accept()
            self._take(self._result, figure)


class PictureLinks(QWidget):
    """The plot that is in view, or a file."""

    def __init__(self, heading: str, take: Callable[[Array], None], notice: Notice) -> None:
        super().__init__()
        self._take, self._notice, self._background = take, notice, Background(self)
        self._background.failed.connect(notice.fail)
        plot = button(tr("Plot in view"), self._from_plot, tr("The plot that the tabs show now"), "link")
        file = button(tr("File…"), self._from_file, tr("A PNG or JPEG picture"), "link")
        for each in (plot, file):
            each.setAccessibleName(f"{heading} {each.text()}")
        self.setLayout(row(label(heading, "muted"), plot, file, None))

    def _from_plot(self) -> None:
        from ..plots.frame import PlotFrame

        window = self.window()
        window = window.parentWidget() or window
        frames = [each for each in window.findChildren(PlotFrame) if each.canvas.isVisible()]
        if not frames:
            self._notice.say(tr("No plot is in view. Open one in a tab first."), "warning")
            return
        content = QBuffer()
        content.open(QIODevice.OpenModeFlag.WriteOnly)
        max(frames, key=lambda each: each.width() * each.height()).image().save(content, "PNG")  # type: ignore[call-overload]
        self._read(partial(plain_png, bytes(content.data().data())))

    def _from_file(self) -> None:
        if path := ask_file(self, tr("Choose a picture"), tr("Pictures"), ".png", ".jpg", ".jpeg"):
            self._read(partial(picture_from, path))

    def _read(self, work: Callable[[], Array]) -> None:
        self._notice.hide()
        self._background.run(work, self._take)
