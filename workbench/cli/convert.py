"""Save a file in another format, after any filters."""

import argparse

from workbench.data.notes import note_lines
from workbench.formats import save_table
from workbench.language import tr, trn

from .inputs import add_data_arguments, read_data
from .output import Output
from .paths import WRITES_DATA

SUMMARY = tr("Save a file in another format, after any filters.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_data_arguments(parser)
    parser.add_argument(
        "out", type=WRITES_DATA, metavar="OUT", help=tr("the file to write; its ending picks the format")
    )


def run(arguments: argparse.Namespace) -> Output:
    prepared, notes = read_data(arguments)
    notes += save_table(prepared.data, arguments.out)
    rows = len(prepared.data)
    lines = [
        *note_lines(notes),
        trn("Saved {n} instance to {path}.", "Saved {n} instances to {path}.", rows, path=arguments.out),
    ]
    return Output({"rows": rows, "warnings": [note.text for note in notes]}, lambda: "\n".join(lines))
