"""Which rule of a list decides on one instance, and why the earlier ones do not."""

from math import prod
from typing import TYPE_CHECKING

from workbench.algorithms.numerics import TOLERANCE
from workbench.plugins import Dataset, TableView, View
from workbench.plugins.explaining import shown_value
from workbench.views.kinds import Cell
from workbench.wording import counted, quoted, rounded

if TYPE_CHECKING:
    from .rule_list import RuleList

_HEADERS = ("Rule", "Condition", "Value", "Then")
_HINTS = {"Value": "What this instance has.", "Then": "What the rule predicts."}


def firing_views(model: "RuleList", row: Dataset) -> list[View]:
    held: list[list[Cell]] = []
    failed: list[list[Cell]] = []
    stories, left = [], 1.0
    for number, (rule, summary) in enumerate(zip(model.rules(), model.summaries(), strict=True), 1):
        texts, outcome, covered, wrong = summary
        fits = [float(condition.fit(row.numbers(condition.attribute))[0]) for condition in rule]
        lines: list[list[Cell]] = [
            [number, text, shown_value(row, condition.attribute), outcome]
            for text, condition in zip(texts, rule, strict=True)
        ]
        if 0 in fits:
            failed.append(lines[fits.index(0)])
            continue
        held += lines or [[number, "otherwise" if number > 1 else "always", "", outcome]]
        stories.append(
            f"Rule {number} is the first that fits, and says {quoted(outcome)}. It covered "
            f"{counted(covered, 'training instance')}, and got {rounded(wrong, 2)} wrong."
        )
        if (left := left * (1 - prod(fits))) <= TOLERANCE:
            break
    if len(stories) > 1:
        stories = ["A missing value (?) fits a rule only in part, so the answer is a mix of these rules."]
    views: list[View] = [TableView("Rule", _HEADERS, held, _HINTS, caption=stories[0])] if held else []
    caption = (
        "These rules come earlier in the list. Each is shown with its first condition that does not hold."
    )
    return (
        [*views, TableView("Rules passed over", _HEADERS, failed, _HINTS, caption=caption)]
        if failed
        else views
    )
