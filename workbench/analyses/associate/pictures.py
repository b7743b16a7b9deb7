"""Association rules as tables and plots."""

from collections.abc import Iterator

from workbench.language import tr
from workbench.plugins import TableView, View

from .result import Association
from .rule_table import RuleTable


def pictures_of(result: Association) -> Iterator[View]:
    table = RuleTable(result.found.rules, result.found.metric)
    if table.rules:
        rows = [[table.cell(row, j) for j in range(len(table.headers))] for row in range(len(table.rules))]
        caption = " ".join(
            f"{name}: {table.hints[name]}" for name in table.headers[3:] if name in table.hints
        )
        yield TableView(tr("Rules"), table.headers, rows, caption=caption)
