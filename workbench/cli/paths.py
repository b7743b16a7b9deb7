"""The `type` of each flag that names a file, so that all outputs are checked before any work.

A flag of plain `Path` counts as an input that nothing may replace.
"""

import argparse
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from workbench.formats import formats
from workbench.formats.destinations import Holds
from workbench.language import tr


@dataclass(frozen=True)
class Reads:
    """`as_text` is for a word that may turn out to be something else than a file."""

    holds: Holds
    as_text: bool = False

    def __call__(self, text: str) -> Path | str:
        return text if self.as_text else Path(text)


@dataclass(frozen=True)
class Writes:
    """Any ending will do where `suffixes` gives none. It is asked late, since plugins add formats."""

    holds: Holds = Holds.OTHER
    suffixes: Callable[[], Sequence[str]] = tuple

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
