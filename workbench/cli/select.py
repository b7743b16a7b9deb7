"""Find the attributes that say most about the class."""

import argparse
from dataclasses import replace

from workbench.analyses.select.runner import select_attributes
from workbench.evaluation.folds import CrossValidation
from workbench.language import tr

from .inputs import add_data_arguments, read_data
from .output import Output
from .reporting import add_report_argument, output_of

SUMMARY = tr("Find the attributes that say most about the class.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser)
    parser.add_argument(
        "evaluator", metavar="EVALUATOR", help="what judges attributes, such as CfsSubsetEval"
    )
    parser.add_argument(
        "search",
        nargs="?",
        metavar="SEARCH",
        help='such as "Ranker -N 5" (default: one that fits the evaluator)',
    )
    parser.add_argument(
        "--folds", type=int, metavar="N", help="select again in each of N folds, and count the choices"
    )
    parser.add_argument("--seed", type=int, default=1, metavar="N", help="for the folds (default: 1)")
    add_report_argument(parser)


def run(arguments: argparse.Namespace) -> Output:
    prepared, notes = read_data(arguments)
    test = None if arguments.folds is None else CrossValidation(arguments.folds, arguments.seed)
    result = select_attributes(prepared, arguments.evaluator, arguments.search, test)
    result = replace(result, notes=notes + result.notes)
    return output_of(result, arguments, prepared)
