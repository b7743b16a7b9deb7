"""Find the best model, and measure how well the whole search does."""

import argparse
from dataclasses import replace

from workbench.analyses.classify.best import search_scheme
from workbench.language import tr
from workbench.plugins import Scheme
from workbench.project.question import with_labelled_class

from . import classify
from .inputs import add_data_arguments, read_data
from .output import Output

SUMMARY = tr("Find the best model, and measure how well the whole search does.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser)
    hint = tr("about how long it may take on one core (default: 30 for up to 10,000 rows)")
    parser.add_argument("--seconds", type=int, default=0, metavar="N", help=hint)
    classify.add_run_arguments(parser)


def run(arguments: argparse.Namespace) -> Output:
    search = search_scheme().with_options(seconds=arguments.seconds)
    schemes = [search, *(Scheme.parse(text, "classifier") for text in arguments.versus)]
    prepared, notes = read_data(arguments)
    prepared, labelling = with_labelled_class(prepared)
    output = classify.run_schemes(arguments, schemes, prepared, notes + labelling)
    figures = output.figures
    winner = next((entry["scheme"] for entry in figures.get("leaderboard", ())), figures["scheme"])
    return replace(output, figures=figures | {"scheme": winner, "search": figures["scheme"]})
