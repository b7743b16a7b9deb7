"""One attribute: its name, type and role, its statistics and its histogram."""

from functools import partial

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QHeaderView, QLineEdit, QWidget

from workbench.data import Dataset, Kind
from workbench.data.cells import cell_text
from workbench.data.statistics import Histogram, Summary, summarise
from workbench.language import tr, translated, trc
from workbench.project import editing, steps
from workbench.views.kinds import Cell

from ..plots.histogram import HistogramPlot, stackable_histogram
from ..tasks import Background
from ..widgets.layout import Holder, column, combo, row
from ..widgets.notice import EmptyPane
from ..widgets.schemes.fields import ignoring_wheel
from ..widgets.table import RowsModel, Table, TablePanel
from ..widgets.text import ElidedLabel, label, tip
from ..workspace import Workspace
from ..zoom import scaled
from .roles import RoleChooser

_CONVERTIBLE = (Kind.NUMERIC, Kind.NOMINAL, Kind.STRING, Kind.DATE)
_EXAMPLES = 200
_SIDE_BY_SIDE = 570


class AttributePage(QWidget):
    def __init__(self, workspace: Workspace, data: Dataset, index: int) -> None:
        super().__init__()
        self._workspace, self._data, self._index = workspace, data, index
        self._attribute = attribute = data.schema[index]
        self.name = QLineEdit(attribute.name, cursorPosition=0)
        self.name.setAccessibleName(tr("Name"))
        self.name.setToolTip(tip(tr("Type a new name and press Enter.")))
        self.name.editingFinished.connect(self._rename)
        self.kind = ignoring_wheel(combo(tr("Type"), 8))
        self._kinds = [*_CONVERTIBLE] if attribute.kind in _CONVERTIBLE else [attribute.kind]
        self.kind.addItems([str(translated(kind)) for kind in self._kinds])
        self.kind.setCurrentIndex(self._kinds.index(attribute.kind))
        self.kind.setToolTip(
            tip(tr("Numeric is for amounts, nominal for a fixed set of labels, and string for free text."))
        )
        self._chosen_kind = attribute.kind
        self.kind.activated.connect(self._change_type)
        self.counts = label(role="muted")
        self.counts.setToolTip(
            tip(tr("Distinct counts the different values, and unique those that occur only once."))
        )
        self.figures, self.picture = Holder(), Holder()
        self.figures.setMaximumWidth(scaled(290))
        assert workspace.state is not None
        self.role, title = RoleChooser(workspace, workspace.state.prepared, attribute.name), label(tr("Name"))
        self.role.title.setMinimumWidth(title.sizeHint().width())
        heading = row(title, (self.name, 1), label(tr("Type")), self.kind, self.counts)
        described = [ElidedLabel(attribute.description)] if attribute.description else []
        self._below = row(self.figures, (self.picture, 1), gap=12)
        self.setLayout(column(heading, *described, self.role, (self._below, 1)))
        Background(self).run(
            lambda: (summarise(data, index), stackable_histogram(data, index)), self._show, len(data)
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        is_narrow, ways = self.width() < scaled(_SIDE_BY_SIDE), QBoxLayout.Direction
        self._below.setDirection(ways.TopToBottom if is_narrow else ways.LeftToRight)
        self.figures.setMinimumWidth(0 if is_narrow else self.figures.maximumWidth())
        self.counts.setWordWrap(is_narrow)

    def _show(self, found: tuple[Summary, Histogram | None]) -> None:
        (summary, bars), data = found, self._data
        counts = tr(
            "Missing: {missing:,} ({share:.0%})    Distinct: {distinct:,}    Unique: {unique:,}",
            missing=summary.missing,
            share=summary.missing / max(1, len(data)),
            distinct=summary.distinct,
            unique=summary.unique,
        )
        self.counts.setText(f"   {counts}")
        self.table = Table(
            self._rows(summary), tr("Statistics of {name}", name=self._attribute.name), widest=150
        )
        header = self.table.horizontalHeader()
        header.setStretchLastSection(summary.label_counts is None)
        if summary.label_counts is not None:
            # Labels need the room, and counts do not.
            header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
        self.figures.hold(TablePanel(self.table))
        if bars is not None and len(bars.weights):
            caption = tr("Coloured by class.") if bars.weights.shape[1] > 1 else ""
            self.picture.hold(
                HistogramPlot(
                    data,
                    self._index,
                    bars,
                    self._workspace.link(),
                    f"{caption} {tr('Click a bar to pick it.')}".strip(),
                )
            )
        elif self._attribute.kind is Kind.STRING:
            advice = tr(
                "Most learners leave text out. Turn it into words, in lower case, without stop words and weighed "
                "by TF-IDF. The filter StringToWordVector has more options."
            )
            turn = partial(self._workspace.change, editing.turn_text_into_words, [self._attribute.name])
            is_input = self._index in data.schema.inputs
            self.picture.hold(
                EmptyPane(
                    tr("Text has no histogram"),
                    advice,
                    (tr("Turn text into words"), turn) if is_input else None,
                )
            )
        else:
            self.picture.hold(
                EmptyPane(tr("Nothing to draw"), tr("This attribute has no numbers or labels to count."))
            )

    def _rows(self, summary: Summary) -> RowsModel:
        attribute, data = self._attribute, self._data
        rows: list[list[Cell]]
        if summary.label_counts is not None and summary.label_weights is not None:
            columns = [attribute.labels, summary.label_counts.tolist(), summary.label_weights.tolist()][
                : 2 + data.is_weighted
            ]
            headers = [tr("Label"), tr("Count"), tr("Weight")][: len(columns)]
            return RowsModel(headers, list(zip(*columns, strict=True)))
        if not attribute.is_numeric:
            return RowsModel(
                [tr("First values")],
                [[cell_text(attribute, v)] for v in data.column(self._index)[:_EXAMPLES]],
            )
        figures = {
            tr("Minimum"): summary.minimum,
            tr("Maximum"): summary.maximum,
            tr("Mean"): summary.mean,
        }
        if attribute.kind is Kind.DATE:
            rows = [[name, cell_text(attribute, value)[:19]] for name, value in figures.items()]
        else:
            rows = [
                [name, value]
                for name, value in (figures | {tr("Standard deviation"): summary.deviation}).items()
            ]
            if attribute.unit:
                rows.insert(0, [trc("of measure", "Unit"), attribute.unit])
        return RowsModel([tr("Statistic"), tr("Value")], rows)

    def _rename(self) -> None:
        if self.name.isModified() and self.name.text() != self._attribute.name:
            self.name.setModified(False)
            self._workspace.change(editing.add_step, steps.rename(self._attribute.name, self.name.text()))

    def _change_type(self) -> None:
        if (kind := self._kinds[self.kind.currentIndex()]) != self._chosen_kind:
            self._chosen_kind = kind
            self._workspace.change(editing.add_step, steps.change_type(self._attribute.name, kind))
