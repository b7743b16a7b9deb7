"""Association rules as tables and plots."""

from collections.abc import Iterator, Sequence
from functools import partial

import numpy as np

from workbench.analyses.readings_switch import if_read
from workbench.language import tr
from workbench.plugins import Rule, TableView, View
from workbench.views.nested import LazyView
from workbench.views.rules import RulesView

from .reading import explained, sentence
from .result import Association
from .rule_table import RuleTable


def pictures_of(result: Association) -> Iterator[View]:
    if rules := result.found.rules:
        yield LazyView(tr("Rules"), "rules", partial(_table, result))
        yield LazyView(tr("Plot"), "plot", partial(_plot, rules), leads=True)


def _table(result: Association) -> TableView:
    table = RuleTable(result.found.rules, result.found.metric)
    styles = [*map(table.style, range(len(table.headers)))]
    rows = [
        [
            format(table.cell(row, j), style) if "." in style else table.cell(row, j)
            for j, style in enumerate(styles)
        ]
        for row in range(len(table.rules))
    ]
    # The key figures explain support, confidence and lift.
    caption = " ".join(f"{name}: {table.hints[name]}" for name in table.headers[6:] if name in table.hints)
    return TableView(tr("Rules"), table.headers, rows, caption=caption)


def _plot(rules: Sequence[Rule]) -> RulesView:
    caption = tr(
        "Each point is a rule. Those at the top are most often right, and those on the right apply most widely."
    )
    support, confidence, lift = np.array([(rule.support, rule.confidence, rule.lift) for rule in rules]).T
    describe = partial(_described, rules)
    return RulesView(tr("Support against confidence"), support, confidence, lift, describe, caption=caption)


def _described(rules: Sequence[Rule], place: int) -> str:
    return f"{sentence(rules[place])}\n{if_read(explained(rules[place]))}".strip()
