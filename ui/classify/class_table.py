"""The figures of each class."""

from typing import Any

from workbench.analyses.classify.by_class import CLASS_FIGURES, explain_average, explain_class_figure
from workbench.analyses.classify.result import Classification
from workbench.analyses.readings_switch import have_readings, if_read
from workbench.language import tr, translated, trc
from workbench.lessons.glossary import meaning_of
from workbench.views.kinds import Cell
from workbench.wording import readable

from ..widgets.lesson_link import LessonLink, lesson_of
from ..widgets.table import Index, Role, RowsModel, Table, TablePanel
from ..widgets.text import label, tip

_FIRST_FIGURE = 2


def class_rows(result: Classification) -> list[list[Cell]]:
    metrics = result.shown_metrics
    sizes = metrics.confusion.sum(axis=1)
    rows: list[list[Cell]] = [
        [name, float(sizes[code]), *(float(metrics.by_class[each][code]) for each in CLASS_FIGURES)]
        for code, name in enumerate(result.predictions.target.labels)
    ]
    rows.append([tr("Weighted average"), float(sizes.sum()), *map(metrics.weighted, CLASS_FIGURES)])
    return [[cell if cell == cell else None for cell in cells] for cells in rows]


class _ClassModel(RowsModel):
    def __init__(self, result: Classification, rows: list[list[Cell]]) -> None:
        self._metrics, self._labels = result.shown_metrics, result.predictions.target.labels
        hints = {
            trc("of a class", "Size"): tr("How many test instances are in the class."),
            **{header: f"{translated(name)}: {meaning_of(name)}" for header, name in CLASS_FIGURES.values()},
        }
        super().__init__([tr("Class"), *hints], rows, hints)

    def is_number(self, column: int) -> bool:
        return column > 0

    def text(self, source_row: int, column: int) -> str:
        cell = self.cell(source_row, column)
        if cell is None or isinstance(cell, str):
            return "–" if cell is None else cell
        return f"{cell:.3f}" if column >= _FIRST_FIGURE else readable(cell)

    def explanation(self, index: Index) -> str:
        if index.column() < _FIRST_FIGURE or not have_readings():
            return ""
        name, code = list(CLASS_FIGURES)[index.column() - _FIRST_FIGURE], int(self.order[index.row()])
        if code == len(self._labels):
            return explain_average(self._metrics, name)
        return explain_class_figure(self._metrics, name, code, self._labels[code])

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        if role == Role.ToolTipRole and (text := self.explanation(index)):
            return tip(text)
        return super().data(index, role)


def class_table(result: Classification, rows: list[list[Cell]]) -> TablePanel:
    model = _ClassModel(result, rows)
    invitation = if_read(tr("Point at a figure, or click it, to see what it means and where it comes from."))
    table, explanation = (
        Table(model, tr("Figures by class"), widest=170),
        label(invitation, "muted", wrap=True),
    )
    explanation.setMinimumHeight(2 * explanation.fontMetrics().lineSpacing())
    table.selectionModel().currentChanged.connect(
        lambda index, _: explanation.setText(model.explanation(index) or invitation)
    )
    return TablePanel(table, (explanation, 1), LessonLink(lesson_of("Recall")))
