"""Open a file, a recent file or a sample."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QIcon, QShowEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from workbench.formats.samples import Sample, samples
from workbench.language import localised, tr, trc
from workbench.locations import APPLICATION, resource

from ..files import Files
from ..networks.opening import show_editor
from ..settings import Settings
from ..theme import GAP
from ..widgets.layout import button, clear, column, panel, row, scrolling
from ..widgets.text import ElidedLabel, caption, label, shortened, tip
from ..widgets.tile import TileGrid
from ..zoom import scaled

_COLUMNS = 4


class WelcomePage(QWidget):
    typing_wanted = Signal()
    comparing_wanted = Signal()
    walk_wanted = Signal()
    lessons_wanted = Signal()

    def __init__(self, files: Files, settings: Settings, go_back: Callable[[], object]) -> None:
        super().__init__()
        self._files, self._settings = files, settings
        logo = label()
        logo.setPixmap(QIcon(str(resource("icons", "workbench.svg"))).pixmap(56, 56))
        self.back_button = button(tr("← Back to the open data"), go_back)
        motto = label(
            tr("Machine learning by point and click. Open your own table, or start with a sample."),
            "muted",
            wrap=True,
        )
        name = column(None, label(APPLICATION, "title"), motto, None, gap=0)
        heading = row((row(logo, (name, 1), gap=14), 1), self.back_button, gap=14)

        self.open_button = button(tr("Open a file…"), files.ask_and_open, role="primary")
        self.open_button.setMinimumHeight(scaled(34))
        drop = label(tr("or drop one on this window.\nARFF, CSV, Excel and more."), "muted", wrap=True)
        drop.setAlignment(Qt.AlignmentFlag.AlignCenter)
        others = [
            button(tr("Open a saved project…"), files.projects.ask_and_open, role="link"),
            button(tr("Paste a table from a spreadsheet"), files.paste, role="link"),
            button(tr("Open a folder of text files…"), files.ask_and_open_folder, role="link"),
            button(tr("Generate data…"), files.generate, role="link"),
            button(tr("Type in sequences…"), self.typing_wanted.emit, role="link"),
            button(tr("Compare algorithms…"), self.comparing_wanted.emit, role="link"),
            button(tr("Build a Bayesian network…"), partial(show_editor, self), role="link"),
        ]
        self._recent = column(gap=2)
        own = column(
            label(tr("Your data"), "heading"),
            panel(column(self.open_button, drop, margin=2 * GAP), "card"),
            column(*others, gap=2),
            label(tr("Recent files"), "heading"),
            self._recent,
            None,
            gap=GAP + 2,
        )
        left = panel(own)
        left.setMinimumWidth(scaled(240))

        self.tiles = {name: self._tile(sample) for name, sample in samples().items()}
        grid = TileGrid([*self.tiles.values()], _COLUMNS, GAP)
        course = row(
            label(
                tr("New to machine learning? Build a first model step by step, or learn by experiment."),
                wrap=True,
            ),
            button(tr("Guided walk"), self.walk_wanted.emit),
            button(tr("Lessons"), self.lessons_wanted.emit),
            margin=GAP,
        )
        course.setStretch(0, 1)
        shelf = column(
            label(trc("data sets that are shipped", "Samples"), "heading"),
            grid,
            panel(course, "note"),
            None,
            gap=GAP + 2,
        )
        content = panel(column(heading, (row(left, (shelf, 1), gap=4 * GAP), 1), margin=3 * GAP, gap=3 * GAP))
        content.setMaximumWidth(scaled(1300))
        self.setLayout(row(scrolling(panel(row(None, (content, 1000), None, gap=0)))))

    def showEvent(self, event: QShowEvent) -> None:
        clear(self._recent)
        self.recent_buttons = [
            button(caption(shortened(path.name, 36)), partial(self._files.open_path, path), str(path), "link")
            for path in self._settings.recent_files
        ]
        for widget in self.recent_buttons:
            self._recent.addWidget(widget)
        if not self.recent_buttons:
            self._recent.addWidget(label(tr("Files that you open will be listed here."), "muted", wrap=True))

    def _tile(self, sample: Sample) -> QPushButton:
        tile = button("", partial(self._files.open_sample, sample.name), role="tile")
        size = localised(sample.size)
        lines = [
            ElidedLabel(sample.name, "heading"),
            label(sample.task, wrap=True),
            ElidedLabel(tr("{size}, generated", size=size) if sample.generated else size, "muted"),
        ]
        for line in lines:
            line.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        content = column(None, *lines, None, gap=1)
        content.setContentsMargins(GAP + 2, 2, GAP, 2)
        tile.setLayout(content)
        tile.setMinimumHeight(tile.fontMetrics().height() * 4 + 14)
        tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        tile.setCursor(Qt.CursorShape.PointingHandCursor)
        instances, attributes = size.split(" × ")
        size = tr(
            "{instances} instances, {attributes} attributes.", instances=instances, attributes=attributes
        )
        tile.setToolTip(tip(f"{sample.description}\n\n{size}"))
        tile.setAccessibleName(sample.name)
        tile.setAccessibleDescription(sample.description)
        return tile
