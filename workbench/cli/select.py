"""Find the attributes that say most about the class."""

import argparse
from dataclasses import replace
from typing import Any

from workbench.analyses.select.reading import selection_report
from workbench.analyses.select.result import Selection
from workbench.analyses.select.runner import select_attributes
from workbench.evaluation.folds import CrossValidation

from .inputs import add_data_arguments, read_data
from .output import Output
from .reporting import add_report_argument, report_results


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
    report_results(arguments, [result], prepared)
    return Output(_figures(result), lambda: selection_report(result))


def _figures(result: Selection) -> dict[str, Any]:
    figures: dict[str, Any] = {"evaluator": str(result.scheme), "search": str(result.search)}
    figures |= {"selected": result.selected, "filter": str(result.as_filter())}
    figures |= {"scores": result.scores} if result.found.ranking else {"merit": result.found.merit}
    if result.tally is not None:
        ranked = ["mean_score", "score_deviation", "mean_rank", "rank_deviation"] * bool(result.found.ranking)
        names, candidates = result.data.schema.names, result.candidates
        figures["folds"] = result.tally.folds
        for key in ("times_chosen", *ranked):
            figures[key] = {names[index]: getattr(result.tally, key)[index] for index in candidates}
    return figures | {"warnings": [note.text for note in result.notes]}
