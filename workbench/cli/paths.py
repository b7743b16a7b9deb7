"""The `type` of each flag that names a file, so that all outputs are checked before any work.

A flag of plain `Path` counts as an input that nothing may replace.
"""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from workbench.formats import SAVE_SUFFIXES
from workbench.formats.destinations import Holds
from workbench.formats.saving import ROW_SUFFIXES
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
    """Any ending will do where there are no `suffixes`."""

    holds: Holds = Holds.OTHER
    suffixes: Sequence[str] = ()

    def __call__(self, text: str) -> Path:
        if self.suffixes and not Path(text).name.lower().endswith(tuple(self.suffixes)):
            *first, last = self.suffixes
            cause = tr("the name must end in {endings} or {last}", endings=", ".join(first), last=last)
            raise argparse.ArgumentTypeError(cause)
        return Path(text)


WRITES_DATA = Writes(Holds.DATA, SAVE_SUFFIXES)
"""The command's data, as it has changed it."""
WRITES_TABLE = Writes(Holds.OTHER, SAVE_SUFFIXES)
WRITES_ROWS = Writes(Holds.OTHER, ROW_SUFFIXES)
WRITES_MODEL = Writes(Holds.MODEL)
