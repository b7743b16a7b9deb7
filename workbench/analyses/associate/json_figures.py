"""The result as a command prints it with --json."""

from typing import Any

from workbench.plugins import Rule

from .reading import METRICS, sentence
from .result import Association


def figures_of(result: Association) -> dict[str, Any]:
    return {
        "scheme": str(result.scheme),
        "least_support": result.found.least_support,
        "instances": result.instance_count,
        "rules": [_described(rule, result) for rule in result.found.rules],
        "warnings": [note.text for note in result.notes],
    }


def _described(rule: Rule, result: Association) -> dict[str, Any]:
    sides = {"premise": result.item_texts(rule.premise), "consequence": result.item_texts(rule.consequence)}
    figures = {name: getattr(rule, name) for name in ("premise_count", "count", *METRICS)}
    return sides | figures | {"sentence": sentence(rule)}
