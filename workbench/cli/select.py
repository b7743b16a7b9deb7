"""Find the attributes that say most about the class."""

import argparse
from dataclasses import replace

from workbench.analyses.select.runner import select_attributes
from workbench.language import tr

from .inputs import add_data_arguments, read_data
from .output import Output
from .reporting import add_report_argument, output_of
from .testing import add_honesty_arguments, add_test_arguments, read_test

SUMMARY = tr("Find the attributes that say most about the class.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser)
    parser.add_argument(
        "evaluator", metavar="EVALUATOR", help=tr("what judges attributes, such as CfsSubsetEval")
    )
    parser.add_argument(
        "search",
        nargs="?",
        metavar="SEARCH",
        help=tr('such as "Ranker -N 5" (default: one that fits the evaluator)'),
    )
    add_honesty_arguments(parser, refit=False)
    add_report_argument(parser)
    hints = {"--folds": tr("Select again in each of N folds, and count the choices.")}
    add_test_arguments(parser, "select", hints, without=["--train"])


def run(arguments: argparse.Namespace) -> Output:
    prepared, notes = read_data(arguments)
    test, _ = read_test(arguments, prepared)
    result = select_attributes(
        prepared, arguments.evaluator, arguments.search, test, as_weka=arguments.as_weka
    )
    result = replace(result, notes=notes + result.notes)
    return output_of(result, arguments, prepared)
