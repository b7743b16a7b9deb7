"""What matters most of a confusion matrix that is too large for the summary."""

from collections.abc import Callable

from workbench.analyses.classify.answers import commonest_mistakes, mistakes_view
from workbench.analyses.classify.result import Classification
from workbench.language import tr

from ..widgets.table import RowsModel, Table, TablePanel
from ..widgets.text import label

_MOST_MISTAKES = 30


def mistakes_table(result: Classification, open_cell: Callable[[tuple[int, int]], None]) -> TablePanel:
    cells = commonest_mistakes(result.metrics.confusion, _MOST_MISTAKES)
    view = mistakes_view(result, cells)
    model = RowsModel(view.headers, view.rows)
    table = Table(model, view.title, widest=260)
    table.setSelectionBehavior(Table.SelectionBehavior.SelectRows)
    table.clicked.connect(lambda index: open_cell(cells[model.order[index.row()]]))
    caption = tr("The commonest mistakes. Click one to see its instances.")
    return TablePanel(table, (label(caption, "muted", wrap=True), 1))
