"""Check all that a command will write against all that it reads, before any work."""

import argparse
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from workbench.errors import FileError
from workbench.formats import Opened
from workbench.formats.destinations import Holds, Input, check_destination
from workbench.language import tr

from .inputs import read_source
from .paths import Reads, Writes


def check_outputs(command: argparse.ArgumentParser, arguments: argparse.Namespace) -> None:
    inputs, outputs = [], []
    for use, path in _named_files(command, arguments):
        if isinstance(use, Writes) and use.is_folder:
            if path.exists() and not path.is_dir():
                raise FileError(tr("{name} is not a folder.", name=path.name))
        elif isinstance(use, Writes):
            outputs.append((path, use.holds))
        else:
            inputs.append(Input(path, use.holds, partial(_read, arguments)))
    for position, (path, holds) in enumerate(outputs):
        check_destination(path, holds, inputs, [earlier for earlier, _ in outputs[:position]])


def _read(arguments: argparse.Namespace) -> Opened:
    return read_source(arguments)[0]


def _named_files(
    command: argparse.ArgumentParser, arguments: argparse.Namespace
) -> Iterator[tuple[Reads | Writes, Path]]:
    # argparse has no public list of a parser's flags.
    for flag in command._actions:
        use = Reads(Holds.OTHER) if flag.type is Path else flag.type
        if isinstance(use, Reads | Writes) and (given := getattr(arguments, flag.dest)) is not None:
            yield from ((use, Path(each)) for each in (given if isinstance(given, list) else [given]))
