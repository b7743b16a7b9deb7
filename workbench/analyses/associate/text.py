"""The text report of association rules, laid out as Weka's. English on purpose."""

import math

from workbench.analyses.run_information import run_information
from workbench.plugins import Rule
from workbench.wording import rounded

from .reading import METRICS
from .result import Association


def association_report(result: Association) -> str:
    found = result.found
    lines = [*run_information({"Scheme": result.scheme}, result.data, result.recipe, result.notes), ""]
    lines += ["=== Associator model (full training set) ===", "", found.description, ""]
    lines += ["Best rules found:", ""] if found.rules else ["No rules found."]
    width = len(str(len(found.rules)))
    lines += (f"{number:{width}}. {_line(rule, result)}" for number, rule in enumerate(found.rules, 1))
    return "\n".join(lines) + "\n"


def _line(rule: Rule, result: Association) -> str:
    metric = result.found.metric
    premise, consequence = (" ".join(result.item_texts(side)) for side in (rule.premise, rule.consequence))
    # The nudge rounds halves up, as Java does.
    figures = {
        name: f"{name[:4]}:({rounded(getattr(rule, name) + 1e-12, 2)})"
        for name in METRICS
        if name != "support"
    }
    figures["leverage"] = (
        f"{figures['leverage'].replace('leve', 'lev')} [{math.trunc(rule.leverage * rule.total)}]"
    )
    if metric in figures:
        figures[metric] = f"<{figures[metric]}>" if metric == "confidence" else f"< {figures[metric]}>"
    return f"{premise} {rule.premise_count} ==> {consequence} {rule.count}    {' '.join(figures.values())}"
