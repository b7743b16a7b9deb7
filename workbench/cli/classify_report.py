"""The flags of `classify` that shape its text report, as More options does in the window."""

import argparse
from dataclasses import replace
from typing import Any

from workbench.analyses.classify.prediction_list import save_prediction_list
from workbench.analyses.classify.report_options import PREDICTION_FORMATS, ReportOptions, suffix_of
from workbench.analyses.classify.result import Classification
from workbench.data import Schema
from workbench.errors import WorkbenchError
from workbench.evaluation.entropy import entropy_measures
from workbench.language import tr
from workbench.plugins.ranges import pick
from workbench.wording import quoted

from .paths import Writes

_BY_SUFFIX = {suffix_of(name): name for name in PREDICTION_FORMATS}
_ENTROPY_FIGURES = (
    "information_score",
    "relative_information_score",
    "prior_complexity",
    "scheme_complexity",
    "complexity_improvement",
)


def add_text_report_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(tr("the text report"))
    group.add_argument("--entropy", action="store_true", help=tr("add the scores in bits, as Weka's -k does"))
    group.add_argument(
        "--leave-out", action="append", default=[], choices=["model", "by-class", "confusion"],
        help=tr("leave this part out; may be repeated"),
    )  # fmt: skip
    group.add_argument(
        "--predictions", action="store_true", help=tr("list the prediction for each test instance")
    )
    group.add_argument("--predictions-as", choices=PREDICTION_FORMATS, help=tr("list them in this format"))
    group.add_argument(
        "--predictions-to", type=Writes(suffixes=lambda: [*_BY_SUFFIX]), metavar="FILE",
        help=tr("save that list, in the format of the file's ending"),
    )  # fmt: skip
    group.add_argument("--distribution", action="store_true", help=tr("list the probability of every class"))
    group.add_argument(
        "--with-attributes", default="", metavar="LIST",
        help=tr("list these attributes too, by names or positions such as 1,3-5"),
    )  # fmt: skip


def report_options(arguments: argparse.Namespace, schema: Schema) -> ReportOptions:
    """Checked before anything slow is run."""
    pick(arguments.with_attributes, schema, strict=True)
    if arguments.entropy and not schema.class_attribute.is_nominal:
        flag = "entropy"
        raise WorkbenchError(
            tr(
                "--{flag} needs a class with labels, and {target} is a number.",
                flag=flag,
                target=quoted(schema.class_attribute.name),
            )
        )
    is_shaped = bool(arguments.distribution or arguments.with_attributes) and not arguments.predictions_to
    return ReportOptions(
        model="model" not in arguments.leave_out,
        by_class="by-class" not in arguments.leave_out,
        entropy=arguments.entropy,
        confusion="confusion" not in arguments.leave_out,
        predictions=bool(arguments.predictions or arguments.predictions_as or is_shaped),
        format=arguments.predictions_as or "text",
        distribution=arguments.distribution,
        attributes=arguments.with_attributes,
    )


def save_predictions(arguments: argparse.Namespace, result: Classification, options: ReportOptions) -> None:
    if path := arguments.predictions_to:
        format = next(name for suffix, name in _BY_SUFFIX.items() if path.name.lower().endswith(suffix))
        save_prediction_list(result, replace(options, format=format), path)


def entropy_figures(result: Classification, options: ReportOptions) -> dict[str, Any]:
    if not options.entropy:
        return {}
    measures = entropy_measures(result.predictions)
    return {"entropy": {name: getattr(measures, name) for name in _ENTROPY_FIGURES}}
