"""The flags that every command which reads data shares."""

import argparse
from pathlib import Path

from workbench.data import Note
from workbench.evaluation.recipe import Prepared, prepare
from workbench.formats import Opened, open_table


def add_data_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="the data")
    parser.add_argument(
        "--class", dest="class_name", metavar="NAME", help="the attribute to predict (default: the last)"
    )
    parser.add_argument(
        "--filter",
        action="append",
        default=[],
        metavar="SCHEME",
        help="a filter to apply first; may be repeated",
    )


def read_file(path: Path, arguments: argparse.Namespace) -> Opened:
    return open_table(path)


def read_data(arguments: argparse.Namespace) -> tuple[Prepared, tuple[Note, ...]]:
    opened = read_file(arguments.file, arguments)
    return prepare(opened.data, arguments.filter, arguments.class_name), opened.notes
