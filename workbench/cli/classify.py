"""Build a classifier, and measure how well it predicts."""

import argparse
from dataclasses import replace
from pathlib import Path

from workbench.analyses.classify.json_figures import figures_of
from workbench.analyses.classify.runner import classify
from workbench.analyses.classify.side_by_side import Entrant, side_by_side
from workbench.data import Note
from workbench.evaluation.folds import CrossValidation, TestOption, TrainingSet
from workbench.evaluation.testing import check_task
from workbench.language import tr
from workbench.models.description import saving_notes
from workbench.models.recipe import Prepared
from workbench.models.refitting import REFIT_CHOICES
from workbench.plugins import Scheme
from workbench.scripting import text_report

from .classify_reading import Questions, add_reading_arguments, reading_text
from .held_out import split_or_test_set
from .inputs import add_data_arguments, read_data
from .output import Output
from .paths import WRITES_MODEL
from .reporting import add_report_argument, report_results

SUMMARY = tr("Build a classifier, and measure how well it predicts.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser)
    parser.add_argument(
        "scheme", metavar="SCHEME", help='the classifier with its flags, such as "J48 -C 0.1"'
    )
    test = parser.add_mutually_exclusive_group()
    test.add_argument("--folds", type=int, metavar="N", help="cross-validate with N folds (default: 10)")
    test.add_argument("--leave-one-out", action="store_true", help="cross-validate with a fold per instance")
    test.add_argument(
        "--split", type=float, metavar="PERCENT", help="train on this share, and test on the rest"
    )
    test.add_argument("--test", type=Path, metavar="FILE", help="test on the instances of another file")
    test.add_argument("--train", action="store_true", help="test on the training instances")
    parser.add_argument("--in-order", action="store_true", help="with --split, do not shuffle first")
    parser.add_argument(
        "--seed", type=int, default=1, metavar="N", help="for the folds or the split (default: 1)"
    )
    parser.add_argument(
        "--refit",
        choices=REFIT_CHOICES,
        default="class-aware",
        help="which filters are fitted again inside each fold",
    )
    parser.add_argument(
        "--predictions", action="store_true", help="list the prediction for each test instance"
    )
    parser.add_argument("--save", type=WRITES_MODEL, metavar="MODEL", help="save the model to this file")
    add_reading_arguments(parser)
    add_report_argument(parser)


def run(arguments: argparse.Namespace) -> Output:
    schemes = [Scheme.parse(text, "classifier") for text in (arguments.scheme, *arguments.versus)]
    prepared, notes = read_data(arguments)
    test, test_notes = _test_option(arguments, prepared)
    check_task(prepared.data, schemes[0])
    questions = Questions(arguments, prepared.data.schema.class_attribute)
    results = [questions.decided(classify(prepared, scheme, test, arguments.refit)) for scheme in schemes]
    saving = saving_notes(results[0].model) if arguments.save else ()
    result = replace(results[0], notes=notes + test_notes + results[0].notes + saving)
    figures, rivals = figures_of(result, arguments.predictions) | questions.figures(result), None
    if arguments.versus:
        rivals = side_by_side([Entrant(each, arguments.file.stem, questions.costs) for each in results])
        figures["side_by_side"] = [figures_of(each, False) | questions.figures(each) for each in results]
    report_results(arguments, [result, *results[1:]], prepared)
    if arguments.save:
        result.model.save(arguments.save)
    return Output(
        figures, lambda: text_report(result, arguments.predictions) + reading_text(result, figures, rivals)
    )


def _test_option(arguments: argparse.Namespace, training: Prepared) -> tuple[TestOption, tuple[Note, ...]]:
    if held_out := split_or_test_set(arguments, training):
        return held_out
    if arguments.train:
        return TrainingSet(), ()
    folds = None if arguments.leave_one_out else 10 if arguments.folds is None else arguments.folds
    return CrossValidation(folds, arguments.seed), ()
