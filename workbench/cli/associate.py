"""Find rules about values that occur together."""

import argparse
from dataclasses import replace
from typing import Any

from workbench.analyses.associate.reading import METRICS, association_report, sentence
from workbench.analyses.associate.runner import associate
from workbench.plugins import Rule, Scheme

from .inputs import add_data_arguments, read_data
from .output import Output
from .reporting import add_report_argument, report_results


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser)
    parser.add_argument(
        "scheme", metavar="SCHEME", help='the associator with its flags, such as "Apriori -N 20"'
    )
    add_report_argument(parser)


def run(arguments: argparse.Namespace) -> Output:
    scheme = Scheme.parse(arguments.scheme, "associator")
    prepared, notes = read_data(arguments)
    result = associate(prepared, scheme)
    result = replace(result, notes=notes + result.notes)
    figures = {
        "scheme": str(scheme),
        "least_support": result.found.least_support,
        "rules": [_described(rule) for rule in result.found.rules],
        "warnings": [note.text for note in result.notes],
    }
    report_results(arguments, [result], prepared)
    return Output(figures, lambda: association_report(result))


def _described(rule: Rule) -> dict[str, Any]:
    sides = {"premise": list(map(str, rule.premise)), "consequence": list(map(str, rule.consequence))}
    figures = {name: getattr(rule, name) for name in ("premise_count", "count", *METRICS)}
    return sides | figures | {"sentence": sentence(rule)}
