"""The command line. Each command is a module with `SUMMARY`, `add_arguments` and `run`."""

import argparse
import importlib
import json
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

from workbench.analyses.registry import offers
from workbench.errors import WorkbenchError
from workbench.language import tr
from workbench.version import __version__

from .destinations import check_outputs
from .output import plain
from .paths import input_path

_BUILT_IN = (
    *("info", "convert", "generate", "classify", "best", "predict", "diagnose", "cluster", "associate"),
    *("select", "network", "sequence", "compare", "mark", "list"),
)
_MODULE_NAMES = {"list": "listing"}


def commands() -> list[str]:
    """The modules here, and the analyses that offer a command of their own."""
    return [*dict.fromkeys((*_BUILT_IN, *offers()))]


def _command(name: str) -> Any:
    if name in _BUILT_IN:
        return importlib.import_module(f"{__name__}.{_MODULE_NAMES.get(name, name)}")
    return importlib.import_module(f"{__name__}.offered").OfferedCommand(offers()[name])


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WorkbenchError(f"{message}.", tr("See `{prog} --help`.", prog=self.prog))


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command. A fault in the input gives status 1 and one message on stderr."""
    try:
        words = sys.argv[1:] if argv is None else argv
        arguments = _parser(words[0] if words else "").parse_args(words)
        check_outputs(arguments.parser, arguments)
        output = _command(arguments.command).run(arguments)
    except WorkbenchError as fault:
        print(f"workbench: {fault}", file=sys.stderr)  # English on purpose: the command's name.
        return 1
    print(
        json.dumps(plain(output.figures), allow_nan=False) if arguments.json else output.text().rstrip("\n")
    )
    return 0


def _parser(wanted: str = "") -> argparse.ArgumentParser:
    """If a built-in command is `wanted`, the others are not even imported."""
    description = tr("Explorer Workbench. With no command, or with only a file, it opens the window.")
    parser = _Parser(prog="workbench", description=description)
    # English on purpose: the product's name.
    parser.add_argument("--version", action="version", version=f"Explorer Workbench {__version__}")
    choices = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")
    for name in [wanted] if wanted in _BUILT_IN else commands():
        module = _command(name)
        command = choices.add_parser(name, help=module.SUMMARY, description=module.SUMMARY)
        command.register("type", Path, input_path)
        module.add_arguments(command)
        command.set_defaults(parser=command)
        command.add_argument(
            "--json", action="store_true", help=tr("print one JSON object instead of a report")
        )
    return parser
