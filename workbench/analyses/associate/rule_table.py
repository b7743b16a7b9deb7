"""Association rules as columns to filter and sort."""

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from workbench.data import Array
from workbench.language import tr
from workbench.plugins import Rule

from .reading import METRIC_TITLES, METRIC_WORDS, METRICS, in_words, sentence
from .result import Association

HEADERS = (tr("No."), tr("Rule"), tr("Instances"))
_STYLES = {"count": ",", "support": ".1%", "confidence": ".1%", "lift": ".2f"}
SIDES = ("premise", "consequence")


class RuleTable:
    """It has a column for `metric` too, where that is not among the usual ones."""

    def __init__(self, rules: Sequence[Rule], metric: str) -> None:
        self.rules = rules
        metrics = list(dict.fromkeys(["support", "confidence", "lift", metric]))
        self._fields = ["", "", "count", *metrics]
        self.headers = [*HEADERS, *(METRIC_TITLES.get(name, name) for name in metrics)]
        self.hints = {METRIC_TITLES[name]: meaning for name, meaning in METRICS.items()}
        self.hints |= {
            tr("No."): tr("Its rank by {metric}.", metric=METRIC_WORDS.get(metric, metric)),
            tr("Instances"): tr("How many instances have both sides."),
        }

    def cell(self, row: int, column: int) -> str | float:
        if column < 2:
            return sentence(self.rules[row]) if column else int(row) + 1
        return getattr(self.rules[row], self._fields[column])

    def style(self, column: int) -> str:
        """The format of a column's figures, where it has one of its own."""
        return _STYLES.get(self._fields[column], "")

    def order(self, words: str, sides: Sequence[str], column: int, descending: bool) -> Array:
        """The rules that have every one of the words on one of these sides, sorted by a column."""
        wanted, rows = words.casefold().split(), list(range(len(self.rules)))
        if wanted:
            texts = (" ".join(parts) for parts in zip(*(self._texts[side] for side in sides), strict=True))
            rows = [row for row, text in enumerate(texts) if all(word in text for word in wanted)]
        if column >= 0:
            rows.sort(key=lambda row: self.cell(row, column), reverse=descending)
        return np.array(rows, dtype=np.intp)

    @cached_property
    def _texts(self) -> dict[str, list[str]]:
        """In words and as `name=label`, so that either can be typed."""
        items = {item for rule in self.rules for item in (*rule.premise, *rule.consequence)}
        spelled = {item: f"{in_words([item])} {item}".casefold() for item in items}
        return {
            side: [" ".join(map(spelled.__getitem__, getattr(r, side))) for r in self.rules] for side in SIDES
        }


def instances_of(rules: Sequence[Rule], result: Association, exceptions: bool) -> Array:
    """The ids of the rows that bear out any of the rules, or that are an exception to any. A basket gives all its rows."""
    data, contents = result.data, result.contents
    picked = np.zeros(result.instance_count, dtype=bool)
    for rule in rules:
        items = [item.attribute for item in (*rule.premise, *rule.consequence)]
        picked |= rule.rows(data if contents is None else contents.table(items))[exceptions]
    return data.row_ids[picked if contents is None else np.append(picked, False)[contents.basket_of]]
