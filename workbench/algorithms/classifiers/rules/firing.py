"""Which rule of a list decides on one instance, and why the earlier ones do not."""

from math import prod

from workbench.algorithms.numerics import TOLERANCE
from workbench.language import tr, trn
from workbench.plugins import Dataset, TableView, View
from workbench.plugins.explaining import shown_value
from workbench.views.kinds import Cell
from workbench.wording import quoted, rounded

from .condition import Rule

_HEADERS = (tr("Rule"), tr("Condition"), tr("Value"), tr("Then"))
_HINTS = {tr("Value"): tr("What this instance has."), tr("Then"): tr("What the rule predicts.")}


def firing_views(
    rules: list[Rule], summaries: list[tuple[list[str], str, float, float]], row: Dataset
) -> list[View]:
    held: list[list[Cell]] = []
    failed: list[list[Cell]] = []
    stories, left = [], 1.0
    for number, (rule, summary) in enumerate(zip(rules, summaries, strict=True), 1):
        texts, outcome, covered, wrong = summary
        fits = [float(condition.fit(row.numbers(condition.attribute))[0]) for condition in rule]
        lines: list[list[Cell]] = [
            [number, text, shown_value(row, condition.attribute), outcome]
            for text, condition in zip(texts, rule, strict=True)
        ]
        if 0 in fits:
            failed.append(lines[fits.index(0)])
            continue
        held += lines or [[number, tr("otherwise") if number > 1 else tr("always"), "", outcome]]
        stories.append(
            trn(
                "Rule {number} is the first that fits, and says {outcome}. It covered {n} training "
                "instance, and got {wrong} wrong.",
                "Rule {number} is the first that fits, and says {outcome}. It covered {n} training "
                "instances, and got {wrong} wrong.",
                covered,
                number=number,
                outcome=quoted(outcome),
                wrong=rounded(wrong, 2),
            )
        )
        if (left := left * (1 - prod(fits))) <= TOLERANCE:
            break
    if len(stories) > 1:
        stories = [tr("A missing value (?) fits a rule only in part, so the answer is a mix of these rules.")]
    views: list[View] = [TableView(tr("Rule"), _HEADERS, held, _HINTS, caption=stories[0])] if held else []
    caption = tr(
        "These rules come earlier in the list. Each is shown with its first condition that does not hold."
    )
    return (
        [*views, TableView(tr("Rules passed over"), _HEADERS, failed, _HINTS, caption=caption)]
        if failed
        else views
    )
