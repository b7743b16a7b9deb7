"""Look at the data: all pairs of attributes, or one pair large."""

from PySide6.QtWidgets import QStackedWidget, QWidget

from workbench.data import Dataset

from ..files import Files
from ..plots.attribute_scatter import AttributeScatter, attribute_box, jitter_slider, plottable
from ..plots.frame import PlotFrame
from ..selection import Link
from ..theme import GAP
from ..widgets.layout import Holder, button
from ..widgets.notice import EmptyPane
from ..widgets.tabs import LazyPage
from ..widgets.text import label
from ..workspace import Workspace
from .matrix import ScatterMatrix


class Pairs(QStackedWidget):
    def __init__(self, data: Dataset, link: Link) -> None:
        super().__init__()
        self._data, self._link = data, link
        self.matrix = ScatterMatrix(data, link)
        self.colour_box = attribute_box(self.tr("Colour"), data, data.schema.class_index)
        self.colour_box.setMinimumContentsLength(20)
        self.jitter = jitter_slider()
        caption = self.tr(
            "Each tile plots two attributes; click one to open it. "
            "Where the colours separate, that pair tells the classes apart."
        )
        if len(self.matrix.sample) < len(data):
            caption += " " + self.tr("The tiles show a random {:,} of {:,} instances.").format(
                len(self.matrix.sample), len(data)
            )
        controls = (label(self.tr("Colour")), self.colour_box, label(self.tr("Jitter")), self.jitter, None)
        self.overview = PlotFrame(self.matrix, self.tr("Scatter matrix"), *controls, caption=caption)
        self.overview.fit_button.setToolTip(
            self.tr("Ctrl and the wheel zoom. This goes back to the usual size.")
        )
        self.large = Holder()
        self.addWidget(self.overview)
        self.addWidget(self.large)
        self.colour_box.currentIndexChanged.connect(self._restyle)
        self.jitter.valueChanged.connect(self._restyle)
        self.matrix.activated.connect(self._open_pair)
        self._restyle()

    def _restyle(self, *_: object) -> None:
        self.matrix.restyle(self.colour_box.currentData(), self.jitter.value() / 100)
        self.overview.legend.set_entries([entry.as_dot() for entry in self.matrix.groups.entries])

    def _open_pair(self, row: int, column: int) -> None:
        back = button(self.tr("← All pairs"), lambda: self.setCurrentWidget(self.overview))
        plot = AttributeScatter(
            self._data, self._link, (self.matrix.indices[column], self.matrix.indices[row]), back
        )
        assert plot.colour_box is not None
        plot.colour_box.setCurrentIndex(self.colour_box.currentIndex())
        plot.jitter.setValue(self.jitter.value())
        plot.redraw()
        self.large.hold(plot)
        self.setCurrentWidget(self.large)


class VisualizeTab(LazyPage):
    def __init__(self, workspace: Workspace, files: Files) -> None:
        super().__init__(self._build_page)
        self._workspace, self._files = workspace, files
        self.setContentsMargins(*[GAP + 2] * 4)
        workspace.changed.connect(self.invalidate)

    def _build_page(self) -> QWidget:
        state = self._workspace.state
        if state is None or not len(state.data) or not plottable(state.data):
            return EmptyPane(
                self.tr("Nothing to plot"),
                self.tr(
                    "Plots need instances with numbers, dates or labels. "
                    "Open other data, or convert text on the Preprocess tab."
                ),
            )
        return Pairs(state.data, self._workspace.link())
