"""SPSS, Stata and SAS as formats."""

import re
from dataclasses import replace
from pathlib import Path
from typing import ClassVar

from ..contract import Format
from ..opened import Opened, Preview
from ..records import preview_of
from ..settings import ImportSettings
from ..source import TableSource
from .loading import catalogues_of, load
from .reader import read_variables


class _StatisticsFile(Format):
    precedence = -5
    guesses_types = True
    import_choices = ("encoding", "missing")
    kinds: ClassVar[dict[str, bytes]]
    """By pyreadstat's name for each kind of file, a pattern for its first bytes."""

    def recognises(self, source: TableSource) -> bool:
        # One that only has the ending is damaged, unless it is text.
        return self._kind(source) is not None or (super().recognises(source) and not source.first_text)

    def read(self, source: TableSource, settings: ImportSettings) -> Opened:
        loaded = load(source, self._kind(source), self.title, settings.encoding)
        return read_variables(loaded, settings).named(source.name)

    def preview(self, source: TableSource, settings: ImportSettings, rows: int) -> Preview:
        frame, about, _ = load(source, self._kind(source), self.title, settings.encoding, rows)
        shown = preview_of(list(frame), frame.astype(object).itertuples(index=False), settings)
        return replace(shown, coded=tuple(about.variable_value_labels))

    def _kind(self, source: TableSource) -> str | None:
        start = source.first_bytes[:1024]
        return next((kind for kind, sign in self.kinds.items() if re.match(sign, start, re.DOTALL)), None)


class Spss(_StatisticsFile):
    name = "spss"
    title = "SPSS"
    suffixes = (".sav", ".zsav", ".por")
    kinds: ClassVar = {"sav": rb"\$FL[23]@\(#\)", "por": rb".{40}ASCII SPSS PORT FILE"}


class Stata(_StatisticsFile):
    name = "stata"
    # English on purpose: it is a product's name.
    title = "Stata"
    suffixes = (".dta",)
    kinds: ClassVar = {"dta": rb"<stata_dta>|[\x68-\x73][\x01\x02]\x01"}


class Sas(_StatisticsFile):
    name = "sas"
    title = "SAS"
    suffixes = (".sas7bdat", ".xpt")
    kinds: ClassVar = {"sas7bdat": rb".{12}\xc2\xea\x81\x60", "xport": rb"HEADER RECORD\*{7}LIB"}

    def companions(self, path: Path) -> list[Path]:
        return catalogues_of(path)
