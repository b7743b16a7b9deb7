"""The `type` of each flag that names a file, so that all outputs are checked before any work.

A flag of plain `Path` counts as an input that nothing may replace.
"""

import argparse
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from workbench.errors import WorkbenchError
from workbench.formats import formats
from workbench.formats.destinations import Holds
from workbench.formats.downloads import download, is_address
from workbench.language import tr


@dataclass(frozen=True)
class Reads:
    """`as_text` is for a word that may turn out to be something else than a file."""

    holds: Holds
    as_text: bool = False

    def __call__(self, text: str) -> Path | str:
        path = input_path(text)
        return (str(path) if is_address(text) else text) if self.as_text else path


def input_path(text: str) -> Path:
    """A web address gives its downloaded copy. It is fetched here, since a `Path` would not keep it whole."""
    if not is_address(text):
        return Path(text)
    if not sys.stderr.isatty():
        return download(text, lambda share, doing: None)
    try:
        return download(
            text, lambda share, doing: print(f"\r{doing:<60}", end="", file=sys.stderr, flush=True)
        )
    except KeyboardInterrupt:
        raise WorkbenchError(tr("The download was stopped.")) from None
    finally:
        print(file=sys.stderr)


@dataclass(frozen=True)
class Writes:
    """Any ending will do where `suffixes` gives none. It is asked late, since plugins add formats."""

    holds: Holds = Holds.OTHER
    suffixes: Callable[[], Sequence[str]] = tuple
    is_folder: bool = False

    def __call__(self, text: str) -> Path:
        if (suffixes := self.suffixes()) and not Path(text).name.lower().endswith(tuple(suffixes)):
            *first, last = suffixes
            cause = tr("the name must end in {endings} or {last}", endings=", ".join(first), last=last)
            raise argparse.ArgumentTypeError(cause)
        return Path(text)


WRITES_DATA = Writes(Holds.DATA, lambda: formats().save_suffixes())
"""The command's data, as it has changed it."""
WRITES_TABLE = Writes(Holds.OTHER, lambda: formats().save_suffixes())
WRITES_ROWS = Writes(Holds.OTHER, lambda: formats().row_suffixes())
WRITES_MODEL = Writes(Holds.MODEL)
WRITES_FOLDER = Writes(is_folder=True)
