"""Training instances as a view, for learners whose model is made of them."""

from workbench.data import Array
from workbench.data.cells import plain_rows
from workbench.language import tr
from workbench.plugins import Dataset, TableView

_MOST_COLUMNS = 20


def instance_table(
    data: Dataset, title: str, figure: str, hint: str, values: Array, caption: str
) -> TableView:
    """Instances with their number, a figure, their class and their first attributes."""
    schema = data.schema
    shown = data.select([schema.index(schema.class_attribute.name), *schema.inputs[:_MOST_COLUMNS]])
    numbers = [row_id + 1 if row_id >= 0 else None for row_id in data.row_ids.tolist()]
    rows = [
        [*start, *cells] for *start, cells in zip(numbers, values.tolist(), plain_rows(shown), strict=True)
    ]
    headers = [tr("Instance"), figure, *shown.schema.names]
    return TableView(title, headers, rows, {figure: hint}, data.row_ids, caption=caption)
