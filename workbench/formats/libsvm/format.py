"""LIBSVM as a format."""

import re
from itertools import islice

from workbench.data import Schema

from ..contract import Format
from ..opened import Opened
from ..retyping import with_chosen_types
from ..settings import ImportSettings
from ..source import TableSource
from .reader import numbers_in, read_libsvm

_SAID = re.compile(r"^[ \t]*+([^#\s][^#\r\n]*+)", re.MULTILINE)
_ROW = re.compile(r"[-+.\deE]++(?:\s++qid:\d++)?((?:\s++\d++:[-+.\deE]++)*+)\s*+")
_CLOCK_TIME = re.compile(r"\d\d?:[0-5]\d(?:\.\d+)?")
_TELLING_LINES = 20


class Libsvm(Format):
    name = "libsvm"
    title = "LIBSVM"
    suffixes = (".libsvm", ".svm", ".svmlight")
    precedence = -50
    import_choices = ("encoding",)

    def recognises(self, source: TableSource) -> bool:
        """Most such files have no ending of their own. A number and times of day look much the same."""
        if super().recognises(source):
            return True
        rows = [_ROW.fullmatch(line[1]) for line in islice(_SAID.finditer(source.first_text), _TELLING_LINES)]
        return all(rows) and any(
            not _CLOCK_TIME.fullmatch(pair) for row in rows if row for pair in row[1].split()
        )

    def read(self, source: TableSource, settings: ImportSettings) -> Opened:
        return read_libsvm(source.text().read()).named(source.name)

    def read_like(self, source: TableSource, settings: ImportSettings, schema: Schema) -> Opened:
        """An attribute that no row of this file mentions is 0, and not missing."""
        opened = read_libsvm(source.text().read(), numbers_in(schema.names))
        return with_chosen_types(opened, settings).named(source.name)
