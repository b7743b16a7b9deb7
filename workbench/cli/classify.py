"""Build a classifier, and measure how well it predicts."""

import argparse
from dataclasses import replace
from functools import partial

from workbench.analyses.classify.json_figures import figures_of
from workbench.analyses.classify.runner import classify
from workbench.analyses.classify.side_by_side import Entrant, side_by_side
from workbench.analyses.classify.text import classification_report
from workbench.data import Note
from workbench.evaluation.testing import check_task
from workbench.language import tr
from workbench.models.description import saving_notes
from workbench.models.recipe import Prepared
from workbench.plugins import Scheme
from workbench.project.classify_runs import cost_findings

from .classify_reading import Questions, add_reading_arguments, reading_text
from .classify_report import add_text_report_arguments, entropy_figures, report_options, save_predictions
from .inputs import add_data_arguments, read_data
from .output import Output
from .paths import WRITES_MODEL
from .regression import add_regression_arguments, referenced, regression_output
from .reporting import add_report_argument, report_results
from .testing import add_honesty_arguments, add_test_arguments, read_test

SUMMARY = tr("Build a classifier, and measure how well it predicts.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser)
    parser.add_argument(
        "scheme", metavar="SCHEME", help=tr('the classifier with its flags, such as "J48 -C 0.1"')
    )
    add_run_arguments(parser)


def add_run_arguments(parser: argparse.ArgumentParser) -> None:
    add_honesty_arguments(parser)
    parser.add_argument("--save", type=WRITES_MODEL, metavar="MODEL", help=tr("save the model to this file"))
    add_text_report_arguments(parser)
    add_reading_arguments(parser)
    add_regression_arguments(parser)
    add_report_argument(parser)
    add_test_arguments(parser, "classify")


def run(arguments: argparse.Namespace) -> Output:
    schemes = [Scheme.parse(text, "classifier") for text in (arguments.scheme, *arguments.versus)]
    return run_schemes(arguments, schemes, *read_data(arguments))


def run_schemes(
    arguments: argparse.Namespace, schemes: list[Scheme], prepared: Prepared, notes: tuple[Note, ...]
) -> Output:
    test, test_notes = read_test(arguments, prepared)
    check_task(prepared.data, schemes[0])
    questions = Questions(arguments, prepared.data.schema.class_attribute)
    options = report_options(arguments, prepared.data.schema)
    results = [
        questions.decided(
            classify(
                prepared, scheme, test, arguments.refit, as_weka=arguments.as_weka, label=arguments.label
            )
        )
        for scheme in schemes
    ]
    saving = saving_notes(results[0].model) if arguments.save else ()
    result = replace(results[0], notes=notes + test_notes + results[0].notes + saving)
    result = referenced(result, arguments)
    regression, table_text = regression_output(result, arguments)
    figures, rivals = figures_of(result, options.predictions) | questions.figures(result), None
    if arguments.versus:
        rivals = side_by_side([Entrant(each, arguments.file.stem, questions.costs) for each in results])
        figures["side_by_side"] = [figures_of(each, False) | questions.figures(each) for each in results]
    report_results(arguments, [result, *results[1:]], prepared, partial(cost_findings, costs=questions.costs))
    if arguments.save:
        result.model.save(arguments.save)
    save_predictions(arguments, result, options)
    return Output(
        figures | regression | entropy_figures(result, options),
        lambda: (
            classification_report(result, options, questions.costs)
            + reading_text(result, figures, rivals)
            + table_text
        ),
    )
