"""The command line. Each command is a module with `SUMMARY`, `add_arguments` and `run`."""

import argparse
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from workbench.analyses.registry import offers
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.version import __version__

from . import (
    associate,
    best,
    classify,
    cluster,
    compare,
    convert,
    diagnose,
    generate,
    info,
    listing,
    mark,
    network,
    predict,
    select,
    sequence,
)
from .destinations import check_outputs
from .offered import OfferedCommand
from .output import plain
from .paths import input_path

_MODULES = {
    "info": info,
    "convert": convert,
    "generate": generate,
    "classify": classify,
    "best": best,
    "predict": predict,
    "diagnose": diagnose,
    "cluster": cluster,
    "associate": associate,
    "select": select,
    "network": network,
    "sequence": sequence,
    "compare": compare,
    "mark": mark,
    "list": listing,
}


def commands() -> dict[str, Any]:
    """The modules here, and the analyses that offer a command of their own."""
    return _MODULES | {
        name: OfferedCommand(offer) for name, offer in offers().items() if name not in _MODULES
    }


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WorkbenchError(f"{message}.", tr("See `{prog} --help`.", prog=self.prog))


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command. A fault in the input gives status 1 and one message on stderr."""
    try:
        arguments = _parser().parse_args(argv)
        check_outputs(arguments.parser, arguments)
        output = commands()[arguments.command].run(arguments)
    except WorkbenchError as fault:
        print(f"workbench: {fault}", file=sys.stderr)  # English on purpose: the command's name.
        return 1
    print(
        json.dumps(plain(output.figures), allow_nan=False) if arguments.json else output.text().rstrip("\n")
    )
    return 0


def _parser() -> argparse.ArgumentParser:
    description = tr("Explorer Workbench. With no command, or with only a file, it opens the window.")
    parser = _Parser(prog="workbench", description=description)
    # English on purpose: the product's name.
    parser.add_argument("--version", action="version", version=f"Explorer Workbench {__version__}")
    choices = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name, module in commands().items():
        command = choices.add_parser(name, help=module.SUMMARY, description=module.SUMMARY)
        command.register("type", Path, input_path)
        module.add_arguments(command)
        command.set_defaults(parser=command)
        command.add_argument(
            "--json", action="store_true", help=tr("print one JSON object instead of a report")
        )
    return parser
