"""Find the best model, and measure how well the whole search does."""

import argparse
from dataclasses import replace

from workbench.analyses.classify.best import search_scheme
from workbench.language import tr

from . import classify
from .inputs import add_data_arguments
from .output import Output

SUMMARY = tr("Find the best model, and measure how well the whole search does.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser)
    hint = tr("about how long it may take on one core (default: 30 for up to 10,000 rows)")
    parser.add_argument("--seconds", type=int, default=0, metavar="N", help=hint)
    classify.add_run_arguments(parser)


def run(arguments: argparse.Namespace) -> Output:
    arguments.scheme = search_scheme().with_options(seconds=arguments.seconds)
    output = classify.run(arguments)
    figures = output.figures
    winner = next((entry["scheme"] for entry in figures.get("leaderboard", ())), figures["scheme"])
    return replace(output, figures=figures | {"scheme": winner, "search": figures["scheme"]})
