"""Make up a data set, such as two rings, and save it."""

import argparse

from workbench.data.notes import note_lines
from workbench.formats import save_table
from workbench.language import tr
from workbench.plugins import Generator, Scheme
from workbench.wording import counted

from .output import Output
from .paths import WRITES_TABLE

SUMMARY = tr("Make up a data set, such as two rings, and save it.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "scheme", metavar="SCHEME", help='such as "Rings -n 500"; `workbench list generators` shows them all'
    )
    parser.add_argument(
        "out", type=WRITES_TABLE, metavar="OUT", help="the file to write; its ending picks the format"
    )


def run(arguments: argparse.Namespace) -> Output:
    generator: Generator = Scheme.parse(arguments.scheme, "generator").build()
    data = generator.generate()
    notes = save_table(data, arguments.out)
    lines = [*note_lines(notes), f"Saved {counted(len(data), 'generated instance')} to {arguments.out}."]
    return Output({"rows": len(data), "warnings": [note.text for note in notes]}, lambda: "\n".join(lines))
