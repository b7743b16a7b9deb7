"""The data before a step above the data after it."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from workbench.data import Dataset, Kind
from workbench.data.statistics import Histogram
from workbench.language import tr, trn
from workbench.project.previews import StepPreview
from workbench.wording import size_text

from ..plots.histogram import HistogramPlot, stackable_histogram
from ..tasks import Background
from ..widgets.data_model import DataModel
from ..widgets.data_table import data_table
from ..widgets.layout import Holder, column, combo, row
from ..widgets.long_box import set_texts
from ..widgets.notice import EmptyPane
from ..widgets.text import label, shortened

_ROWS_SHOWN = 1_000


class Tables(QWidget):
    def __init__(self, preview: StepPreview) -> None:
        super().__init__()
        box = column(gap=4)
        self.tables = []
        self._columns = preview.telling_columns
        rows = slice(preview.first_row, preview.first_row + _ROWS_SHOWN)
        for title, data in ((tr("Before"), preview.before), (tr("After"), preview.after)):
            model = DataModel(data.take(rows))
            model.stressed = {data.schema.index(name) for name in preview.changed if name in data.schema}
            table = data_table(model, title)
            table.horizontalHeader().setSectionsClickable(False)
            size = size_text(len(data), len(data.schema))
            box.addLayout(row(label(title, "heading"), label(size, "muted"), None))
            box.addWidget(table, 1)
            self.tables.append(table)
        self.setLayout(box)
        above, below = (table.verticalScrollBar() for table in self.tables)
        above.valueChanged.connect(below.setValue)
        below.valueChanged.connect(above.setValue)
        QTimer.singleShot(0, self, self._show_the_change)

    def _show_the_change(self) -> None:
        for table, position in zip(self.tables, self._columns, strict=True):
            if (start := table.horizontalHeader().sectionPosition(position)) > table.viewport().width() / 2:
                table.horizontalScrollBar().setValue(start)


class Histograms(QWidget):
    """It starts on an attribute that changed, or else on the class, which shows a change of rows best."""

    def __init__(self, preview: StepPreview) -> None:
        super().__init__()
        self._sides = (preview.before, preview.after)
        schema = preview.after.schema
        self._names = list(
            dict.fromkeys(
                [
                    *preview.changed,
                    *filter(None, [schema.class_name]),
                    *schema.names,
                    *preview.before.schema.names,
                ]
            )
        )
        self.attribute = combo(tr("Attribute"), 20)
        set_texts(self.attribute, [shortened(name, 60) for name in self._names])
        self.plots = (Holder(), Holder())
        self.setLayout(
            column(
                row(label(tr("Attribute")), self.attribute, None),
                *((plot, 1) for plot in self.plots),
                gap=4,
            )
        )
        self._background = Background(self)
        self.attribute.currentIndexChanged.connect(self._count)
        self._count(0)

    def _count(self, position: int) -> None:
        name, sides = self._names[position], self._sides

        def work() -> list[Histogram | None]:
            return [
                stackable_histogram(data, data.schema.index(name)) if name in data.schema else None
                for data in sides
            ]

        def show(found: list[Histogram | None]) -> None:
            for holder, title, data, bars in zip(
                self.plots, (tr("Before"), tr("After")), sides, found, strict=True
            ):
                holder.hold(self._plot(title, data, name, bars))

        self._background.run(work, show, max(map(len, sides)))

    def _plot(self, title: str, data: Dataset, name: str, bars: Histogram | None) -> QWidget:
        if name not in data.schema:
            is_new = data is self._sides[0]
            return EmptyPane(
                title,
                tr("This step makes the attribute.") if is_new else tr("This step removes it."),
            )
        if data.schema[name].kind is Kind.STRING:
            return EmptyPane(title, tr("Text has no histogram. Tables shows it."))
        if bars is None or not len(bars.weights):
            return EmptyPane(title, tr("It has no values to count."))
        missing = int((bars.bars < 0).sum())
        caption = (
            trn(
                "{title}: {n} instance, {missing:,} with no value",
                "{title}: {n} instances, {missing:,} with no value",
                len(data),
                title=title,
                missing=missing,
            )
            if missing
            else trn("{title}: {n} instance", "{title}: {n} instances", len(data), title=title)
        )
        return HistogramPlot(data, data.schema.index(name), bars, None, caption)
