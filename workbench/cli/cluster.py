"""Find groups of similar instances."""

import argparse
from dataclasses import replace

from workbench.evaluation.clustering import cluster
from workbench.plugins import Scheme
from workbench.reports.text import text_report

from .inputs import add_data_arguments, read_data
from .output import Output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser)
    parser.add_argument(
        "scheme", metavar="SCHEME", help='the clusterer with its flags, such as "SimpleKMeans -N 3"'
    )
    parser.add_argument(
        "--ignore",
        action="append",
        default=[],
        metavar="NAME",
        help="an attribute to leave out, or `last`; may be repeated",
    )


def run(arguments: argparse.Namespace) -> Output:
    scheme = Scheme.parse(arguments.scheme, "clusterer")
    prepared, notes = read_data(arguments)
    schema = prepared.data.schema
    ignored = [
        schema.names[-1] if name == "last" and name not in schema else name for name in arguments.ignore
    ]
    result = cluster(prepared, scheme, dict.fromkeys(ignored))
    result = replace(result, notes=notes + result.notes)
    figures = {"scheme": str(scheme), "sizes": result.sizes, **result.figures}
    return Output(figures | {"warnings": [note.text for note in result.notes]}, lambda: text_report(result))
