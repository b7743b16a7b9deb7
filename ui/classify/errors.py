"""Where the mistakes lie: on any two attributes, and for numbers against the truth and the prediction."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from workbench.analyses.classify.answers import commonest_mistakes, error_bands, mistakes_view, tested_table
from workbench.analyses.classify.result import Classification
from workbench.analyses.explore.first_pair import most_telling
from workbench.analyses.reading import decimal
from workbench.data import Array, Dataset
from workbench.data.cells import cell_text
from workbench.plugins import ScatterView

from ..plots.attribute_scatter import AttributeScatter, plottable
from ..plots.chart import pg
from ..plots.colours import NEUTRAL, class_colour, mixed
from ..plots.groups import Groups, groups_of_labels
from ..plots.heat_map import NEGATIVE, POSITIVE
from ..plots.legend import Entry
from ..plots.scatter import ScatterPlot, scatter_of
from ..selection import Link
from ..widgets.table import RowsModel, Table, TablePanel
from ..widgets.text import label, translator

tr = translator("errors")
_ANSWER_COLUMNS = 3
# With so few values on both axes, points would hide each other without jitter.
_FEW_VALUES, _ROWS_LOOKED_AT = 5, 5_000
_MOST_CANDIDATES, _MOST_MISTAKES = 200, 30


class Errors(NamedTuple):
    rows: Dataset
    groups: Groups
    pair: tuple[int, int]
    caption: str


def errors_of(result: Classification) -> Errors:
    rows, actual = tested_table(result), result.predictions.actual
    if result.predictions.target.is_nominal:
        groups, classes = _mistakes(result), np.nan_to_num(actual, nan=-1).astype(int)
        caption = tr(
            "Grey dots are right, and coloured marks are mistakes, by their real class. "
            "Mistakes gather where the classes meet."
        )
    else:
        groups = _bands(result)
        classes = np.where(
            np.isnan(actual), -1, np.searchsorted(np.nanquantile(actual, [0.25, 0.5, 0.75]), actual)
        )
        caption = tr("A patch of one colour is a kind of instance that the model gets wrong in the same way.")
    candidates = plottable(rows)[_ANSWER_COLUMNS:][:_MOST_CANDIDATES]
    # Labels that tell the classes apart would heap all mistakes on one spot, so those go by the mistakes.
    has_numbers = any(rows.schema[index].is_numeric for index in candidates)
    pair = most_telling(rows, classes if has_numbers else np.minimum(groups.codes, 1), candidates)
    return Errors(rows, groups, pair, caption)


class ErrorsPlot(AttributeScatter):
    def __init__(self, link: Link, errors: Errors) -> None:
        rows, groups, pair, caption = errors
        super().__init__(rows, link, pair, groups=groups, caption=caption)
        attributes = self.describe_row
        self.describe_row = lambda row: "\n".join(
            [
                attributes(row),
                *(f"{rows.schema.names[j]}: {cell_text(rows.schema[j], rows.cell(row, j))}" for j in (0, 1)),
            ]
        )
        if all(len(np.unique(rows.column(index)[:_ROWS_LOOKED_AT])) <= _FEW_VALUES for index in pair):
            self.jitter.setValue(self.jitter.maximum())
        else:
            self.redraw()


def _mistakes(result: Classification) -> Groups:
    """The right answers come first, so that the mistakes are drawn over them."""
    predictions = result.predictions
    wrong = predictions.scored & (predictions.actual != predictions.predicted)
    names = [tr("missed {}").format(name) for name in predictions.target.labels]
    classes = groups_of_labels(predictions.actual[wrong].astype(int), names)
    used, places = np.unique(classes.codes, return_inverse=True)
    codes = np.where(predictions.scored, 0, len(used) + 1)
    codes[wrong] = places + 1
    entries = [
        Entry(tr("right"), class_colour(-1), "o"),
        *(classes.entries[code] for code in used),
    ]
    return Groups(codes, entries + _unscored(predictions.scored))


def _bands(result: Classification) -> Groups:
    bands, names = error_bands(result)
    tints = (
        POSITIVE,
        mixed(POSITIVE, "white", 0.4),
        class_colour(-1),
        class_colour(1),
        NEGATIVE,
    )
    entries = [Entry(*looks) for looks in zip(names, tints, ("t", "t", "o", "t1", "t1"), strict=True)]
    drawn = np.array([2, 1, 3, 0, 4])
    codes = np.where(bands < 0, len(drawn), drawn.argsort()[bands])
    return Groups(codes, [entries[band] for band in drawn] + _unscored(bands >= 0))


def _unscored(scored: Array) -> list[Entry]:
    return [] if scored.all() else [Entry(tr("no class or no answer"), class_colour(-1), "x")]


def against_actual(result: Classification, link: Link) -> ScatterPlot:
    predictions = result.predictions
    view = ScatterView(
        tr("Predicted against actual"),
        tr("Actual {}").format(predictions.target.name),
        tr("Predicted"),
        predictions.actual,
        predictions.predicted,
        predictions.row_ids,
        caption=tr("The nearer the points lie to the line, the better.") + " " + _fit(result),
    )
    return _with_ideal(view, link, slope=1)


def residuals(result: Classification, link: Link) -> ScatterPlot:
    predictions = result.predictions
    caption = tr(
        "A residual is the actual value less the prediction. An even band round the line is good. "
        "A bend means a pattern that the model misses, and a funnel means errors that grow with the value."
    )
    view = ScatterView(
        tr("Residuals"),
        tr("Predicted {}").format(predictions.target.name),
        tr("Residual"),
        predictions.predicted,
        predictions.actual - predictions.predicted,
        predictions.row_ids,
        caption=f"{caption} {_fit(result)}",
    )
    return _with_ideal(view, link, slope=0)


def _fit(result: Classification) -> str:
    return tr("MSE is {}, and R² is {}.").format(decimal(result.metrics.mse), decimal(result.metrics.r2))


def _with_ideal(view: ScatterView, link: Link, slope: float) -> ScatterPlot:
    plot, ends = scatter_of(view, link), np.array([np.fmin.reduce(view.x), np.fmax.reduce(view.x)])
    plot.canvas.plot(ends, slope * ends, pen=pg.mkPen(NEUTRAL, width=1.5, dash=[4, 4]))
    plot.add_key(Entry(tr("exactly right"), class_colour(-1), "dashes"))
    return plot


def mistakes_table(result: Classification, open_cell: Callable[[tuple[int, int]], None]) -> TablePanel:
    """What matters most of a confusion matrix that is too large for the summary."""
    cells = commonest_mistakes(result.metrics.confusion, _MOST_MISTAKES)
    view = mistakes_view(result, cells)
    model = RowsModel([*map(tr, view.headers)], view.rows)
    table = Table(model, tr("Commonest mistakes"), widest=260)
    table.setSelectionBehavior(Table.SelectionBehavior.SelectRows)
    table.clicked.connect(lambda index: open_cell(cells[model.order[index.row()]]))
    caption = tr("The commonest mistakes. Click one to see its instances.")
    return TablePanel(table, (label(caption, "muted", wrap=True), 1))
