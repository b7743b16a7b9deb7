"""Make up a data set, such as two rings, and save it."""

import argparse

from workbench.data.notes import note_lines
from workbench.formats import save_table
from workbench.language import tr, trn
from workbench.plugins import Generator, Scheme

from .output import Output
from .paths import WRITES_TABLE

SUMMARY = tr("Make up a data set, such as two rings, and save it.")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "scheme",
        metavar="SCHEME",
        help=tr('such as "Rings -n 500"; `workbench list generators` shows them all'),
    )
    parser.add_argument(
        "out", type=WRITES_TABLE, metavar="OUT", help=tr("the file to write; its ending picks the format")
    )


def run(arguments: argparse.Namespace) -> Output:
    generator: Generator = Scheme.parse(arguments.scheme, "generator").build()
    data = generator.generate()
    notes = save_table(data, arguments.out)
    lines = [
        *note_lines(notes),
        trn(
            "Saved {n} generated instance to {path}.",
            "Saved {n} generated instances to {path}.",
            len(data),
            path=arguments.out,
        ),
    ]
    return Output({"rows": len(data), "warnings": [note.text for note in notes]}, lambda: "\n".join(lines))
